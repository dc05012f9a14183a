"""A few trials of each kind. The figures in the docs come from a hundred."""

import pytest
from PIL import Image

from sevod.api import Scene
from sevod.config.load import load_setup
from sevod.core.terms import State
from sevod.evaluation.lockstep import Lockstep, Rig
from sevod.evaluation.trials import Job, run_trial
from sevod_sim.scene.people import HAND
from tests.support.bench import middle, thing
from tests.support.processes import sevoctl


@pytest.fixture(scope="module", params=["robot-a", "robot-b"])
def rig(request):
    return Rig(load_setup(None, True, {"robot": request.param}), threads=2)


def evaluate(robot, *options):
    return sevoctl("eval", "--sim", "--robot", robot, "--seed", 7000, *options)


def test_bottles_are_placed_and_staged_mishaps_are_recognised(rig):
    result = evaluate(rig.setup.robot.name, "--trials", 4, "--mishaps", 2)
    assert result["truths"] == {"missed": 1, "dropped": 1, "placed": 2}
    assert (result["verdicts_right"], result["false_triggers"]) == (4, 0)


def test_decoys_start_no_grasp():
    result = evaluate("robot-a", "--trials", 2, "--setting", "empty")
    assert (result["trials"], result["grasps"], result["successes"], result["false_triggers"]) == (2, 0, 0, 0)
    assert all("no bottle" in trial["why"] for trial in result["results"])


def test_a_gate_that_believes_anything_is_caught():
    setup = load_setup(None, sim=True)
    rig = Rig(setup)

    class Gullible:
        def detect(self, image):
            return [thing(middle(zone)) for zone in setup.robot.reach_zones.values()]

    rig.detector = Gullible()
    assert run_trial(rig, Job("empty", 7000)).false_triggers > 0


def test_a_hand_on_the_bottle_keeps_the_gate_shut(rig):
    with Lockstep(rig, Scene("train", 7000, start_in_reach=True)) as run:
        bottle = run.world.data.body("bottle0").xpos
        run.world.put(HAND, [*bottle[:2], 0.1], run.world.chassis.distance / 1.4 + 0.5)
        run.cycle.grasp()
        reasons = [event.fields["why"] for events in run.run(9) for event in events if event.name == "no_grasp"]
        assert run.cycle.counts["attempted"] == 0
        assert "a person is touching" in reasons[0]


@pytest.mark.parametrize("seconds", [1.5, 2.8, 3.6, 4.6, 5.8, 6.8])
def test_a_stop_at_any_moment_leaves_the_bottle_standing_and_the_arm_at_rest(rig, seconds):
    with Lockstep(rig, Scene("similar", 7001, start_in_reach=True)) as run:
        run.cycle.grasp()
        next(_ for _ in run.run(10) if run.cycle.state is State.GRASP)
        list(run.run(seconds))
        run.cycle.stop()
        next(_ for _ in run.run(20) if run.cycle.state is State.IDLE)
        bottle = run.world.data.body("bottle0")
        assert bottle.xmat[8] > 0.99
        assert bottle.xpos[2] < rig.setup.robot.place.low[2] + 0.002


def test_film_makes_an_animation(tmp_path):
    sevoctl("film", tmp_path / "robot.gif", "--seconds", 1)
    with Image.open(tmp_path / "robot.gif") as animation:
        assert animation.n_frames > 5
