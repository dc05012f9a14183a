"""What the doctor and the audit can tell from pictures."""

from collections.abc import Mapping

import cv2
import numpy as np
from numpy.typing import NDArray

from sevod.api import Finding, Image

_SIZE = (160, 120)
_MARGIN = 24  # pixels of _SIZE over which a view is searched for
_LIKE = 0.27  # correlation of two pictures' edges above which they show the same thing
_BUMPED = 2  # pixels of _SIZE


def redness(image: Image) -> float:
    red, green, blue = image.mean(axis=(0, 1))
    return float(red - (green + blue) / 2)


def compare_views(now: Mapping[str, Image], recorded: Mapping[str, Image]) -> list[Finding]:
    """Whether each camera still sees what it saw when the policy's demonstrations were recorded."""
    findings = []
    for name in recorded:
        matches = {other: _match(now[name], reference) for other, reference in recorded.items()}
        best = max(matches, key=lambda other: matches[other][0])
        (likeness, shift), check = matches[best], f"{name} aim"
        if likeness < _LIKE:
            fix = "Stand the robot where the first episode was recorded, with the arm at rest."
            findings.append(Finding(check, None, "too little of the recorded view is in the picture to tell", fix))
        elif best != name:
            findings.append(Finding(check, False, f"it shows the view of {best}", "Swap their cables back."))
        else:
            detail = f"{shift / _SIZE[0]:.0%} of the picture from the recorded view"
            findings.append(Finding(check, shift <= _BUMPED, detail, "Aim it as in the checkpoint's sevo_reference."))
    return findings


def _match(image: Image, reference: Image) -> tuple[float, float]:
    """How alike they are at the best shift, and that shift."""
    _, likeness, _, (x, y) = cv2.minMaxLoc(likeness_by_shift(edges(image), edges(reference)))
    return likeness, float(np.hypot(x - _MARGIN, y - _MARGIN))


def likeness_by_shift(seen: NDArray[np.float32], reference: NDArray[np.float32]) -> NDArray[np.float32]:
    """Of two pictures' edges. No shift is in the middle."""
    return np.asarray(cv2.matchTemplate(np.pad(seen, _MARGIN), reference, cv2.TM_CCORR_NORMED), np.float32)


def edges(image: Image) -> NDArray[np.float32]:
    """Compressed, so that neither the light nor a few bright edges decide."""
    grey = cv2.resize(image, _SIZE, interpolation=cv2.INTER_AREA).max(axis=2).astype(np.float32)
    strength = np.sqrt(cv2.magnitude(cv2.Sobel(grey, -1, 1, 0), cv2.Sobel(grey, -1, 0, 1)))
    return np.asarray(strength - cv2.blur(strength, (15, 15)), np.float32)
