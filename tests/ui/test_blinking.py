from companion.ui.blinking import BLINK_SECONDS, is_blinking, seconds_to_next_blink


def test_waking_only_when_told_misses_no_blink_of_five_characters():
    def eyes(age):
        return [is_blinking(age, character) for character in range(5)]

    age, wakes = 0.0, 0
    while age < 30:
        nap = seconds_to_next_blink(age, 5)
        assert all(eyes(age + nap * share) == eyes(age) for share in (0.1, 0.5, 0.9))
        age, wakes = age + nap + 1e-6, wakes + 1
    assert 60 < wakes < 100


def test_a_blink_is_short_and_no_two_characters_share_them_all():
    shut = [[n for n in range(1100) if is_blinking(n / 100, who)] for who in range(5)]
    assert all(abs(len(each) - 3 * BLINK_SECONDS * 100) <= 3 for each in shut)
    assert len({each[0] for each in shut}) == 5
