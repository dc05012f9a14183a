"""A few numbers for each episode. No picture is kept, so memory hardly grows with the recording."""

from dataclasses import dataclass

import cv2
import numpy as np

from sevod.api import Image
from sevod.recording.episode import Episode
from sevod.recording.timing import gaps, motion_begins

PHASES = ("wait", "reach", "carry", "return")
SMALL = (160, 120)
_SAMPLES = 8  # masks looked at in each phase
_GRIP = 0.5  # of the gripper's travel in the episode


@dataclass(frozen=True)
class Measures:
    number: int
    null: bool
    """So tagged, or with no overlay anywhere."""
    floor: float
    """The median level of the lower half of the picture, without red: that is the LED's."""
    light: float
    """The level of the brightest things, likewise."""
    redness: float
    coverage: dict[str, dict[str, float]]
    """By camera and phase, the share of frames with an overlay."""
    moves: bool
    overlay_lead: float
    """For how many seconds the overlay had shown when the arm began to move."""
    gaps: list[str]


def first_views(episode: Episode) -> dict[str, Image]:
    """The arm is at rest in them."""
    return {
        camera: np.asarray(cv2.resize(episode.frame(camera, 0), SMALL, interpolation=cv2.INTER_AREA), np.uint8)
        for camera in episode.cameras
    }


def measure(episode: Episode, views: dict[str, Image], fps: int) -> Measures:
    def shows(camera: str, tick: int) -> bool:
        return bool(episode.mask(camera, tick).any())

    begins = motion_begins(episode)
    coverage = {
        camera: {
            phase: float(np.mean([shows(camera, tick) for tick in ticks[:: -(-len(ticks) // _SAMPLES)]]))
            for phase, ticks in _phases(episode, begins).items()
            if ticks
        }
        for camera in views
    }
    lead = blinks = 0
    for tick in range(begins or 0, max(-1, (begins or 0) - 2 * fps), -1):
        blinks = 0 if any(shows(camera, tick) for camera in views) else blinks + 1
        if blinks > fps // 10:
            break
        lead = lead if blinks else (begins or 0) - tick + 1
    unred = [view[..., 1:].mean(axis=2) for view in views.values()]
    return Measures(
        number=episode.number,
        null=episode.about.null or not any(any(phases.values()) for phases in coverage.values()),
        floor=float(np.mean([np.median(grey[len(grey) // 2 :]) for grey in unred])),
        light=float(max(np.percentile(grey, 99) for grey in unred)),
        redness=max(map(_redness, views.values())),
        coverage=coverage,
        moves=begins is not None,
        overlay_lead=lead / fps,
        gaps=gaps(episode, fps),
    )


def _phases(episode: Episode, begins: int | None) -> dict[str, range]:
    """The jaws open, close on the target, and open again."""
    if begins is None:
        return {"wait": range(len(episode))}
    jaws = episode.steps["action"][:, -1]
    is_open = jaws > jaws.min() + _GRIP * np.ptp(jaws)
    closings, openings = (np.flatnonzero(np.diff(is_open.astype(int)) == step) + 1 for step in (-1, 1))
    closes = next((int(tick) for tick in closings if tick > begins), len(episode))
    opens = next((int(tick) for tick in openings if tick > closes), len(episode))
    bounds = (0, begins, closes, opens, len(episode))
    return {phase: range(start, end) for phase, start, end in zip(PHASES, bounds, bounds[1:], strict=False)}


def _redness(view: Image) -> float:
    """By how much the reddest parts outdo the picture as a whole. The LED lights what is near; a red floor is even."""
    red = view[..., 0].astype(np.float32) - view[..., 1:].max(axis=2)
    return float(np.percentile(red, 99.5) - np.percentile(red, 10))
