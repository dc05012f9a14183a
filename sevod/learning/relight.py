"""Relighting: a raw frame as another floor under other lamps might have shown it. The overlay goes on afterwards."""

import cv2
import numpy as np

from sevod.api import Image

_SHARE = 0.8  # the rest stay as they were recorded
_INVERTED = 0.3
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
    return np.asarray(cv2.addWeighted(cv2.LUT(image, table), 1, _pattern(image, random), 1, -128), np.uint8)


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
