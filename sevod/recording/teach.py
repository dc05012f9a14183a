"""Records the simulator's scripted teacher, which teleoperates through the core as a person would."""

import time
from itertools import chain, repeat

from sevod.api import Frame, Scene, SevodError
from sevod.core.take import Phase
from sevod.evaluation.lockstep import Lockstep, Rig
from sevod.recording.episode import About, Episode
from sevod.recording.folder import Recording
from sevod.recording.plan import Shot

_RETAKES = 8
_GIVES_UP = 3.0  # seconds without the overlay, after which the teacher tries another room


def teach(rig: Rig, job: Shot | Episode, recording: Recording, seed: int) -> None:
    """Record one shot, or finish an episode that lacks its masks."""
    recording.save(job if isinstance(job, Episode) else _first_good_take(rig, job, recording, seed), rig.mask)


def _first_good_take(rig: Rig, shot: Shot, recording: Recording, seed: int) -> Episode:
    for retake in range(_RETAKES):
        if (kept := _record(rig, shot.scene(seed + retake * 1_000_000), shot, recording)) is not None:
            return kept
    raise SevodError(f"Episode {shot.number} failed {_RETAKES} times. Check that the detector sees the target.")


def _record(rig: Rig, scene: Scene, shot: Shot, recording: Recording) -> Episode | None:
    cameras, fps = {name: rig.setup.cameras[name] for name in recording.contract.cameras}, recording.contract.fps
    with Lockstep(rig, scene) as run, recording.take(shot.number) as episode:
        demonstration = run.world.demonstration(fps)
        goals, frames = chain(demonstration, repeat(demonstration[-1])), dict[str, Frame]()
        take = run.cycle.demonstrate(shot.null)
        while take.phase is not Phase.OVER:
            now = run.now
            if take.phase is Phase.WAITING and not shot.null and now - take.began > _GIVES_UP:
                return None
            for name, camera in cameras.items():
                if name not in frames or now - frames[name].taken > 1 / camera.fps - 1e-6:
                    frames[name] = Frame(run.picture(name), now)
            run.tick(leader=next(goals) if take.phase is Phase.MOVING else demonstration[0])
            if now >= take.began and (report := run.cycle.report):
                episode.add(now, report.joints, report.goal, frames)
        if take.spoiled or not (shot.null or run.world.truth().placed):
            return None
        about = About(
            null=shot.null,
            conditions={**run.world.conditions(), **shot.conditions, "teacher": "scripted"},
            recorded=time.time(),
            camera_fps=min(camera.fps for camera in cameras.values()),
        )
        return recording.keep(episode.finish(about))
