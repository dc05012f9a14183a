"""How frames and masks are stored."""

import cv2
import numpy as np

from sevod.api import Frame, Mask

_FINE = (cv2.IMWRITE_JPEG_QUALITY, 95, cv2.IMWRITE_JPEG_SAMPLING_FACTOR, cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444)


def jpeg(frame: Frame) -> bytes:
    """The camera's own bytes where it sent any: they cost nothing, and lose nothing."""
    return frame.jpeg or cv2.imencode(".jpg", cv2.cvtColor(frame.image, cv2.COLOR_RGB2BGR), _FINE)[1].tobytes()


def png(mask: Mask) -> bytes:
    return cv2.imencode(".png", mask.view(np.uint8), (cv2.IMWRITE_PNG_BILEVEL, 1))[1].tobytes()
