import numpy as np
import pytest

from assets.music.band import perform
from assets.music.tunes import PIECES
from tests.bench.music import TRACKS, click_at, decibels, decoded, track_file
from tests.bench.sound_effects import RATE, load, peak, share_in_band
from tests.support.loudspeaker import plugged_in


@pytest.fixture(scope="module")
def loops(tmp_path_factory):
    with plugged_in(tmp_path_factory.mktemp("device")):
        return {track: decoded(track_file(track)) for track in TRACKS}


def test_every_piece_is_shipped():
    assert sorted(PIECES) == TRACKS


@pytest.mark.parametrize("track", PIECES)
def test_every_part_has_sixteen_bars_of_one_length(track):
    parts = PIECES[track].parts
    assert {len(part.bars) for part in parts} == {16}
    assert len({len(bar.split()) for part in parts for bar in part.bars}) == 1


@pytest.mark.parametrize("track", PIECES)
def test_a_shipped_track_is_what_the_script_makes(loops, track):
    made = perform(PIECES[track])
    assert decibels((loops[track] - made).std() / made.std()) < -20


@pytest.mark.parametrize("track", TRACKS)
def test_a_track_is_quiet_and_suits_a_small_speaker(loops, track):
    loop = loops[track]
    assert 20 <= len(loop) / RATE <= 40
    assert decibels(loop.std()) == pytest.approx(-30.5, abs=0.5)
    assert share_in_band(loop) > 0.8
    assert np.abs(loop).max() + 10 ** (peak(load("party")) / 20) < 1


@pytest.mark.parametrize("track", TRACKS)
def test_a_loop_has_no_click_at_its_seam(loops, track):
    loop = loops[track]
    assert click_at(np.tile(loop, 2), len(loop)) < -65


def test_a_bad_seam_would_be_noticed(loops):
    cut = loops["doudou-night"][: RATE // 10]
    cut = cut[: cut.argmax()]
    assert click_at(np.tile(cut, 2), len(cut)) > -45
