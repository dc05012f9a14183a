"""Puts a scene together. The same setting and seed always give the same scene."""

from dataclasses import dataclass
from typing import Any

import mujoco
import numpy as np

from sevod.api import Robot, Scene
from sevod_sim.scene import decoys, route
from sevod_sim.scene.bottles import add_bottle
from sevod_sim.scene.people import Walker, add_hand, add_walker
from sevod_sim.scene.robot import add_robot
from sevod_sim.scene.room import add_room
from sevod_sim.scene.shapes import Random, Spec, turned

# Each setting draws from a random stream of its own, so no evaluation room can turn up in training.
_STREAMS = {"varied": 1, "train": 2, "similar": 3, "extreme": 4, "labels": 5}
# The first room of the demonstrations.
_TRAINING_ROOM, _TRAINING_STAGING = (_STREAMS["varied"], 0), {"background": "dark", "light": "on"}
_APPROACH = 0.3
_STOCK = 3
# How many, from the first up to the second.
_CLUTTER = {None: (0, 9), "labels": (3, 9), "none": (0, 1), "few": (2, 4), "many": (6, 9)}
_PEOPLE = {None: (0, 3), "nobody": (0, 1), "passing": (1, 3)}
# Equal parts that cover the reach, by their corners in fractions of it.
_POSES = {
    None: ((0, 0, 0), (1, 1, 1)),
    "middle": ((0, 0.4, 0), (1, 0.6, 1)),
    "near left": ((0, 0.6, 0), (0.5, 1, 1)),
    "far left": ((0.5, 0.6, 0), (1, 1, 1)),
    "near right": ((0, 0, 0), (0.5, 0.4, 1)),
    "far right": ((0.5, 0, 0), (1, 0.4, 1)),
}


@dataclass(frozen=True)
class Built:
    model: Any
    start: float
    """Where on the route the base starts."""
    first_stop: float
    """Where on the route the first object is in reach."""
    bottles: list[str]
    walkers: list[Walker]
    conditions: dict[str, str]
    random: Random


def build(robot: Robot, scene: Scene, for_labels: bool = False) -> Built:
    """`for_labels` makes a scene for the detector's training set: any floor, and more of everything."""
    stream = _STREAMS["labels" if for_labels else scene.setting]
    looks = np.random.default_rng(_TRAINING_ROOM if scene.setting == "train" else (stream, scene.seed))
    random = np.random.default_rng((stream, scene.seed, 1))
    start = random.uniform(0, 2 * np.pi * route.RADIUS)
    first_stop = start + (0 if scene.start_in_reach else _APPROACH + random.uniform(0, 0.1))

    spec = _empty_spec()
    add_robot(spec, robot, start)
    conditions = add_room(
        spec, looks, scene.setting == "extreme", _TRAINING_STAGING if scene.setting == "train" else scene.staging
    )

    bottles = [f"bottle{index}" for index in range(_STOCK if scene.endless or for_labels else 1) if scene.target]
    for index, name in enumerate(bottles):
        body, shape = add_bottle(spec, name, random, scene.new_shapes)
        body.pos = route.beside(first_stop + index * route.SPACING, spot(robot, random, scene.staging.get("pose")))
        conditions.setdefault("bottle", shape)

    kinds = decoys.UNSEEN if scene.setting in ("similar", "extreme") and not for_labels else decoys.SEEN
    places = [] if scene.target else [route.beside(first_stop, spot(robot, random))]
    clutter = scene.staging.get("distractors")
    for _ in range(30 if scene.endless else random.integers(*_CLUTTER["labels" if for_labels else clutter])):
        along = random.uniform(0, 10 * route.SPACING) if scene.endless else first_stop + random.uniform(0, 0.9)
        places.append(route.beside(along, (0, random.choice([-1, 1]) * random.uniform(0.46, 0.56), 0)))
    if not scene.endless and random.random() < 0.5 and clutter != "none":
        places.append(route.beside(first_stop, (random.uniform(0.52, 0.7), random.uniform(-0.2, 0.2), 0)))
    for index, place in enumerate(places):
        body = spec.worldbody.add_body(name=f"decoy{index}", pos=place, mocap=True)
        decoys.add_decoy(spec, body, str(random.choice(kinds)), random, yellow=scene.hands and scene.seed % 3 == 1)

    people = random.integers(*_PEOPLE[scene.staging.get("people")])
    walkers = [add_walker(spec, f"person{index}", first_stop, random) for index in range(people)]
    hand = add_hand(spec, random)
    if scene.hands and scene.seed % 3 == 2:
        hand.pos = route.beside(first_stop, spot(robot, random) + np.array([0, 0, random.uniform(0.02, 0.15)]))
        hand.quat = turned(first_stop / route.RADIUS + random.uniform(-1.8, 1.8))
    conditions |= {"clutter": str(len(places)), "people": str(len(walkers))}
    return Built(spec.compile(), start, first_stop, bottles, walkers, conditions, random)


def spot(robot: Robot, random: Random, pose: str | None = None) -> np.typing.NDArray[np.float64]:
    """A place on the floor within reach, in the body frame, clear of the edges of the reach zone."""
    low, high = np.add(robot.reach.low, (0.012, 0.022, 0)), np.subtract(robot.reach.high, (0.012, 0.022, 0))
    return np.asarray((low + (high - low) * random.uniform(*_POSES[pose])) * (1, 1, 0))


def _empty_spec() -> Spec:
    spec = mujoco.MjSpec()
    spec.compiler.degree = False
    spec.option.timestep = 1 / 300
    spec.option.integrator = mujoco.mjtIntegrator.mjINT_IMPLICITFAST
    # Elliptic cones and stiff friction keep a held bottle from creeping out of the jaws.
    spec.option.cone = mujoco.mjtCone.mjCONE_ELLIPTIC
    spec.option.impratio = 10
    spec.stat.extent = 2
    spec.visual.map.znear, spec.visual.map.zfar = 0.012, 5
    spec.visual.map.shadowscale = 0.35
    quality = spec.visual.quality
    quality.numslices, quality.numstacks, quality.numquads = 14, 6, 1
    spec.add_material(name="glass", specular=1, shininess=0.5)
    spec.add_material(name="led", rgba=(1, 0.1, 0.06, 1))
    return spec
