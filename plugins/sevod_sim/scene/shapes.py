"""Short ways to add primitives to a MuJoCo spec. Nothing collides unless it says so."""

import colorsys
from collections.abc import Sequence
from typing import Any

import mujoco
import numpy as np
from numpy.typing import ArrayLike

type Spec = Any
type Body = Any
type Color = tuple[float, float, float, float]
type Random = np.random.Generator

# Contact bits: targets touch everything solid, and the jaws also touch the floor and the basket.
TARGET = {"contype": 1, "conaffinity": 3}
JAW = {"contype": 2, "conaffinity": 0}
SURFACE = {"contype": 0, "conaffinity": 3}
HIDDEN = 3  # the geom group that MuJoCo does not draw


def geom(body: Body, kind: str, size: Sequence[float], **options: Any) -> None:
    body.add_geom(
        type=getattr(mujoco.mjtGeom, f"mjGEOM_{kind.upper()}"),
        size=[*size, 0, 0][:3],
        **{"contype": 0, "conaffinity": 0, "density": 0, **options},
    )


def box(body: Body, low: ArrayLike, high: ArrayLike, **options: Any) -> None:
    geom(body, "box", list(np.abs(np.subtract(high, low)) / 2), pos=np.add(low, high) / 2, **options)


def rod(body: Body, start: ArrayLike, end: ArrayLike, radius: float, kind: str = "cylinder", **options: Any) -> None:
    geom(body, kind, [radius], fromto=np.concatenate([start, end]), **options)


def lathe(spec: Spec, body: Body, profile: ArrayLike, lids: bool = True, **options: Any) -> None:
    """A solid of revolution from (radius, height) pairs, bottom first. Without lids, a thin sleeve."""
    sides = 14
    rings = np.asarray(profile)
    ends = (
        [(1e-4, rings[0, 1]), *rings, (1e-4, rings[-1, 1])] if lids else [*rings, *(rings[::-1] * (0.97, 1)), rings[0]]
    )
    rings = np.array(ends)
    turn = np.linspace(0, 2 * np.pi, sides, endpoint=False)
    vertices = [(radius * np.cos(angle), radius * np.sin(angle), z) for radius, z in rings for angle in turn]
    here = np.arange((len(rings) - 1) * sides)
    beside = here - here % sides + (here + 1) % sides
    faces = np.stack([here, beside, beside + sides, here, beside + sides, here + sides], axis=1)
    name = f"mesh{len(spec.meshes)}"
    spec.add_mesh(name=name, uservert=np.ravel(vertices), userface=faces.ravel(), smoothnormal=True)
    geom(body, "mesh", [], meshname=name, **options)


def color(random: Random, value: tuple[float, float] = (0.15, 1), saturation: tuple[float, float] = (0, 0.9)) -> Color:
    return (*colorsys.hsv_to_rgb(random.random(), random.uniform(*saturation), random.uniform(*value)), 1)


def turned(angle: float) -> list[float]:
    """The quaternion of a turn about z."""
    return [np.cos(angle / 2), 0, 0, np.sin(angle / 2)]
