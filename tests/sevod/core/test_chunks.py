import numpy as np
import pytest

from sevod.api import SevodError
from sevod.core.chunks import Playlist, checked, lead
from sevod.core.messages import Chunk
from sevod.core.terms import State
from tests.support.bench import DEMONSTRATION, REST, Bench


def ramp(start, offset=0.0):
    return Chunk(0, start, np.arange(start, start + 20.0)[:, None] + offset)


def test_a_late_chunk_neither_rewinds_nor_jumps():
    playlist = Playlist()
    playlist.add(ramp(0))
    played = [playlist.next() for _ in range(15)]
    playlist.add(ramp(10, offset=3))
    played += [playlist.next() for _ in range(15)]
    assert np.diff(np.ravel(played)).min() == 1
    assert np.diff(np.ravel(played)).max() == pytest.approx(1.5)
    assert (played[-1], playlist.next()) == (29 + 3, None)


def test_a_chunk_from_an_earlier_grasp_is_thrown_away():
    bench = Bench()
    bench.cycle.request = lambda: None
    bench.cycle.grasp()
    bench.until(State.GRASP)
    bench.motion.enqueue(Chunk(bench.cycle.report.epoch - 1, 0, DEMONSTRATION))
    bench.run(1)
    assert bench.commands == []


@pytest.mark.parametrize(("latency", "goals_left"), [(0.1, 7), (0.4, 21), (2, 0)])
def test_only_a_policy_that_can_keep_ahead_is_asked_early(latency, goals_left):
    assert lead(latency, 30, 50) == goals_left


@pytest.mark.parametrize("goals", [np.zeros(6), np.zeros((0, 6)), np.zeros((4, 5)), np.full((4, 6), np.nan)])
def test_unusable_goals_are_an_error(goals):
    with pytest.raises(SevodError, match="the policy returned"):
        checked(goals, 6)


@pytest.mark.parametrize(
    ("change", "why"), [({"person": True}, "touching"), ({"bottle": False}, "no bottle"), ({"shifted": 0.04}, "moved")]
)
def test_a_slow_policy_does_not_reach_for_a_bottle_that_was_disturbed_meanwhile(change, why):
    bench = Bench()
    bench.thinking = 5
    bench.cycle.grasp()
    bench.until(State.GRASP)
    bench.run(2)
    vars(bench).update(change)
    bench.until(State.IDLE)
    (verdict,) = (event.fields for event in bench.events if event.name == "verdict")
    assert (verdict["verdict"], why in verdict["why"]) == ("aborted", True)
    assert all(np.allclose(goal, REST) for kind, goal in bench.commands if kind == "goal")


@pytest.mark.parametrize(("thinking", "moves_after"), [(0.9, 0.9), (1.1, 2.1), (20, 21)])
def test_only_a_late_first_chunk_waits_for_the_gate_again(thinking, moves_after):
    bench = Bench()
    bench.thinking = thinking
    bench.cycle.grasp()
    bench.until(State.GRASP)
    began = bench.now
    bench.until(lambda: bench.commands)
    assert bench.now - began == pytest.approx(moves_after, abs=0.2)
    bench.until(State.IDLE, 300)
    assert bench.verdicts == ["placed"]


def test_a_chunk_that_replaces_a_dropped_one_waits_for_the_gate_too():
    bench = Bench()
    bench.thinking = 5
    bench.cycle.grasp()
    bench.until(State.GRASP)
    bench.run(5.3)
    bench.supervised = False  # the lease lapses
    bench.run(0.3)
    bench.supervised = True
    bench.run(3)
    bench.person = True
    bench.until(State.IDLE)
    assert bench.verdicts == ["aborted"]
    assert all(np.allclose(goal, REST) for kind, goal in bench.commands if kind == "goal")
