import pytest

from companion.games.doudou import demo
from companion.games.doudou.phrases import Say
from companion.games.doudou.screens.base import REMINDER_SECONDS, Spoken
from companion.games.doudou.screens.clues import DEAL_SECONDS
from companion.store.archive import Archive
from hardware.keys import Key
from tests.support.speech import lines_said

NO_READER = {"table": "reader: {kind: none}"}


def kinds_of(base):
    return [kind for child in base.__subclasses__() for kind in (child, *kinds_of(child))]


def flipped(table):
    return table.scene.pictures.count("doudou/punch-back")


def test_the_shortest_game_is_won_in_four_presses_and_two_scans(table, tmp_path):
    table.open("doudou")
    table.presses = 0
    table.press("Play")
    table.lay("lion/cubes")
    table.wait(60)
    assert table.shows("Take it off the reader")
    table.lift()
    assert table.shows("under the Question tile")
    table.wait(15 * 60)
    table.press("Guess", "Lion", "Cubes")
    table.lay("lion/cubes")
    table.wait_for("Play again")
    assert table.shows("You found it!")
    assert table.presses == 4
    assert table.ear.phrases[-5:-2] == ["It is the lion!", "Behind the cubes!", Say.WON.words]
    assert table.ear.sounds[-1] == "party"
    assert [game.outcome for game in Archive(tmp_path / "data").games()] == ["won"]


def test_seven_questions_bring_the_night_and_a_wrong_guess_loses_gently(table, we):
    we.hide(table, clues=we.clues)
    skies = []
    for clue in we.clues:
        skies.append(table.scene.shapes[0].fill)
        we.ask(table, clue, Key.MOON if clue == "lion/bed" else Key.STAR)
    assert len(set(skies)) > 5
    assert table.shows("Night has fallen")
    assert "Ask" not in table.keys.values()
    table.scan("teddy/bed")
    assert table.table.notice.words == Say.NIGHT.words
    table.press("Guess", "Lion", "Curtain", "Reveal")
    table.wait_for("Play again")
    assert table.shows("What a good hiding place!")
    assert table.ear.sounds[-3:] == ["doudou-lion", "yawn", "goodnight"]
    assert "icons/no" not in table.scene.pictures
    assert table.table.store.unfinished("doudou") is None


@pytest.mark.parametrize(
    ("tile", "key", "halves", "sound", "flips"),
    [
        ("lion/bed", Key.STAR, {"star-left", "star-right"}, "doudou-lion", 4),
        ("teddy/cubes", Key.STAR, {"star-left", "star-wrong"}, "no", 1),
        ("teddy/cubes", Key.MOON, {"moon-top", "moon-bottom"}, "yes", 4),
        ("lion/bed", Key.MOON, {"moon-top", "moon-wrong"}, "no", 1),
    ],
)
def test_the_halves_meet_or_miss_and_the_pictures_flip(table, we, tile, key, halves, sound, flips):
    we.hide(table)
    table.scan(tile)
    table.press(key)
    table.wait_for("Go on")
    assert {f"doudou/{half}" for half in halves} <= set(table.scene.pictures)
    assert (table.ear.sounds[-1], flipped(table)) == (sound, 0)
    table.wait(3)
    assert flipped(table) == flips
    table.wait(20)
    assert (table.table.screen.name, flipped(table)) == ("board", flips)


def test_the_next_tile_cuts_an_answer_short(table, we):
    we.hide(table)
    table.scan("frog/bed")
    table.press(Key.STAR)
    table.wait_for("Go on")
    table.scan("rabbit/cubes")
    assert table.shows("Is it the rabbit?")


def test_a_wrong_tile_starts_again(table, we):
    we.hide(table, "frog/bed")
    table.press("Wrong tile", Key.MOON, Key.MOON)
    assert we.moves(table) == [{"hide": "frog/bed"}]
    table.scan("lion/cubes")
    assert we.moves(table) == [{"hide": "lion/cubes"}]


def test_a_tile_left_on_the_reader_is_not_taken_for_the_solution(table):
    table.open("doudou")
    table.lay("frog/bed")
    table.press("Play")
    table.poll_for(1)
    assert table.shows("Take that tile off")
    assert table.table.store.unfinished("doudou") is None
    table.lift()
    assert table.shows("face down")


def test_a_fourth_of_a_kind_is_set_aside(table, we):
    we.hide(table, clues=["teddy/bed", "lion/bed", "frog/bed", "rabbit/bed"])
    assert table.shows("fourth of a kind")
    table.scan("rabbit/bed")
    assert table.shows("seen that tile already")
    table.scan("lion/cubes")
    assert table.shows("the secret tile")
    table.scan("teddy/cubes", "frog/curtain", "rabbit/curtain")
    assert table.table.screen.name == "clues"
    table.scan("elephant/wardrobe")
    assert table.table.screen.name == "board"


def test_a_tile_is_good_for_one_question(table, we):
    we.hide(table)
    we.ask(table, "frog/bed", Key.STAR)
    table.scan("frog/bed")
    assert table.shows("has had its question")
    assert "Hint" not in table.keys.values()


def test_a_guess_can_be_changed_and_only_the_solution_tile_reveals(table, we):
    we.hide(table)
    table.press("Guess", "Frog", "Bed")
    table.scan("frog/bed")
    assert table.shows("not the secret tile")
    table.press("Change", "Lion", "Cubes", "Reveal")
    table.wait_for("Play again")
    assert table.shows("You found it!")


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_turns_go_round_from_the_youngest(table, we, count):
    table.open("doudou")
    table.press("Play", *["Detectives"] * (count - 1))
    table.scan("lion/cubes")
    table.wait(30)
    assert (Say.YOUNGEST_FIRST.words in table.ear.phrases) == (count > 1)
    for clue in we.clues[:4]:
        we.ask(table, clue, Key.MOON)
    hats = [phrase.split()[0] for phrase in lines_said(table) if phrase.endswith("your turn!")]
    expected = {1: "", 2: "Yellow Red Yellow Red", 3: "Yellow Green Red Yellow"}
    assert " ".join(hats) == expected.get(count, "Yellow Green Blue Red")


def test_a_restart_keeps_the_answers_and_the_turn(switch_on, we):
    table = switch_on()
    table.open("doudou")
    table.press("Play", "Detectives")
    table.scan("lion/cubes")
    we.ask(table, "lion/bed", Key.STAR)
    table.wait(4)
    before = table.scene.shapes
    table = switch_on()
    table.open("doudou")
    table.press("Continue")
    table.wait(4)
    assert table.scene.shapes == before
    table.press("Guess", "Lion", "Cubes", "Reveal")
    table.wait_for("Play again")
    assert table.shows("You found it!")


def test_undo_takes_back_a_clue_but_never_the_solution_or_an_answer(table, we):
    we.hide(table, clues=we.clues[:1])
    table.press("Undo", Key.MENU)
    assert we.moves(table) == [{"hide": "lion/cubes"}]
    assert "Undo" not in table.keys.values()
    table.press("Resume", "Show clues")
    table.scan(*we.clues)
    table.press(Key.MENU, "Undo")
    assert len(we.moves(table)) == 7
    table.scan(we.clues[-1])
    we.ask(table, "teddy/bed", Key.STAR)
    table.press(Key.MENU)
    assert "Undo" not in table.keys.values()


@pytest.mark.parametrize("options", [{"enrol": False}, {"settings": NO_READER}])
def test_with_no_tags_or_no_reader_the_companion_deals(switch_on, we, options):
    table = switch_on(**options)
    table.open("doudou")
    table.press("Play", "Deal for us")
    table.wait(DEAL_SECONDS)
    table.press(Key.MENU)
    assert "Undo" not in table.keys.values()
    table.press("Resume")
    clues = table.table.screen.evidence.clues
    table.press("Ask", "Next clue", Key.MOON)
    we.hear_the_answer(table)
    assert we.moves(table)[-1] == {"ask": {"tile": str(clues[1]), "about": "hideaway"}}
    doudou, hideaway = we.moves(table)[0]["hide"].replace("-", " ").split("/")
    table.press("Guess", doudou.capitalize(), hideaway.capitalize(), "Reveal")
    table.wait_for("Play again")
    assert table.shows("You found it!")
    table.press("Play again")
    assert table.shows("Here are your seven clues")


def test_a_deal_cut_short_by_the_power_is_finished(switch_on, we):
    table = switch_on()
    table.open("doudou")
    table.press("Play", "Deal for us")
    kept, store = we.moves(table)[:3], table.table.store
    store.truncate(store.unfinished("doudou").id, 3)
    table = switch_on()
    table.open("doudou")
    table.press("Continue")
    assert table.table.screen.name == "board"
    assert we.moves(table)[:3] == kept


def test_following_the_hints_wins_a_sure_deal(table, we):
    clues = ["teddy/bed", "teddy/cubes", "teddy/curtain", "teddy/wardrobe", "frog/toy-box"]
    we.hide(table, "rabbit/bed", [*clues, "lion/bed", "rabbit/curtain", "elephant/wardrobe"])
    table.press("Hint")
    while table.shows("Try this question!"):
        table.press(Key.STAR if Key.STAR in table.lit else Key.MOON)
        we.hear_the_answer(table)
        table.press("Hint")
    assert table.ear.phrases[-4:-1] == [
        Say.YOU_KNOW.words,
        "It is the rabbit!",
        "In the little bed!",
    ]


def test_the_solver_runs_once_for_a_hint_and_never_for_a_frame(table, we, monkeypatch):
    from companion.games.doudou.screens import hint

    calls, advise = [], hint.advise
    monkeypatch.setattr(hint, "advise", lambda evidence: calls.append(1) or advise(evidence))
    we.hide(table, clues=we.clues)
    assert not calls
    table.press("Hint", "Say it again")
    table.wait(20)
    assert len(calls) == 1


def test_a_picker_has_no_free_key_so_it_repeats_itself_and_answers_a_touch(table, we):
    we.hide(table)
    table.press("Guess")
    table.wait(6 * REMINDER_SECONDS)
    assert lines_said(table).count(Say.WHO.words) == 3
    table.touch(Say.WHO.words)
    assert lines_said(table).count(Say.WHO.words) == 4


def test_every_screen_of_the_demo_speaks_and_can_be_heard_again(table):
    met = set()

    def listen(_moment):
        screen = table.table.screen
        if isinstance(screen, Spoken):
            met.add(type(screen).__name__)
            assert screen.speech()
            assert table.keys[Key.LEAF] == "Say it again" or screen.next_alarm()

    table.on_look.append(listen)
    table.open("doudou")
    demo.play(table)
    assert met == {kind.__name__ for kind in kinds_of(Spoken)} - {
        "CaseScreen",
        "Asking",
        "_Asks",
        "_AfterAnAnswer",
    }


def test_the_pages_fit(table):
    table.open("doudou")
    for topic, count in (("Set up", 6), ("How to play", 11)):
        table.press(topic, *["Next"] * (count - 1), "Done")
    assert table.table.screen.name == "lobby"


def test_a_hint_is_solved_off_the_loop_and_dropped_if_the_players_have_moved_on(switch_on):
    waiting = []
    table = switch_on(adapt=lambda parts: setattr(parts, "in_background", waiting.append))
    table.open("doudou")
    table.press("Play", "Deal for us")
    table.wait(DEAL_SECONDS)
    table.press("Hint")
    assert table.table.screen.name == "board"
    table.press("Guess")
    waiting.pop()()
    table.wait(1)
    assert table.shows("Which Doudou is hiding?")
