import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from sevod.api import Frame
from sevod.core.messages import Sighting, Tick
from sevod.recording.align import Aligner


def aligned(taken):
    """Each tick's time and its frame's. Frames arrive 20 ms after they are taken."""
    aligner, rows = Aligner(["front"], 30), []
    arrivals = [(at + 0.02, Sighting("front", Frame(None, at))) for at in taken]
    arrivals += [(tick / 30, Tick(tick / 30, None, None)) for tick in range(1, 150)]
    for _, message in sorted(arrivals, key=lambda each: each[0]):
        aligner.add(message)
        rows += aligner.rows()
    return np.array([(tick.time, frames["front"].taken) for tick, frames in [*rows, *aligner.rows(everything=True)]]).T


@given(st.floats(0, 1), st.floats(29.5, 30.5), st.integers(0, 1000))
def test_frames_are_never_from_the_future_and_jitter_costs_hardly_any(phase, fps, seed):
    times, taken = aligned((np.arange(160) - phase) / fps + np.random.default_rng(seed).uniform(-0.004, 0.004, 160))
    assert (times >= taken).all()
    assert (times - taken).max() < 1.5 / 30
    assert len(np.unique(taken)) >= len(times) - 6


def test_a_camera_that_pauses_repeats_its_frame_with_its_true_time():
    times, taken = aligned([tick / 30 for tick in range(160) if not 60 <= tick < 75])
    assert 0.45 < (times - taken).max() < 0.55
    assert times[-1] - taken[-1] < 1.5 / 30
