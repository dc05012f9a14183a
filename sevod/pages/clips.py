"""Short animations, which play in any browser."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
from PIL import Image as Picture

from sevod.api import Image


def side_by_side(images: Sequence[Image], height: int = 180) -> Image:
    sizes = [(round(image.shape[1] * height / image.shape[0]), height) for image in images]
    return np.hstack([cv2.resize(*each, interpolation=cv2.INTER_AREA) for each in zip(images, sizes, strict=True)])


def save(images: Sequence[Image], fps: int, path: Path) -> None:
    first, *rest = map(Picture.fromarray, images)
    first.save(path, save_all=True, append_images=rest, duration=1000 // fps, loop=0, quality=70)
