"""A pytest kit for plugin authors. Subclass the checks for your kind of device and give them a `driver` fixture.

class TestMyLight(LightChecks):
    @pytest.fixture
    def driver(self):
        return MyLight(pin=17)
"""

import pickle
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np
import pytest

from sevod import api
from sevod.core.chunks import checked

_BRAKING = 3.0  # seconds


class DeviceChecks:
    @pytest.fixture
    def context(self, tmp_path: Path) -> api.Context:
        return api.Context("device", tmp_path)

    @pytest.fixture
    def device(self, driver: api.Driver[Any], context: api.Context) -> Iterator[Any]:
        with closing(driver.open(context)) as device:
            yield device

    def test_its_config_passes_its_own_check_and_reaches_a_child_process(self, driver: api.Driver[Any]) -> None:
        driver.check()
        assert driver.type, "the driver needs a `type`"
        assert pickle.loads(pickle.dumps(driver)) == driver, "the driver changed on its way through pickle"

    def test_it_closes_twice_and_opens_again(self, driver: api.Driver[Any], context: api.Context) -> None:
        first = driver.open(context)
        first.close()
        first.close()
        driver.open(context).close()


class CameraChecks(DeviceChecks):
    def test_frames_are_bytes_at_the_configured_size(self, driver: api.CameraDriver, device: api.Camera) -> None:
        image = device.read().image
        assert image.shape == (driver.height, driver.width, 3) and image.dtype == np.uint8, f"got {image.shape}"

    def test_a_slow_reader_gets_the_newest_frame(self, device: api.Camera) -> None:
        first = device.read()
        kept = first.image.copy()
        time.sleep(0.6)
        asked, second, third = time.monotonic(), device.read(), device.read()
        assert asked - 0.2 < second.taken < third.taken <= time.monotonic(), "frames are stale or on another clock"
        assert np.array_equal(first.image, kept), "a later frame overwrote an earlier one"


class LightChecks(DeviceChecks):
    def test_it_can_be_set_to_what_it_already_is(self, device: api.Light) -> None:
        for on in (True, True, False, False):
            device.set(on)


class ChassisChecks(DeviceChecks):
    may_drive = False
    """Set this once the base is on blocks or has room. The check of the lease makes it move."""

    def test_it_opens_standing_still(self, device: api.Chassis) -> None:
        for _ in range(10):
            device.permit(False)
            time.sleep(api.CHASSIS_LEASE / 4)
        assert not device.moving(), "the base moves, or has not said that it is still"

    def test_permission_lapses_unless_it_is_renewed(self, device: api.Chassis) -> None:
        if not self.may_drive:
            pytest.skip("this drives the base; set `may_drive = True`")
        try:
            for _ in range(15):
                device.moving()
                device.permit(True)
                time.sleep(api.CHASSIS_LEASE / 4)
            if device.moving() is None:
                pytest.skip("without odometry, only a person can see whether the base stops")
            assert device.moving(), "the base did not drive"
            deadline = time.monotonic() + api.CHASSIS_LEASE + _BRAKING
            while device.moving() and time.monotonic() < deadline:
                time.sleep(0.05)
            assert not device.moving(), "the base drove on without permission"
        finally:
            device.permit(False)


class ButtonChecks(DeviceChecks):
    def test_it_reads_as_released(self, device: api.Button) -> None:
        assert device.pressed() is False, "the button is pressed, or its wire is broken"


class ArmChecks(DeviceChecks):
    """None of these moves the arm or switches its torque."""

    def test_it_reports_finite_joints_with_the_gripper_in_percent(self, device: api.Arm) -> None:
        _check_pose(device.read().position)

    def test_reopening_keeps_the_torque_and_the_goal(self, driver: api.ArmDriver, context: api.Context) -> None:
        goals = []
        for _ in range(2):
            with closing(driver.open(context)) as arm:
                goal = arm.held_goal()
                goals.append(None if goal is None else goal.round(1).tolist())
        assert goals[0] == goals[1], f"the goal went from {goals[0]} to {goals[1]}"


class LeaderChecks(DeviceChecks):
    def test_it_reports_finite_joints_with_the_gripper_in_percent(self, device: api.Leader) -> None:
        _check_pose(device.read())


class DetectorChecks(DeviceChecks):
    """Also needs a `picture` fixture: an RGB image that shows the target."""

    def test_masks_fit_their_boxes(self, driver: api.DetectorDriver, device: api.Detector, picture: api.Image) -> None:
        found = device.detect(picture)
        assert driver.target in [each.label for each in found], "the target was not found"
        for each in found:
            left, top, right, bottom = each.box
            assert each.label in (driver.target, api.PERSON), f"{each.label} was not asked for"
            assert 0 <= left < right <= picture.shape[1] and 0 <= top < bottom <= picture.shape[0], f"box {each.box}"
            assert each.mask.shape == (bottom - top, right - left) and each.mask.dtype == np.bool_, "wrong mask shape"

    @pytest.mark.parametrize("shape", [(1, 1, 3), (480, 640, 3), (1001, 37, 3)])
    def test_a_black_picture_of_any_size_is_empty(self, device: api.Detector, shape: tuple[int, ...]) -> None:
        assert not device.detect(np.zeros(shape, np.uint8)), "something was found in the dark"


class PolicyChecks(DeviceChecks):
    def test_it_answers_its_own_contract_with_goals(self, driver: api.PolicyDriver, device: api.Policy) -> None:
        contract = driver.contract()
        assert contract.input_size, "a policy's contract needs `input_size`"
        joints = np.array(contract.rest_pose or np.zeros(6), np.float64)
        images = {camera: np.zeros((*contract.input_size[::-1], 3), np.uint8) for camera in contract.cameras}
        checked(device.predict(api.Observation(images, joints)), len(joints))


def _check_pose(pose: api.Joints) -> None:
    assert pose.ndim == 1 and np.isfinite(pose).all(), f"not one finite value per joint: {pose}"
    assert -1 <= pose[-1] <= 101, f"the gripper is at {pose[-1]}"
