"""The paper's Robot B. The paper gives its layout but no dimensions, so those are nominal."""

from sevod.api import Box, Mount, Robot, hookimpl
from sevod_robots.hardware import hardware
from sevod_robots.so101 import SO101

_REACH = Box(low=(0.315, -0.1, 0), high=(0.415, 0.1, 0.14))
_AHEAD = Box(low=(0.315, -0.1, 0), high=(0.455, 0.1, 0.14))
_CAMERAS = {
    "front": Mount((0.06, -0.135, 0.25), (0.38, 0.01, 0.05), fov=56),
    "side": Mount((0.36, -0.35, 0.2), (0.32, 0.02, 0.07), fov=54),
    "overhead": Mount((0.12, 0.09, 0.68), (0.22, 0.09, 0), fov=50),
}

ROBOT_B = Robot(
    name="robot-b",
    summary="A Raspberry Pi cart with an overhead LED; places into a basket on its left",
    arm=SO101,
    arm_height=0.08,
    cameras=_CAMERAS,
    policy_cameras=("front", "side", "overhead"),
    trigger_camera="front",
    trigger_zone=_CAMERAS["front"].floor_zone(_AHEAD),
    reach_zones={name: _CAMERAS[name].floor_zone(_REACH) for name in ("front", "side")},
    led=Mount((0.16, 0, 0.64), (0.3, 0.03, 0), fov=90),
    reach=_REACH,
    place=Box(low=(-0.01, 0.21, 0.04), high=(0.17, 0.39, 0.19)),
    keep_out=(Box(low=(-0.36, -0.14, 0.04), high=(0.08, 0.14, 0.08)),),
    task="pick up the bottle and place it in the basket.",
    trigger_range=_AHEAD.high[0],
    hardware=hardware("pi") | {"unattended": {"capacity": 4}},
)


@hookimpl
def sevod_robots() -> list[Robot]:
    return [ROBOT_B]
