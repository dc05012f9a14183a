"""Recordings that cost little: each episode shows one still of its simulated scene, beside the teacher's goals."""

from contextlib import closing
from dataclasses import dataclass
from functools import cache

import numpy as np

from sevod.api import Frame
from sevod.config.load import load_setup
from sevod.evaluation.lockstep import Rig
from sevod.recording.episode import About
from sevod.recording.folder import Recording
from sevod.recording.plan import Plan

FPS = 10


@dataclass(frozen=True)
class Still:
    number: int
    null: bool
    views: dict
    """By camera: the frame and the detector's mask."""
    goals: np.ndarray
    unmasked: int = 0
    """For how many ticks the overlay is missing at first."""
    frozen: range = range(0)
    """The ticks in which the cameras give nothing new."""


@cache
def rig():
    return Rig(load_setup(None, sim=True), threads=2)


@cache
def stills(count, vary="all", led=True):
    setup, found = rig().setup, []
    for shot in Plan(episodes=count, vary=vary).shots(led):
        with closing(setup.simulator.world(setup.robot, shot.scene(0))) as world:
            world.light.set(led)
            frames = {camera: world.render(camera, (320, 240)) for camera in setup.robot.policy_cameras}
            goals = np.vstack([np.tile(setup.robot.arm.rest, (FPS + 2, 1)), world.demonstration(3)])
        found.append(Still(shot.number, shot.null, {name: (f, rig().mask(f)) for name, f in frames.items()}, goals))
    return found


def write(folder, episodes, fps=FPS):
    with Recording.begin(folder, rig().setup.contract().model_copy(update={"fps": fps})) as recording:
        for order, still in enumerate(episodes):
            times = np.arange(len(still.goals)) / fps
            taken = np.array(
                [times[still.frozen.start if tick in still.frozen else tick] for tick in range(len(times))]
            )
            with recording.take(still.number) as take:
                for now, at, goal in zip(times, taken, still.goals, strict=True):
                    take.add(now, goal, goal, {name: Frame(view[0], at) for name, view in still.views.items()})
                kept = recording.keep(take.finish(About(null=still.null, conditions={}, recorded=order + 1.0)))
            masks = iter(
                [mask & (now >= still.unmasked / fps) for _, mask in still.views.values() for now in np.unique(taken)]
            )
            recording.save(kept, lambda _, masks=masks: next(masks))
    return recording
