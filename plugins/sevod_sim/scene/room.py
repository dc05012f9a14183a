"""Floor, walls, furniture and light."""

from collections.abc import Mapping

import cv2
import mujoco
import numpy as np

from sevod.api import Image
from sevod_sim.scene.shapes import SURFACE, Random, Spec, box, color, turned

_HALF_WIDTH = 2.7
_FLOORS = ("planks", "tiles", "carpet", "checks", "stone")
_LIGHTS = {"bright": 0.35, "normal": 0.35, "dim": 0.15, "dark": 0.15}
_STRENGTH = {"bright": (0.9, 1.15), "normal": (0.6, 0.9), "dim": (0.2, 0.5), "dark": (0, 0.02)}
_TONES = {"dark": (0.14, 0.42), "medium": (0.45, 0.7), "bright": (0.75, 1)}


def add_room(spec: Spec, random: Random, extreme: bool, staging: Mapping[str, str]) -> dict[str, str]:
    """Dark floors under near-white light or, if `extreme`, bright and glossy ones under coloured light."""
    floor, tone = str(random.choice(_FLOORS)), staging.get("floor", "bright" if extreme else "dark")
    pixels = _floor_texture(floor, random, _TONES[tone])
    texture = spec.add_texture(name="floor", type=mujoco.mjtTexture.mjTEXTURE_2D, width=256, height=256, nchannel=3)
    texture.data = pixels.tobytes()
    repeat = random.uniform(1.6, 3.2)
    material = spec.add_material(name="floor", texuniform=True, texrepeat=(repeat, repeat), shininess=0.6)
    material.textures[mujoco.mjtTextureRole.mjTEXROLE_RGB] = "floor"
    material.specular = random.uniform(0.2, 0.8) if extreme else random.uniform(0, 0.15)
    # The third size is the spacing of the grid on which OpenGL works out the light.
    plane = {"type": mujoco.mjtGeom.mjGEOM_PLANE, "size": (_HALF_WIDTH, _HALF_WIDTH, 0.15), "material": "floor"}
    spec.worldbody.add_geom(name="floor", **plane, **SURFACE)

    paint = color(random, _TONES.get(staging.get("background", ""), (0.35, 0.95)), (0, 0.4))
    for side in range(4):
        wall = spec.worldbody.add_body(quat=turned(side * np.pi / 2))
        box(wall, (_HALF_WIDTH, -_HALF_WIDTH, 0), (_HALF_WIDTH + 0.05, _HALF_WIDTH, 2.4), rgba=paint)
        box(wall, (_HALF_WIDTH - 0.015, -_HALF_WIDTH, 0), (_HALF_WIDTH, _HALF_WIDTH, 0.09), rgba=(0.9, 0.9, 0.88, 1))
        for piece in range(random.integers(1, 4)):
            y, width, height = random.uniform((-2, 0.2, 0.3), (2, 0.5, 1.1))
            box(
                wall,
                (2.35 - 0.04 * piece, y - width, 0),
                (_HALF_WIDTH, y + width, height),
                rgba=color(random, (0.2, 0.8), (0, 0.6)),
            )
    island = random.uniform(0.15, 0.35, 3)
    box(spec.worldbody, (*-island[:2], 0), island, rgba=color(random, (0.2, 0.8), (0, 0.6)))

    return {"floor": f"{tone} {floor}", "light": _add_light(spec, random, extreme, staging.get("light"))}


def _add_light(spec: Spec, random: Random, coloured: bool, staged: str | None) -> str:
    level = str(random.choice(list(_LIGHTS), p=list(_LIGHTS.values())))
    if staged:
        level = staged if staged in _LIGHTS else "bright" if level in ("bright", "dark") else "normal"
    strength = random.uniform(*_STRENGTH[level]) * np.array(color(random, (1, 1), (0, 0.7 if coloured else 0.2))[:3])
    slant = np.array([*random.uniform(-0.7, 0.7, 2), -1])
    # It travels with the cart, so that a small shadow map is sharp where the cameras look.
    spec.body("cart").add_light(
        name="room",
        pos=np.array([0.15, 0, 0]) - 2.2 * slant,
        dir=slant,
        diffuse=0.55 * strength,
        specular=0.5 * strength,
        cutoff=50,
        exponent=1,
    )
    # Stands in for the light that bounces around a real room and fills its shadows.
    fill = spec.visual.headlight
    fill.ambient, fill.diffuse, fill.specular = 0.45 * strength, 0.35 * strength, 0.1 * strength
    return level


def _floor_texture(kind: str, random: Random, value: tuple[float, float]) -> Image:
    def noise(columns: int, rows: int) -> np.typing.NDArray[np.float64]:
        """Smooth, and seamless when tiled."""
        tiled = np.tile(random.normal(size=(rows, columns)), (3, 3))
        return np.asarray(cv2.resize(tiled, (768, 768), interpolation=cv2.INTER_CUBIC)[256:512, 256:512], np.float64)

    y, x = np.mgrid[:256, :256]
    match kind:
        case "planks":
            shade = 0.07 * noise(3, 90) + random.normal(0, 0.1, 8)[y // 32] - 0.4 * (y % 32 < 1)
        case "tiles":
            shade = 0.04 * noise(12, 12) + random.choice([-0.4, 0.5]) * ((x % 64 < 2) | (y % 64 < 2))
        case "carpet":
            shade = 0.1 * noise(128, 128) + 0.06 * noise(6, 6)
        case "checks":
            shade = 0.03 * noise(40, 40) - random.uniform(0.15, 0.5) * ((x // 32 + y // 32) % 2)
        case _:
            shade = 0.1 * noise(5, 5) + 0.07 * noise(20, 20) + 0.04 * noise(80, 80)
    base = np.array(color(random, value, (0, 0.15 if value[0] > 0.5 else 0.5))[:3])
    return np.asarray(np.clip(255 * base * (1 + shade[..., None]), 0, 255), np.uint8)
