"""Relighting: a raw frame as another floor under other lamps might have shown it. The overlay goes on afterwards."""

import cv2
import numpy as np

from sevod.api import Image

_SHARE = 0.75  # the rest stay as they were recorded
_INVERTED = 0.4
_LEVELS = np.arange(256, dtype=np.float32)[:, None, None]


def relight(image: Image, random: np.random.Generator) -> Image:
    if random.random() > _SHARE:
        return image
    # Inverting is what turns a pale bottle on a dark floor into a dark outline on a bright one.
    levels = 255 - _LEVELS if random.random() < _INVERTED else _LEVELS
    gain = np.exp(random.uniform(-1.2, 0.9) + random.normal(0, 0.2, 3))
    table = np.clip(levels * gain + random.uniform(-30, 150) * random.random(), 0, 255).astype(np.uint8)
    # From one soft pool of coloured light to blotches the size of a floor's pattern.
    cells = random.integers(2, 16)
    field = random.uniform(0, 30) * (random.normal(size=(cells, cells, 1)) + random.normal(0, 0.5, (cells, cells, 3)))
    smooth = cv2.resize(np.clip(128 + field, 0, 255).astype(np.uint8), image.shape[1::-1])
    return np.asarray(cv2.addWeighted(cv2.LUT(image, table), 1, smooth, 1, -128), np.uint8)
