import pytest

from companion.ui.motion import Motion, hop, progress, steady, wobble


def test_a_value_is_eased_between_two_moments():
    shares = [progress(age, start=2, seconds=4) for age in (0, 2, 3, 4, 5, 6, 9)]
    assert shares == [0, 0, 0.15625, 0.5, 0.84375, 1, 1]
    assert progress(3, start=2, seconds=4, easing=steady) == 0.25


def test_a_sequence_goes_on_from_where_each_leg_ended():
    motion = Motion(10).wait(1).to(30, 2, steady).wait(1).to(-5, 0).to(5, 1)
    ages = (-1, 0.5, 2, 3.5, 4, 4.5, 99)
    assert [motion.at(age) for age in ages] == [10, 10, 20, 30, -5, 0, 5]
    assert motion.seconds == 5


def test_building_on_a_motion_leaves_it_as_it_was():
    rise = Motion(0).to(1, 1)
    rise.to(0, 1)
    assert rise.at(5) == 1


def test_hops_and_wobbles_rest_before_and_after():
    ages = (0, 1.25, 1.75, 3)
    assert [hop(age, 1, 1, times=2) for age in ages] == pytest.approx([0, 1, 1, 0])
    assert [wobble(age, 1, 1, times=1) for age in ages] == pytest.approx([0, 1, -1, 0])
