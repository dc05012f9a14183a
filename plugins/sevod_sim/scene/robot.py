"""The robot: a cart on its route, the SO-101, cameras, the LED and, where the place is above the floor, a basket."""

import mujoco
import numpy as np

from sevod.api import Box, Mount, Point, Robot
from sevod_sim.scene.route import RADIUS
from sevod_sim.scene.shapes import JAW, SURFACE, Body, Spec, box, geom, rod, turned

JAW_RANGE = (-0.174533, 1.745329)
"""The gripper's angle, in radians, at 0 and at 100."""
_PRINTED, _DARK, _METAL = (0.9, 0.9, 0.88, 1), (0.07, 0.07, 0.08, 1), (0.5, 0.53, 0.58, 1)
_PAINT = (0.13, 0.42, 0.52, 1)

# Mass, centre of mass and inertia of each link: the makers' figures (TheRobotStudio/SO-ARM100, Apache-2.0).
_INERTIA = [
    (0.100, (-0.03076, 0, -0.02527), (8.38e-5, 8.10e-5, 2.40e-5)),
    (0.103, (-0.08985, -0.00838, 0.01841), (4.08e-5, 1.473e-4, 1.425e-4)),
    (0.104, (-0.09807, 0.00324, 0.01828), (2.87e-5, 1.598e-4, 1.453e-4)),
    (0.079, (-0.0001, -0.03861, 0.02812), (3.68e-5, 2.54e-5, 2.1e-5)),
    (0.087, (0.0002, 0.0002, -0.02519), (2.75e-5, 4.34e-5, 3.45e-5)),
    (0.012, (-0.00157, -0.03002, 0.01928), (6.6e-6, 1.9e-6, 5.3e-6)),
]
# Each link as boxes, by opposite corners: printed parts, then the servo that it carries.
_PARTS: list[list[tuple[Point, Point]]] = [
    [((-0.05, -0.024, -0.03), (0.014, 0.024, 0.012))],
    [((-0.125, -0.014, z), (0.012, 0.012, z + 0.007)) for z in (-0.008, 0.038)],
    [((-0.11, -0.011, z), (0.012, 0.013, z + 0.007)) for z in (-0.008, 0.038)],
    [((-0.014, -0.03, z), (0.014, 0.012, z + 0.007)) for z in (-0.008, 0.038)],
    [((-0.03, -0.024, -0.01), (0.028, 0.024, 0))],
    [((-0.012, -0.014, -0.003), (0.01, 0.01, 0.041))],
]
_SERVOS = [
    ((-0.043, -0.018, -0.066), (-0.018, 0.018, -0.022)),
    ((-0.125, -0.04, 0), (-0.1, 0.006, 0.037)),
    ((-0.146, -0.007, 0), (-0.1, 0.018, 0.037)),
    ((-0.012, -0.06, 0), (0.012, -0.018, 0.037)),
    ((-0.014, -0.018, -0.035), (0.031, 0.018, -0.01)),
]
_GRIP = {**JAW, "friction": (1.2, 0.01, 0.001), "condim": 4, "priority": 1, "solref": (0.008, 1), "rgba": _PRINTED}


def add_robot(spec: Spec, robot: Robot, start: float) -> None:
    # The route is a circle, so the base has one degree of freedom: a hinge in the middle of the room.
    pivot = spec.worldbody.add_body(name="pivot", quat=turned(start / RADIUS), mass=1, inertia=(1, 1, 1))
    pivot.explicitinertial = True
    pivot.add_joint(name="route", axis=(0, 0, 1), armature=30)
    cart = pivot.add_body(name="cart", pos=(0, -RADIUS, 0))
    _add_arm(spec, cart, robot)
    # Geared wheels: the arm pressing on the floor does not roll the cart.
    spec.add_actuator(name="route", target="route", trntype=mujoco.mjtTrn.mjTRN_JOINT).set_to_velocity(kv=1e5)
    body = robot.keep_out[0]
    _add_cart(cart, body)
    for name, mount in robot.cameras.items():
        _add_camera(spec.body(robot.arm.joints[-2].name) if mount.on_wrist else cart, name, mount, body)
    _add_led(cart, robot.led, body)
    if robot.place.low[2] > 0:
        _add_basket(cart, robot.place, body)


def _add_arm(spec: Spec, cart: Body, robot: Robot) -> None:
    link = cart.add_body(name="base", pos=(0, 0, robot.arm_height))
    box(link, (-0.025, -0.045, 0), (0.06, 0.045, 0.016), rgba=_PRINTED)
    box(link, (-0.015, -0.018, 0.016), (0.05, 0.018, 0.055), rgba=_DARK)
    for index, joint in enumerate(robot.arm.joints):
        gripper = joint is robot.arm.joints[-1]
        mass, center, inertia = _INERTIA[index]
        link = link.add_body(name=joint.name, pos=joint.origin, quat=joint.rotation, mass=mass, ipos=center)
        link.inertia, link.explicitinertial = inertia, True
        travel = JAW_RANGE if gripper else np.radians(joint.range)
        link.add_joint(name=joint.name, axis=(0, 0, 1), range=travel, damping=0.6, frictionloss=0.052, armature=0.028)
        # LeRobot caps the gripper's torque, so that it squeezes without overloading.
        torque = 0.9 if gripper else 3.35
        servo = spec.add_actuator(name=joint.name, target=joint.name, trntype=mujoco.mjtTrn.mjTRN_JOINT)
        servo.set_to_position(kp=60 if gripper else 400, kv=0.5 if gripper else 2.7)
        servo.forcerange = (-torque, torque)
        for low, high in _PARTS[index]:
            box(link, low, high, rgba=_PRINTED)
        if not gripper:
            box(link, *_SERVOS[index], rgba=_DARK)
    wrist = link.parent
    wrist.add_site(name="tool", pos=robot.arm.tool, group=5)
    box(wrist, (-0.026, -0.018, -0.045), (-0.012, 0.018, -0.01), **_GRIP)
    box(wrist, (-0.016, -0.011, -0.104), (-0.008, 0.011, -0.04), **_GRIP)
    box(link, (-0.012, -0.082, 0.008), (-0.004, -0.012, 0.03), **_GRIP)


def _add_cart(cart: Body, body: Box) -> None:
    (back, right, _), (front, left, deck) = body.low, body.high
    box(cart, body.low, body.high, rgba=_PAINT)
    box(cart, (back + 0.02, right + 0.03, deck), (back + 0.15, left - 0.03, deck + 0.05), rgba=_DARK)
    rod(cart, (back + 0.085, 0, deck + 0.05), (back + 0.085, 0, deck + 0.075), 0.032, rgba=_METAL)
    for x in (back + 0.06, front - 0.09):
        for y in (right, left):
            rod(cart, (x, y, 0.045), (x, y + np.sign(y) * 0.028, 0.045), 0.045, rgba=_DARK)
            rod(cart, (x, y, 0.045), (x, y + np.sign(y) * 0.03, 0.045), 0.02, rgba=_METAL)


def _add_camera(holder: Body, name: str, mount: Mount, body: Box) -> None:
    right, up, forward = mount.axes()
    orientation = np.zeros(4)
    mujoco.mju_mat2Quat(orientation, np.array([right, up, -forward]).T.ravel())
    holder.add_camera(name=name, pos=mount.position, quat=orientation, fovy=mount.fov)
    geom(holder, "box", (0.018, 0.012, 0.009), pos=mount.position - 0.012 * forward, quat=orientation, rgba=_DARK)
    if not mount.on_wrist:
        _add_bracket(holder, mount.position - 0.02 * forward, body)


def _add_led(cart: Body, mount: Mount, body: Box) -> None:
    forward = mount.axes()[2]
    cart.add_light(
        name="led",
        pos=mount.position,
        dir=forward,
        diffuse=(1, 0.07, 0.04),
        ambient=(0.3, 0.02, 0.01),
        specular=(1, 0.25, 0.2),
        attenuation=(0.6, 0, 0.25 / np.sum(np.subtract(mount.looks_at, mount.position) ** 2)),
        cutoff=mount.fov / 2 + 20,
        exponent=4,
        castshadow=False,
    )
    rod(cart, mount.position - 0.016 * forward, mount.position - 0.002 * forward, 0.012, material="led")
    _add_bracket(cart, mount.position - 0.016 * forward, body)


def _add_bracket(cart: Body, point: np.typing.NDArray[np.float64], body: Box) -> None:
    """A post from the deck and an arm out to the point. High mounts stand behind the arm's sweep."""
    foot = np.clip(point, np.add(body.low, 0.01), np.subtract(body.high, 0.01))
    if point[2] > 0.4:
        foot[0] = -0.17
    knee = (foot[0], foot[1], point[2])
    rod(cart, foot, knee, 0.005, rgba=_METAL)
    if np.linalg.norm(point - knee) > 0.001:
        rod(cart, knee, point, 0.005, rgba=_METAL)


def _add_basket(cart: Body, place: Box, body: Box) -> None:
    (x0, y0, bottom), (x1, y1, _) = place.low, place.high
    rim, wall = bottom + 0.04, 0.005
    for low, high in [
        ((x0, y0, bottom - 0.012), (x1, y1, bottom)),
        ((x0 - wall, y0, bottom - 0.012), (x0, y1, rim)),
        ((x1, y0, bottom - 0.012), (x1 + wall, y1, rim)),
        ((x0, y0 - wall, bottom - 0.012), (x1, y0, rim)),
        ((x0, y1, bottom - 0.012), (x1, y1 + wall, rim)),
    ]:
        box(cart, low, high, rgba=(0.62, 0.47, 0.3, 1), **SURFACE)
    rod(cart, (x0 + 0.05, 0, body.low[2]), (x0 + 0.05, place.center[1], bottom - 0.016), 0.005, rgba=_METAL)
