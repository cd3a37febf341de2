import pytest

from tests.support.dodo import build, count_in, release


def test_jokers_and_skulls_change_the_set_up_list(table):
    table.open("dodo")
    table.press("Play", "Real egg")
    assert table.shows("youngest") and table.shows("58 tiles") and table.shows("With 10 jokers")
    assert table.shows("Skip the skull spaces")
    table.press(*["Jokers"] * 9, "Skulls")
    assert table.shows("49 tiles") and table.shows("With 1 joker")
    assert table.shows("Fill the skull spaces")
    table.press("Jokers")
    assert table.shows("48 tiles") and table.shows("No jokers")
    count_in(table, "Release")
    options = table.table.store.unfinished("dodo").options
    assert (options["jokers"], options["skulls"]) == (0, True)


@pytest.mark.parametrize(
    ("choices", "skulls"), [((), [0] * 7), (["Skulls"], [0, 1, 1, 1, 1, 2, 2])]
)
def test_the_current_piece_shows_its_spaces(table, choices, skulls):
    release(table, "Screen egg", *choices)
    for plain, extra in zip([1, 2, 2, 3, 3, 4, 4], skulls, strict=True):
        spaces = [s for s in table.scene.shapes if getattr(s, "outline", None) == "#7d5036"]
        assert len(spaces) == plain + extra
        assert table.scene.pictures.count("dodo/skull") == extra
        build(table, 5)


def test_the_most_spaces_and_the_longest_times_still_fit(switch_on):
    table = switch_on(
        {
            "dodo": "spaces: [8, 8, 8, 8, 8, 8, 8]\nskull_spaces: [4, 4, 4, 4, 4, 4, 4]\n"
            "stage_seconds: [60m, 60m, 60m, 60m, 60m, 60m, 60m]"
        }
    )
    release(table, "Screen egg", "Easier", "Skulls")
    assert table.shows("90:00")
    build(table, 120)
    table.press("It fell", "Yes")
    table.wait_for("Times")
    table.press("Times")
    assert table.shows("Closest call")


def test_a_level_sets_the_pace_the_jokers_and_the_skulls(table):
    release(table, "Screen egg", "Harder", "Harder", "Harder")
    assert table.table.store.unfinished("dodo").options == {
        "egg": "screen",
        "stage_seconds": [15, *[22.5] * 6],
        "jokers": 0,
        "skulls": True,
        "level": "avalanche",
    }
    table.wait(18)
    table.wait_for("Easier")
    table.press("Easier")
    assert table.shows("Tumble") and table.shows("With 3 jokers")
