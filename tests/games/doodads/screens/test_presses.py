from statistics import median

from tests.bench.doodads_turn_presses import counted


def test_four_people_usually_need_no_more_presses_than_the_targets(switch_on):
    counts = counted(switch_on, seed=0)
    targets = {
        "Guide turn": 8,
        "Guide score sheet": 24,
        "Banker turn": 48,
        "Banker score sheet": 24,
    }
    for name, most in targets.items():
        assert median(counts[name]) <= most, name
