from contextlib import closing

import numpy as np
import pytest

from sevod.api import Scene
from sevod.core.stillness import PERIOD, Stillness
from sevod_robots.robot_a import ROBOT_A
from sevod_robots.robot_b import ROBOT_B
from sevod_sim.world import MujocoWorld


@pytest.mark.parametrize("robot", [ROBOT_A, ROBOT_B], ids=lambda robot: robot.name)
def test_the_cameras_tell_a_rolling_cart_from_noise_a_change_of_light_and_the_arm(robot):
    stillness, random = Stillness(), np.random.default_rng(0)

    def look():
        noisy = {
            name: world.render(name, (320, 240)) + random.normal(0, 3, (240, 320, 3)) for name in robot.policy_cameras
        }
        stillness.add({name: image.clip(0, 255).astype(np.uint8) for name, image in noisy.items()})

    with closing(MujocoWorld(robot, Scene("similar", 9001, start_in_reach=True))) as world:
        for led in (False, False, True):
            world.light.set(led)
            look()
            assert not stillness.moving(settled=False)
        for goal in world.demonstration(round(1 / PERIOD)):
            world.arm.write(goal)
            world.advance(PERIOD)
            look()
            assert not stillness.moving(settled=True)
        world.chassis.pushed = True
        for _ in range(4):
            world.advance(PERIOD)
            look()
        assert stillness.moving(settled=False)
        assert stillness.moving(settled=True)
