"""One simulated trial, scored against the simulator's truth."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from sevod.api import Image, Joints, Mishap, Observation, Policy, Scene, SevodError
from sevod.config.source import suggest
from sevod.core.overlay import apply_overlay
from sevod.core.terms import State
from sevod.evaluation.campaign import Trial
from sevod.evaluation.lockstep import Lockstep, Rig
from sevod.pages import clips

SETTINGS = {
    "train": Scene("train", 0),
    "similar": Scene("similar", 0),
    "extreme": Scene("extreme", 0),
    "shapes": Scene("similar", 0, new_shapes=True),
    "empty": Scene("similar", 0, target=False),
    "lures": Scene("similar", 0, target=False, hands=True),
}
_LONGEST = 120.0
_OVERSHOOT = 1.0  # seconds of driving on past the target, after which it has been missed for good
_CLIP_FPS = 5


@dataclass(frozen=True)
class Job:
    setting: str
    seed: int
    mishap: Mishap | None = None
    blank: bool = False
    clips: Path | None = None
    """Where to film it, if it fails."""

    def __post_init__(self) -> None:
        if self.setting not in SETTINGS:
            raise SevodError(f"The simulator has no setting {self.setting!r:.60}. {suggest(self.setting, SETTINGS)}")

    @property
    def scene(self) -> Scene:
        return replace(SETTINGS[self.setting], seed=self.seed, mishap=self.mishap)


class _Blindfolded:
    def __init__(self, policy: Policy) -> None:
        self._policy, self.runtime, self.close = policy, policy.runtime, policy.close

    def predict(self, observation: Observation) -> Joints:
        blank = {camera: np.zeros_like(image) for camera, image in observation.images.items()}
        return self._policy.predict(replace(observation, images=blank))


def run_trial(rig: Rig, job: Job) -> Trial:
    if job.blank and not isinstance(rig.policy, _Blindfolded):
        rig.policy = _Blindfolded(rig.policy)
    trial, shots = _play(rig, job, lambda _: None), list[Image]()
    if not (trial.failure and job.clips):
        return trial

    def film(run: Lockstep) -> None:
        if len(shots) <= run.now * _CLIP_FPS:
            overlay, cameras = rig.setup.settings.overlay, rig.setup.robot.policy_cameras
            shots.append(clips.side_by_side([apply_overlay(*run.masked(camera), overlay) for camera in cameras]))

    # Filming costs more than the trial, and a scene plays out the same every time.
    _play(rig, job, film)
    clips.save(shots, _CLIP_FPS, job.clips / trial.clip)
    return trial


def _play(rig: Rig, job: Job, watch: Callable[[Lockstep], None]) -> Trial:
    """Drive up to the scene's first object and leave the rest to the cycle.

    With no target there, the robot is also told to grasp at the decoy, so that the gate is tried and not only
    the trigger.
    """
    scene, grasps, why = job.scene, [], "the trigger never fired"
    passing = false_triggers = 0
    began = ended = None
    with Lockstep(rig, scene) as run:
        cycle = run.cycle
        cycle.navigate()
        for events in run.run(_LONGEST):
            watch(run)
            truth = run.world.truth()
            for event in events:
                if event.name in ("verdict", "no_grasp"):
                    ended, why = run.now, event.fields["why"]
                if event.name == "verdict":
                    grasps.append({"verdict": event.fields["verdict"], "truth": truth.outcome})
                elif event.fields.get("state") == State.STOP:
                    began = began or run.now
                elif event.fields.get("state") == State.GRASP:
                    false_triggers += not truth.target_in_reach
            if cycle.state is State.NAVIGATE and truth.arrived:
                passing += 1
                if ended or passing > _OVERSHOOT * rig.setup.settings.fps:
                    break
                if not scene.target:
                    cycle.grasp()
            elif cycle.state in (State.IDLE, State.FAULT):
                break
        return Trial(
            setting=job.setting,
            seed=job.seed,
            target=scene.target,
            mishap=job.mishap,
            success=run.world.truth().placed > 0,
            false_triggers=false_triggers,
            grasps=grasps,
            why=why,
            seconds=round(ended - began, 2) if began and ended else None,
        )
