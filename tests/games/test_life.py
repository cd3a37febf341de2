"""What keeps Dodo and Doudou lively: varied words, music, and endings that do not flash."""

from itertools import pairwise

import pytest

from companion.games.doudou.phrases import Say as DoudouSays
from companion.table.lines import wordings_of
from hardware.keys import Key
from tests.games.doudou.conftest import Detectives
from tests.support.dodo import build, listen, release, wait_until
from tests.support.flashes import most_flashes_a_second
from tests.support.speech import lines_said

FRAMES_A_SECOND = 15
# These name one thing, and a child learns them as its name.
NAMING = ("Three", "Two", "One", "Which game shall we play?")


def win_dodo(table, egg="Screen egg"):
    release(table, egg)
    build(table, 25, *[40] * 6)
    if egg == "Real egg":
        table.press("Egg is safe", "Yes")


def lose_dodo(table):
    release(table)
    table.wait(30)


def play_doudou(table, guess=("Lion", "Cubes")):
    we = Detectives()
    table.open("doudou")
    table.press("Play", "Detectives")
    table.scan("lion/cubes")
    table.wait(12)
    table.press("Show clues")
    table.scan(*we.clues)
    for tile, key in (("frog/toy-box", Key.STAR), ("teddy/bed", Key.MOON), ("lion/bed", Key.STAR)):
        we.ask(table, tile, key)
    table.press("Guess", *guess, "Reveal")


GAMES = {
    "dodo-won": win_dodo,
    "dodo-real-egg": lambda table: win_dodo(table, "Real egg"),
    "dodo-lost": lose_dodo,
    "doudou-won": play_doudou,
    "doudou-lost": lambda table: play_doudou(table, ("Lion", "Curtain")),
}


@pytest.mark.parametrize("game", GAMES)
def test_every_line_of_a_second_game_but_a_name_has_four_wordings(table, game):
    GAMES[game](table)
    table.wait_for("Play again")
    table.press("Home")
    table.ear.phrases.clear()
    GAMES[game](table)
    table.wait_for("Play again")
    said = lines_said(table)
    pieces = ("lion", "frog", "teddy", "bed", "cubes", "toy box", "curtain")
    plain = {line for line in said if len(wordings_of(line)) < 4} - set(NAMING)
    assert {line for line in plain if not any(piece in line for piece in pieces)} == set()
    assert len(said) > 10
    for line in set(said):
        heard = [words for words, its in zip(table.ear.phrases, said, strict=True) if its == line]
        assert len(wordings_of(line)) == 1 or all(a != b for a, b in pairwise(heard))


@pytest.mark.parametrize("game", ["dodo-won", "dodo-lost", "doudou-won", "doudou-lost"])
def test_an_ending_moves_for_seconds_takes_no_press_and_does_not_flash(switch_on, game):
    table = switch_on(size=(200, 120))
    GAMES[game](table)
    table.on_look.clear()
    frames = []
    while "Play again" not in table.keys.values():
        assert set(table.keys.values()) <= {"Say it again"}
        table.wait(1 / FRAMES_A_SECOND)
        frames.append((table.display.pixels(), (200, 120)))
    assert len(set(frames)) > 5 * FRAMES_A_SECOND
    assert most_flashes_a_second(frames, FRAMES_A_SECOND) <= 3


def test_a_child_who_keeps_pressing_cannot_put_the_choices_off_for_ever(table):
    play_doudou(table)
    for _ in range(16):
        table.press(Key.CLOUD, then_wait=1.2)
    assert "Play again" in table.keys.values()


def test_dodos_music_quickens_with_the_gap_and_stops_for_a_pause(table):
    released_at = release(table)
    tracks = []
    for second in (5, 17, 22):
        wait_until(table, released_at + second)
        tracks.append(table.ear.music)
    table.press("Built!")
    tracks.append(table.ear.music)
    table.press("Pause")
    assert [*tracks, table.ear.music] == ["dodo-easy", "dodo-busy", "dodo-close", "dodo-easy", None]


def test_doudous_music_follows_the_evening(table):
    we = Detectives()
    we.hide(table, clues=we.clues)
    for clue in we.clues:
        we.ask(table, clue, Key.STAR)
    assert table.shows(DoudouSays.NIGHT.words)
    assert table.ear.tracks == ["doudou-day", "doudou-dusk", "doudou-night"]
    table.press(Key.MENU, "Leave")
    assert table.ear.music is None


@pytest.mark.parametrize("setting", ["music: false", "sound: false", "volume: 0"])
def test_music_can_be_turned_off(switch_on, setting):
    table = switch_on({"table": setting})
    lose_dodo(table)
    assert table.ear.tracks == []


def test_calm_has_three_low_notes_for_an_alarm_and_no_hurried_words_or_music(switch_on):
    table = switch_on({"table": "calm: true"})
    release(table)
    heard = listen(table)
    table.wait(35)
    assert [hertz for _at, hertz in heard] == [523] * 3
    assert "gentle-warning" in table.ear.sounds and "warning" not in table.ear.sounds
    assert "The gap is getting close." in table.ear.phrases
    assert "dodo-close" not in table.ear.tracks
