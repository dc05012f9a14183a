"""From a raw frame to what the policy sees. The daemon, training and `sevoctl overlay` all come through here."""

from collections.abc import Iterable
from functools import cache

import cv2
import numpy as np

from sevod.api import Contract, Detection, Image, Mask, Overlay


def target_mask(detections: Iterable[Detection], label: str, shape: tuple[int, ...]) -> Mask:
    mask = np.zeros(shape[:2], np.bool_)
    for detection in detections:
        if detection.label == label:
            left, top, right, bottom = detection.box
            mask[top:bottom, left:right] |= detection.mask
    return mask


def overlap(one: Mask, other: Mask) -> float:
    """Intersection over union."""
    return float((one & other).sum() / max(1, (one | other).sum()))


def apply_overlay(image: Image, mask: Mask, overlay: Overlay) -> Image:
    """The paper's equation 2. Never alters `image`, and may return it."""
    selected = mask.view(np.uint8)
    left, top, width, height = cv2.boundingRect(selected)
    if not overlay.enabled or not width:
        return image
    box = np.s_[top : top + height, left : left + width]
    painted = image.copy()
    cv2.copyTo(cv2.LUT(image[box], _table(overlay)), selected[box], painted[box])
    return painted


def policy_view(image: Image, mask: Mask, contract: Contract) -> Image:
    painted = apply_overlay(image, mask, contract.overlay)
    if contract.input_size is None:
        return painted
    return np.asarray(cv2.resize(painted, contract.input_size, interpolation=cv2.INTER_AREA), np.uint8)


@cache
def _table(overlay: Overlay) -> Image:
    levels = np.arange(256)[:, None, None]
    return np.asarray(np.rint((1 - overlay.alpha) * levels + overlay.alpha * np.array(overlay.color)), np.uint8)
