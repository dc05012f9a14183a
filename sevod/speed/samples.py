"""Frames to calibrate on, and others to check on."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, Self

import cv2
import numpy as np

from sevod import media
from sevod.api import Contract, Image, Joints, Mask, Observation, Scene, SevodError
from sevod.config.setup import Setup
from sevod.core.overlay import policy_view
from sevod.recording.episode import Episode
from sevod.recording.folder import Recording

_MOST = 48  # moments, for calibrating and checking together
_LARGEST = 1280  # pixels; photos are shrunk to this, to bound the memory
_LONGEST_VIDEO = 9000  # frames


@dataclass(frozen=True)
class Moment:
    frames: dict[str, Image]
    masks: dict[str, Mask] | None = None
    joints: Joints | None = None


@dataclass(frozen=True)
class Samples:
    calibration: Sequence[Any]
    checking: Sequence[Any]

    def each(self, change: Callable[[Any], Any]) -> Self:
        return type(self)(*([change(sample) for sample in half] for half in (self.calibration, self.checking)))


def moments(given: Path) -> Samples:
    """From a recording, a folder of photos or a video. No episode, photo or stretch of video is in both halves."""
    try:
        recording = Recording.open(given)
    except SevodError:
        return _pictures(given)
    episodes, random = recording.episodes(), np.random.default_rng(0)
    if len(episodes) < 2:
        raise SevodError(f"{given} needs two episodes or more: one to calibrate on, and one to check on.")

    def drawn(half: Sequence[Episode]) -> list[Moment]:
        found = []
        for index in random.permutation(np.linspace(0, len(half) - 1, _MOST // 2).round().astype(int)):
            episode = Episode(half[index].folder)
            tick, cameras = int(random.integers(len(episode))), episode.cameras
            frames, masks = ({name: read(name, tick) for name in cameras} for read in (episode.frame, episode.mask))
            found.append(Moment(frames, masks, episode.steps["joints"][tick]))  # type: ignore[arg-type]
        return found

    return Samples(drawn(episodes[::2]), drawn(episodes[1::2]))


def simulated_moments(setup: Setup, size: tuple[int, int], count: int = 16) -> Samples:
    """For a benchmark that is given no frames: the scripted teacher, part of the way through a grasp."""
    assert setup.simulator
    found = []
    for seed in range(count):
        with closing(setup.simulator.world(setup.robot, Scene("varied", seed, True, target=seed % 4 < 3))) as world:
            world.light.set(True)
            for goal in world.demonstration(10)[: 5 * seed]:
                world.arm.write(goal)
                world.advance(0.1)
            frames = {camera: world.render(camera, size) for camera in setup.robot.cameras}
            found.append(Moment(frames, joints=world.arm.read().position))
    return Samples(found[: count // 2], found[count // 2 :])


def blank(cameras: Iterable[str], joints: Joints | None) -> Samples:
    """Noise, which serves only for timing."""
    noise = np.random.default_rng(0).integers(0, 256, (480, 640, 3), np.uint8)
    return Samples([], [Moment(dict.fromkeys(cameras, noise), joints=joints)] * 8)


def for_detector(given: Samples) -> Samples:
    return Samples(*([image for moment in half for image in moment.frames.values()] for half in vars(given).values()))


def for_policy(given: Samples, contract: Contract) -> Samples:
    def observe(moment: Moment) -> Observation:
        if moment.joints is None or not contract.cameras.keys() <= moment.frames.keys():
            raise SevodError(f"A policy needs a recording with joints and the cameras {', '.join(contract.cameras)}.")
        masks = moment.masks or {name: np.zeros(frame.shape[:2], np.bool_) for name, frame in moment.frames.items()}
        views = {name: policy_view(moment.frames[name], masks[name], contract) for name in contract.cameras}
        return Observation(views, moment.joints, seed=next(seeds))

    seeds = iter(range(len(given.calibration) + len(given.checking)))
    return given.each(observe)


def _pictures(given: Path) -> Samples:
    def shrunk(image: Image) -> Image:
        scale = min(1, _LARGEST / max(image.shape))
        return np.asarray(cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), np.uint8)

    with closing(media.open_media(str(given), [])) as pictures:
        count = min(pictures.count or _LONGEST_VIDEO, _LONGEST_VIDEO)
        found = [Moment({"": shrunk(image)}) for image in islice(pictures.read(), 0, count, -(-count // (2 * _MOST)))]
    if len(found) < 2:
        raise SevodError(f"{given} has too few pictures. Name a recording, a video, or a folder of dozens of photos.")
    # A video's neighbouring frames are nearly the same picture.
    return (
        Samples(found[::2], found[1::2])
        if given.is_dir()
        else Samples(found[: len(found) // 2], found[len(found) // 2 :])
    )
