"""Records the simulator's scripted teacher, which teleoperates through the core as a person would."""

import numpy as np

from sevod.api import Frame, Scene, SevodError
from sevod.evaluation.lockstep import Lockstep, Rig
from sevod.learning.recording import About, Recording

_NULL_EVERY = 16
_WAIT = 1  # seconds for which the overlay shows before the arm moves, as in the paper
_NULL_LENGTH = 2  # seconds
_RETAKES = 8


def teach(rig: Rig, number: int, recording: Recording, seed: int) -> None:
    """Record one episode. A take in which the overlay was missing or the teacher failed is made again elsewhere."""
    null = number % _NULL_EVERY == _NULL_EVERY - 1
    for take in range(_RETAKES):
        scene = Scene("varied", seed + number + take * 1_000_000, start_in_reach=True, target=not null)
        if _record(rig, scene, number, recording):
            return
    raise SevodError(f"Episode {number} failed {_RETAKES} times. Check that the detector sees the simulated target.")


def _record(rig: Rig, scene: Scene, number: int, recording: Recording) -> bool:
    robot, fps = rig.setup.robot, recording.contract.fps
    with Lockstep(rig, scene) as run, recording.write(number) as episode:
        wait = np.tile(robot.arm.rest, (fps * (_WAIT if scene.target else _NULL_LENGTH), 1))
        goals = np.vstack([wait, run.world.demonstration(fps), wait[: fps // 3]]) if scene.target else wait
        run.cycle.teleop()
        for tick, goal in enumerate(goals):
            now, views = run.now, {camera: run.masked(camera) for camera in recording.contract.cameras}
            if scene.target and tick < len(wait) and not all(views[camera][1].any() for camera in robot.reach_zones):
                return False
            run.tick(leader=goal)
            report = run.cycle.report
            assert report
            episode.add(now, report.joints, report.goal, {name: (Frame(v[0], now), v[1]) for name, v in views.items()})
        if not scene.target or run.world.truth().placed:
            episode.keep(About(null=not scene.target, conditions=run.world.conditions() | {"teacher": "scripted"}))
        return episode.kept
