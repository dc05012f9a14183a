"""An incident's frames through today's detector and policy. No device is opened, so nothing can move."""

import numpy as np

from sevod.api import Mask, Observation, SevodError
from sevod.core.overlay import overlap, policy_view
from sevod.evaluation.lockstep import Rig
from sevod.incidents.reading import Incident
from sevod.incidents.writing import CAMERA, POLICY
from sevod.records import Record

# Compressing a frame, or quantizing a model, moves the results by less than this.
_SAME_MASK, _SAME_GOALS = 0.8, 2.0


def replay(incident: Incident, rig: Rig) -> list[Record]:
    """A row for each mask and each chunk that the robot made, with `seconds` up to the incident's end."""
    rows: list[Record] = []
    for camera in incident.cameras:
        for taken in incident.times(CAMERA + camera):
            if (then := incident.mask(camera, taken)) is not None:
                rows.append({"seconds": taken, "what": camera, **_masks(then, rig.mask(incident.frame(camera, taken)))})
    if rig.setup.policy:
        contract = rig.setup.policy.contract()
        for at, thought in incident.topics[POLICY].items():
            if missing := contract.cameras.keys() - thought["frames"].keys():
                raise SevodError(f"Today's policy needs the camera {min(missing)}, and the incident has none.")
            frames = {camera: incident.frame(camera, int(thought["frames"][camera])) for camera in contract.cameras}
            views = {camera: policy_view(frame, rig.mask(frame), contract) for camera, frame in frames.items()}
            now = rig.policy.predict(Observation(views, np.array(list(thought["position"].values())), thought["seed"]))
            steps = min(len(now), len(thought["goals"]))
            errors = np.abs(now[:steps] - thought["goals"][:steps]).mean(axis=0)
            detail = f"{list(thought['position'])[errors.argmax()]} is {errors.max():.1f} away on average"
            rows.append(
                {"seconds": at, "what": "policy", "differs": bool(errors.max() > _SAME_GOALS), "detail": detail}
            )
    end = incident.span[1]
    return [
        row | {"seconds": round((row["seconds"] - end) / 1e9, 2)} for row in sorted(rows, key=lambda r: r["seconds"])
    ]


def _masks(then: Mask, now: Mask) -> Record:
    if then.any() != now.any():
        return {"differs": True, "detail": "the target is now found" if now.any() else "the target is no longer found"}
    shared = overlap(then, now) if then.any() else 1
    return {"differs": shared < _SAME_MASK, "detail": f"the masks overlap by {shared:.0%}"}
