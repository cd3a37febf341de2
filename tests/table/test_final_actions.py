"""No way of pressing hurries through a screen that throws something away."""

import ast
import re
from pathlib import Path

import pytest

import companion
from companion.games.doudou.demo import pass_the_gate
from companion.kiosk.restore import Wish, stage_restore
from companion.kiosk.staff.base import Failed
from companion.kiosk.staff.restoring import StillRestore
from companion.table.guard import CALM_SECONDS
from companion.table.screen import key_actions
from companion.table.state.gesture import HOLD_SECONDS
from hardware.keys import FIVE_KEYS, Key
from tests.games.doodads.screens.party import Party
from tests.support.dodo import release
from tests.support.kiosk import installed, let_in
from tests.support.ways_in import TAP, WAYS_IN, scan_a_barcode

# Each route gives a table, and the label of the key that opens a screen with a final action.


def a_waiting_game(switch_on, _stick):
    table = switch_on()
    release(table)
    table.press(Key.MENU, "Leave")
    table.open("dodo")
    return table, "New game"


def a_box_to_forget(switch_on, _stick):
    table = switch_on()
    table.open("doudou")
    table.press("Enrol tiles")
    pass_the_gate(table)
    table.press("This box")
    return table, "Forget box"


def a_dealer_game(switch_on, _stick, level="Dealer"):
    party = Party(switch_on)
    party.begin(level, 2)
    party.press("More")
    return party.table, "End game"


def a_guide_game(switch_on, stick):
    return a_dealer_game(switch_on, stick, "Guide")


def a_sheet_nearly_full(switch_on, _stick):
    party = Party(switch_on)
    party.begin("Banker", 2)
    party.press("More", "End game", "We agree")
    party.enter(1, 0, 0, 0)
    return party.table, "0"


def a_sheet_to_check(switch_on, stick):
    table, _label = a_sheet_nearly_full(switch_on, stick)
    table.press("0", "0")
    return table, "Score sheet"


def a_backup_to_restore(switch_on, stick):
    table = switch_on(adapt=installed(stick))
    let_in(table, "Backup", "Back up")
    table.press("Done", "Restore")
    return table, table.keys[Key.STAR]


def a_restore_that_came_late(switch_on, stick):
    table, _label = a_backup_to_restore(switch_on, stick)
    kiosk = table.screen.kiosk
    ready = stage_restore(Wish(next(stick.iterdir())), kiosk.data, kiosk.config)
    table.table.open(StillRestore(kiosk, ready))
    table.table.open(Failed(kiosk, "Another result lies on top."))
    table.wait(0.1)
    return table, "Done"


def the_way_to_shut_down(switch_on, stick):
    table = switch_on(adapt=installed(stick))
    let_in(table)
    return table, "Shut down"


def a_version_to_go_back_to(switch_on, stick):
    table = switch_on(adapt=installed(stick))
    let_in(table, "Update", "Done")
    return table, "Roll back"


ROUTES = {
    a_version_to_go_back_to: "ConfirmSwitch",
    a_dealer_game: "AgreeToEnd",
    a_guide_game: "AgreeToEnd",
    a_sheet_nearly_full: "AmountEntry",
    a_sheet_to_check: "SheetCheck",
    a_backup_to_restore: "ConfirmRestore",
    a_restore_that_came_late: "StillRestore",
    the_way_to_shut_down: "ShutDown",
}


def classes_with_a_final_action(source):
    return {
        node.name
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.ClassDef) and re.search(r"is_final=(True|self)", ast.unparse(node))
    }


def test_every_screen_with_a_final_action_has_a_route_here():
    sources = (path.read_text("utf-8") for path in Path(companion.__file__).parent.rglob("*.py"))
    assert set().union(*map(classes_with_a_final_action, sources)) == set(ROUTES.values())


@pytest.mark.parametrize("press", WAYS_IN)
@pytest.mark.parametrize("route", ROUTES)
def test_a_final_action_counts_only_after_a_calm(switch_on, tmp_path, route, press):
    table, label = route(switch_on, tmp_path / "stick")
    table.wait(CALM_SECONDS)
    press(table, next(key for key in FIVE_KEYS if table.keys.get(key) == label))
    screen = table.screen
    assert ROUTES[route] in [kind.__name__ for kind in type(screen).__mro__]
    final, *_others = [key for key, action in key_actions(screen).items() if action.is_final]

    for apart in (0.1, 0.4, 0.41, 0.9, 0.9):
        table.wait(apart - TAP)
        press(table, final)
        assert table.screen is screen
    for other in WAYS_IN:
        table.wait(0.5)
        other(table, final)
        assert table.screen is screen
    table.wait(CALM_SECONDS)
    scan_a_barcode(table, final)
    assert table.screen is screen

    press(table, final)
    assert table.screen is not screen


@pytest.mark.parametrize("press", WAYS_IN)
@pytest.mark.parametrize("route", [a_waiting_game, a_box_to_forget])
def test_what_a_child_can_reach_takes_a_hold_as_well(switch_on, route, press):
    table, label = route(switch_on, None)
    table.press(label)
    screen = table.screen
    grave = [key for key, action in key_actions(screen).items() if action.needs_grown_up]
    for held in grave:
        for apart in (2, 0.1, 0.4, 2):
            table.wait(apart)
            press(table, held)
        scan_a_barcode(table, held)
    table.wait(HOLD_SECONDS)
    assert table.screen is screen
    press(table, grave[-1], HOLD_SECONDS + TAP)
    assert table.screen is not screen
