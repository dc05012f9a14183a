"""One simulated trial, scored against the simulator's truth."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from sevod.api import Joints, Observation, Policy, Scene
from sevod.core.terms import State
from sevod.evaluation.lockstep import Lockstep, Rig

_LONGEST = 120.0
_OVERSHOOT = 1.0  # seconds of driving on past the target, after which it has been missed for good


@dataclass
class Trial:
    seed: int
    mishap: str | None
    success: bool = False
    false_triggers: int = 0
    grasps: list[dict[str, str]] = field(default_factory=list)
    """For each, the daemon's `verdict` and the simulator's `truth`."""
    why: str = "the trigger never fired"


class _Blindfolded:
    def __init__(self, policy: Policy) -> None:
        self._policy, self.runtime, self.close = policy, policy.runtime, policy.close

    def predict(self, observation: Observation) -> Joints:
        blank = {camera: np.zeros_like(image) for camera, image in observation.images.items()}
        return self._policy.predict(replace(observation, images=blank))


def run_trial(rig: Rig, scene: Scene, blank: bool = False) -> Trial:
    """Drive up to the scene's first object and leave the rest to the cycle.

    With no target there, the robot is also told to grasp at the decoy, so that the gate is tried and not only
    the trigger.
    """
    if blank and not isinstance(rig.policy, _Blindfolded):
        rig.policy = _Blindfolded(rig.policy)
    trial, passing = Trial(scene.seed, scene.mishap), 0
    with Lockstep(rig, scene) as run:
        cycle, attempted = run.cycle, False
        cycle.navigate()
        for events in run.run(_LONGEST):
            truth = run.world.truth()
            for event in events:
                if event.name in ("verdict", "no_grasp"):
                    attempted, trial.why = True, event.fields["why"]
                if event.name == "verdict":
                    trial.grasps.append({"verdict": event.fields["verdict"], "truth": truth.outcome})
                elif event.fields.get("state") == State.GRASP:
                    trial.false_triggers += not truth.target_in_reach
            if cycle.state is State.NAVIGATE and truth.arrived:
                passing += 1
                if attempted or passing > _OVERSHOOT * rig.setup.settings.fps:
                    break
                if not scene.target:
                    cycle.grasp()
            elif cycle.state in (State.IDLE, State.FAULT):
                break
        trial.success = run.world.truth().placed > 0
    return trial


def summarize(trials: Sequence[Trial]) -> dict[str, Any]:
    # Only first grasps: after a drop the truth stays `dropped`, whatever a second try does.
    firsts = [trial.grasps[0] for trial in trials if trial.grasps]
    return {
        "simulated": True,
        "trials": len(trials),
        "successes": sum(trial.success for trial in trials),
        "first_try": sum(grasp["truth"] == "placed" for grasp in firsts),
        "false_triggers": sum(trial.false_triggers for trial in trials),
        "grasps": len(firsts),
        "truths": dict(Counter(grasp["truth"] for grasp in firsts)),
        "verdicts_right": sum(grasp["verdict"] == grasp["truth"] for grasp in firsts),
    }
