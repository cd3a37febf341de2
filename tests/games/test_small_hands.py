"""Random presses, on any screen of Dodo or Doudou, lose nothing and give nothing away."""

from contextlib import suppress
from random import Random

import pytest

from companion.cli.games import catalogue
from companion.cli.virtual_table import virtual_table
from hardware.keys import Key
from tests.support.ways_in import TAP, on_its_picture, on_the_panel

BURSTS, PRESSES = 3, 20
ENDING_MOVES = ("propose", "fell", "safe")
STORED_CHOICES = ("dodo/timed-runs", "doudou/boxes")
SCREENS = {
    "dodo": """Lobby TimeOurEgg CountIn TimedRun RunRefused RunTimed WhichEgg GetReady Rolling
        verdict Result won Album Times Menu KeepOrNew Finale resets""",
    "doudou": """Lobby Start Lock Cardboard Clues Board Hint Question Meeting Suspects Picker
        Proposal Reveal StarOrMoon Deal GrownUps BoxPage OtherBoxes ChangeBox ForgetBox Matching
        KeepOrNew Stickers Check checked SetUpAgain
        TurnUp PutAway Suspense QuestionPicker Hello Hush Album""",
}


class Arrived(Exception):
    pass


def play_the_demo(table, game, on_look):
    table.on_look.append(lambda moment: on_look(moment, type(table.screen).__name__))
    with suppress(Arrived):
        table.open(game)
        catalogue().demos()[game](table)
    table.on_look.clear()


def stored_choices(table):
    notes = [table.store.recall(note) for note in STORED_CHOICES]
    return table.settings.choices, dict(table.tags.tags()), notes


def harm_done(table, game, chance):
    """Presses at random, and names the first harm that comes of it."""
    store, choices = table.table.store, stored_choices(table.table)
    for _ in range(BURSTS):
        table.wait(2)  # Even the first press after a calm must be harmless.
        for _ in range(PRESSES):
            before, screen = store.unfinished(game), table.screen.name
            key = chance.choice(list(Key))
            chance.choice([on_the_panel, on_the_panel if key is Key.BIG else on_its_picture])(
                table, key
            )
            table.wait(chance.uniform(0.3, 0.9) - TAP)
            after = store.latest(game)
            if before and before.id != after.id:
                return f"{key} on {screen} replaced the game"
            made = after.moves[len(before.moves) :] if before else ()
            if any(ending in move for move in made for ending in ENDING_MOVES):
                return f"{key} on {screen} ended the game"
            if stored_choices(table.table) != choices or table.table.tally.failures:
                return f"{key} on {screen} changed a stored choice, or failed"
    return None


@pytest.mark.parametrize("game", SCREENS)
def test_every_kind_of_screen_in_the_demo_is_listed(tmp_path, game):
    met = set()
    with virtual_table(tmp_path) as table:
        play_the_demo(table, game, lambda _moment, screen: met.add(screen))
    assert met - {"Home"} == set(filter(lambda name: name[0].isupper(), SCREENS[game].split()))


@pytest.mark.parametrize(
    ("game", "start"), [(game, start) for game in SCREENS for start in SCREENS[game].split()]
)
def test_random_presses_do_no_harm(tmp_path, game, start):
    arrived = []

    def stop_there(moment, screen):
        if start in (moment, screen):
            arrived.append(start)
            raise Arrived

    with virtual_table(tmp_path) as table:
        play_the_demo(table, game, stop_there)
        assert arrived
        assert harm_done(table, game, Random(f"{game} {start}")) is None
