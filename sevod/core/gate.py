"""Decides from detections whether a target has stood still, untouched, in a zone for long enough."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from sevod.api import PERSON, Detection, Zone
from sevod.core.overlay import target_mask

type Spot = tuple[float, float]

DRIFT = 0.025  # of the picture; a target whose foot strays further is moving
_HITS_PER_MISS = 4  # a detector blinks now and then
_MOST_MISSES = 2
_TOUCH = 0.015  # of the picture's width


@dataclass(frozen=True)
class Look:
    """What the detector found in one frame."""

    camera: str
    taken: float
    shape: tuple[int, ...]
    detections: Sequence[Detection]

    def targets_in(self, zone: Zone, label: str) -> dict[Spot, Detection]:
        polygon = np.array(zone, np.float32)
        feet = {self.foot(found): found for found in self.detections if found.label == label and found.mask.any()}
        return {foot: found for foot, found in feet.items() if cv2.pointPolygonTest(polygon, foot, False) >= 0}

    def sure(self, label: str, score: float) -> "Look":
        """Without the targets that score less."""
        return replace(
            self, detections=[each for each in self.detections if each.label != label or each.score >= score]
        )

    def foot(self, detection: Detection) -> Spot:
        """The middle of the mask's lowest part, in fractions of the picture."""
        rows, columns = np.nonzero(detection.mask)
        lowest = rows >= rows[-1] - 0.15 * (rows[-1] - rows[0])
        left, top, _, _ = detection.box
        return (left + float(columns[lowest].mean()) + 0.5) / self.shape[1], (top + int(rows[-1]) + 1) / self.shape[0]

    def touched(self, detection: Detection) -> bool:
        """One picture has no depth, so a person who merely passes behind the target counts too."""
        if all(other.label != PERSON for other in self.detections):
            return False
        margin = 2 * math.ceil(_TOUCH * self.shape[1]) + 1
        target = target_mask([detection], detection.label, self.shape).view(np.uint8)
        around = cv2.dilate(target, np.ones((margin, margin), np.uint8))
        return bool(around[target_mask(self.detections, PERSON, self.shape)].any())


def near(spot: Spot, others: Iterable[Spot]) -> bool:
    return any(math.dist(spot, other) <= DRIFT for other in others)


@dataclass
class _Streak:
    spot: Spot
    first: float
    last: float
    hits: int = 1
    misses: int = 0


class Gate:
    """Open once every camera that has a zone has shown a target in it for `duration`, up to its latest frame."""

    def __init__(self, zones: Mapping[str, Zone], label: str, duration: float, since: float, steady: bool) -> None:
        """`steady` also demands a target that is neither moving nor touched. Frames before `since` do not count."""
        self._zones, self._label, self._duration, self.since, self._steady = zones, label, duration, since, steady
        self._streaks: dict[str, _Streak] = {}
        self._latest: dict[str, float] = {}
        self._objections = dict.fromkeys(zones, "no picture yet")
        self._pinned: Mapping[str, Spot] = {}

    def again(self, since: float) -> "Gate":
        """A gate for the same target, on the same spots."""
        gate = Gate(self._zones, self._label, self._duration, since, self._steady)
        gate._pinned = self.spots
        return gate

    def add(self, look: Look) -> None:
        camera = look.camera
        if camera not in self._zones or look.taken < self.since:
            return
        self._latest[camera] = look.taken
        targets, streak = look.targets_in(self._zones[camera], self._label), self._streaks.get(camera)
        if not targets:
            self._objections[camera] = f"no {self._label} in the zone"
            hidden = self._steady and any(found.label == PERSON for found in look.detections)
            if streak and not hidden and streak.misses < min(streak.hits // _HITS_PER_MISS, _MOST_MISSES):
                streak.misses += 1
            else:
                self._streaks.pop(camera, None)
            return
        if self._steady and any(map(look.touched, targets.values())):
            self._objections[camera] = f"a person is touching the {self._label}"
            self._streaks.pop(camera, None)
            return
        if (pinned := self._pinned.get(camera)) and not near(pinned, targets):
            self._objections[camera] = f"the {self._label} was moved"
            self._streaks.pop(camera, None)
        elif streak and (not self._steady or near(streak.spot, targets)):
            streak.last, streak.hits = look.taken, streak.hits + 1
            short = streak.last - streak.first < self._duration - 1e-6
            self._objections[camera] = f"the {self._label} has not stood still for long enough" if short else ""
        else:
            self._streaks[camera] = _Streak(next(iter(targets)), look.taken, look.taken)
            self._objections[camera] = f"the {self._label} {'is moving' if streak else 'has just appeared'}"

    @property
    def open(self) -> bool:
        return not self.objection

    @property
    def objection(self) -> str:
        return "; ".join(f"{camera}: {text}" for camera, text in self._objections.items() if text)

    @property
    def spots(self) -> dict[str, Spot]:
        return {camera: streak.spot for camera, streak in self._streaks.items()}

    def overdue(self, now: float, timeout: float, patience: float) -> bool:
        """`patience` is how old a look may be; the first and the last may each be so late."""
        return now - self.since > self._duration + timeout + 2 * patience

    def age(self, now: float) -> float:
        """Of the stalest camera's latest frame; infinite until each has given one."""
        return now - min(self._latest.get(camera, -math.inf) for camera in self._zones)
