from contextlib import closing

import mujoco
import numpy as np
import pytest

from sevod.api import Kinematics, Scene
from sevod_robots.robot_a import ROBOT_A
from sevod_robots.robot_b import ROBOT_B
from sevod_sim.world import MujocoWorld


def test_forward_kinematics_match_the_makers_model(testdata):
    makers = mujoco.MjModel.from_xml_path(str(testdata / "so101-kinematics.xml"))
    theirs, world = mujoco.MjData(makers), MujocoWorld(ROBOT_A, Scene("train", 0))
    low, high = np.array([joint.range for joint in ROBOT_A.arm.joints]).T
    assert np.degrees(makers.jnt_range[:5]) == pytest.approx(np.array([low, high]).T[:5], abs=0.1)
    for pose in np.random.default_rng(0).uniform(low, high, (30, 6)):
        world.arm.pose(pose)
        theirs.qpos = [world.data.joint(joint.name).qpos[0] for joint in ROBOT_A.arm.joints]
        mujoco.mj_kinematics(makers, theirs)
        mujoco.mj_kinematics(world.model, world.data)
        base, jaw = world.data.body("base"), world.data.body("gripper")
        assert base.xmat.reshape(3, 3).T @ (jaw.xipos - base.xpos) == pytest.approx(theirs.xipos[-1], abs=1e-4)
        wrist = Kinematics(ROBOT_A).frames(pose)[-1]
        assert wrist[:3, 3] - (0, 0, ROBOT_A.arm_height) == pytest.approx(theirs.body("gripper").xpos, abs=1e-5)
        assert wrist[:3, :3].ravel() == pytest.approx(theirs.body("gripper").xmat, abs=1e-4)


@pytest.mark.parametrize("robot", [ROBOT_A, ROBOT_B], ids=lambda robot: robot.name)
@pytest.mark.parametrize(("friction", "outcome"), [(1, "placed"), (0.001, "missed")])
def test_a_bottle_is_carried_by_friction_alone(robot, friction, outcome):
    world = MujocoWorld(robot, Scene("varied", 3, start_in_reach=True))
    world.model.geom_friction[world.model.geom_priority > 0] *= friction
    for goal in world.demonstration(30):
        world.arm.write(goal)
        world.advance(1 / 30)
    assert (world.truth().outcome, world.model.neq) == (outcome, 0)


def test_the_base_takes_time_to_brake_and_stops_when_permission_lapses():
    world = MujocoWorld(ROBOT_A, Scene("train", 0))
    for _ in range(10):
        world.chassis.permit(True)
        world.advance(0.1)
    before = world.chassis.distance
    world.advance(0.3)
    assert world.chassis.moving()
    world.advance(0.5)
    assert not world.chassis.moving()
    assert 0.03 < world.chassis.distance - before < 0.06


def test_in_a_dark_room_the_led_is_the_only_light():
    with closing(MujocoWorld(ROBOT_A, Scene("varied", 1, start_in_reach=True))) as world:
        assert world.render("front", (160, 120)).max() < 10
        world.light.set(True)
        red, green, _ = world.render("front", (160, 120)).mean(axis=(0, 1))
        assert red > 5 * green > 0
