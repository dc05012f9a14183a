"""The paper's Robot A. The paper gives its layout but no dimensions, so those are nominal."""

from dataclasses import replace

from sevod.api import Box, Mount, Robot, hookimpl
from sevod_robots.hardware import hardware
from sevod_robots.so101 import SO101

_REACH = Box(low=(0.315, -0.1, 0), high=(0.415, 0.1, 0.14))
_AHEAD = Box(low=(0.315, -0.1, 0), high=(0.455, 0.1, 0.14))
_CAMERAS = {
    "front": Mount((0.07, 0.125, 0.28), (0.34, -0.03, 0.06), fov=56),
    "side": Mount((0.30, 0.36, 0.22), (0.31, -0.02, 0.07), fov=52),
    "detection": Mount((0.09, 0.125, 0.17), (0.5, 0, 0.03), fov=52),
}

ROBOT_A = Robot(
    name="robot-a",
    summary="A Jetson car with an LED at the arm's base; places to its right",
    arm=SO101,
    arm_height=0.06,
    cameras=_CAMERAS,
    policy_cameras=("front", "side"),
    trigger_camera="detection",
    trigger_zone=_CAMERAS["detection"].floor_zone(_AHEAD),
    reach_zones={name: _CAMERAS[name].floor_zone(_REACH) for name in ("front", "side")},
    led=Mount((0.085, 0.05, 0.085), (0.36, 0, 0.04), fov=110),
    reach=_REACH,
    place=Box(low=(0.11, -0.37, 0), high=(0.29, -0.19, 0.11)),
    keep_out=(Box(low=(-0.36, -0.12, 0.02), high=(0.08, 0.12, 0.06)),),
    task="pick up the bottle and place it on the side.",
    trigger_range=_AHEAD.high[0],
    hardware=hardware("jetson"),
)
WITH_WRIST_CAMERA = replace(
    ROBOT_A,
    name="robot-a-wrist",
    summary="Robot A with a wrist camera added, to repeat the paper's Table IV",
    cameras=_CAMERAS | {"wrist": Mount((0, 0.06, -0.02), (0, 0, -0.11), on_wrist=True)},
    policy_cameras=("front", "side", "wrist"),
)


@hookimpl
def sevod_robots() -> list[Robot]:
    return [ROBOT_A, WITH_WRIST_CAMERA]
