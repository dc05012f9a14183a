"""The reply to `status`."""

import time
from dataclasses import asdict, replace
from typing import cast

from sevod.client import DeviceStatus, MotionStatus, RecordingStatus, Status
from sevod.core.verdict import Verdict
from sevod.daemon.health import Health, Meter
from sevod.daemon.supervisor import Supervisor


def status(supervisor: Supervisor, recording: RecordingStatus | None) -> Status:
    setup, cycle, figures = supervisor.setup, supervisor.cycle, supervisor.motion.figures
    healths = _healths(supervisor)
    names = [joint.name for joint in setup.robot.arm.joints]
    motion, heat = None, figures.temperatures if figures else None
    if figures:
        motion = MotionStatus(
            rate_hz=healths["arm"].rate_hz,
            late_p99_ms=figures.late_p99_ms,
            late_max_ms=figures.late_max_ms,
            gaps=figures.gaps,
        )
    return Status(
        state=cycle.state.value,
        why=cycle.why,
        robot=setup.robot.name,
        simulated=setup.simulator is not None,
        uptime_s=round(time.monotonic() - supervisor.started, 1),
        grasp=cycle.grasp_id,
        grasps={name: cycle.counts[name] for name in ("attempted", *(verdict.value for verdict in Verdict))},
        faults=cycle.counts["faults"],
        led=supervisor.led.link.on,
        joints=dict(zip(names, cycle.report.joints.round(1).tolist(), strict=True)) if cycle.report else {},
        devices={
            name: cast(DeviceStatus, {"type": driver.type, **asdict(healths[name])})
            for name, driver in setup.drivers().items()
        },
        motion=motion,
        temperatures={} if heat is None else dict(zip(names, heat.tolist(), strict=True)),
        views=supervisor.views,
        policy=supervisor.senses.policy_label,
        recording=recording,
    )


def _healths(supervisor: Supervisor) -> dict[str, Health]:
    motion, unopened = supervisor.motion, Meter().health()
    problem = motion.vitals.problems["leader"] if motion.vitals else None
    return {
        **dict.fromkeys(("arm", "chassis", "estop"), unopened),
        "leader": replace(unopened, ok=not problem, detail=problem or "opened for teleop only"),
        **(motion.figures.devices if motion.figures else {}),
        **{link.name: link.meter.health() for link in supervisor.links},
    }
