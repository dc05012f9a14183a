"""Relighting: a raw frame as another room under other lamps might have shown it. The overlay goes on afterwards."""

import cv2
import numpy as np

from sevod.api import Image

_SHARE = 0.8  # the rest stay as they were recorded
_INVERTED = 0.3
_MOST_THINGS = 6
_YELLOW = 0.25  # of the things, because a policy must not take one of that colour for the overlay
_LEVELS = np.arange(256, dtype=np.float32)[:, None, None]


def relight(image: Image, random: np.random.Generator) -> Image:
    if random.random() > _SHARE:
        return image
    if random.random() < _INVERTED:  # which turns a pale bottle on a dark floor into a dark outline on a bright one
        levels = (255 - _LEVELS) * np.exp(random.uniform(-1, 0.1))
    else:
        levels = _LEVELS * np.exp(random.uniform(-0.8, 1.3)) + random.uniform(-30, 200) * (random.random() < 0.65)
    # A coloured lamp takes some of each channel away. Under a yellow one, the overlay is hardest to see.
    lamp = 1 - random.uniform(0, 0.7) * random.permutation([0, random.random(), 1])
    table = np.clip(levels * lamp, 0, 255).astype(np.uint8)
    lit = cv2.LUT(_cluttered(image, random), table)
    return np.asarray(cv2.addWeighted(lit, 1, _pattern(image, random), 1, -128), np.uint8)


def _cluttered(image: Image, random: np.random.Generator) -> Image:
    """With upright things of any outline standing about. One that is behind the target shows through it."""
    image, (height, width, _) = image.copy(), image.shape
    for _ in range(random.integers(_MOST_THINGS + 1)):
        x, top, tall = random.uniform((0, -0.1, 0.1), (1, 0.5, 0.4))
        rows, radii = top + np.linspace(0, tall, 4), tall * random.uniform(0.02, 0.2, 4)
        outline = np.column_stack([np.r_[x - radii, (x + radii)[::-1]] * width, np.r_[rows, rows[::-1]] * height])
        paint = np.array([1, 0.9, 0.1]) if random.random() < _YELLOW else random.random(3)
        cv2.fillPoly(image, [outline.astype(np.int32)], (paint * random.uniform(60, 255)).tolist())
    return image


def _pattern(image: Image, random: np.random.Generator) -> Image:
    """From one soft pool of light to stripes and checks with hard edges, at any angle. 128 changes nothing."""
    cells, (height, width, _) = tuple(np.exp(random.uniform(0.7, 3.4, 2)).astype(int)), image.shape
    field = random.uniform(0, 35) * (random.normal(size=(*cells, 1)) + random.normal(0, 0.4, (*cells, 3)))
    turn = cv2.getRotationMatrix2D((0, 0), random.uniform(0, 180), 1) * np.array(cells[::-1])[:, None] / width
    flags = cv2.WARP_INVERSE_MAP | random.choice([cv2.INTER_NEAREST, cv2.INTER_LINEAR])
    tile = np.clip(128 + field, 0, 255).astype(np.uint8)
    # Drawn small: warping costs more than all the rest.
    small = cv2.warpAffine(tile, 3 * turn, (width // 3 + 1, height // 3 + 1), flags=flags, borderMode=cv2.BORDER_WRAP)
    return np.asarray(cv2.resize(small, (width, height), interpolation=cv2.INTER_NEAREST), np.uint8)
