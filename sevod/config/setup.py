"""A checked config: everything that is needed to run one robot."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from pydantic import Field

from sevod.api import (
    ArmDriver,
    ButtonDriver,
    CameraContract,
    CameraDriver,
    ChassisDriver,
    Contract,
    DetectorDriver,
    Driver,
    LeaderDriver,
    LightDriver,
    Model,
    PolicyDriver,
    Robot,
    SevodError,
    Simulator,
)
from sevod.config.source import suggest
from sevod.core.settings import Settings, Zones
from sevod.core.terms import Kit


class SimSettings(Model):
    setting: Literal["train", "similar", "extreme"] = "similar"
    seed: int = Field(0, ge=0)


@dataclass(frozen=True)
class Setup:
    robot: Robot
    """With the config's zones, rest pose and keep-out boxes, and the arm's calibrated ranges, already in place."""
    settings: Settings
    cameras: Mapping[str, CameraDriver]
    light: LightDriver
    chassis: ChassisDriver
    arm: ArmDriver
    leader: LeaderDriver | None
    estop: ButtonDriver | None
    detector: DetectorDriver
    policy: PolicyDriver | None
    simulator: Simulator | None
    """Set when any device is a simulated twin."""
    sim: SimSettings
    policy_named: bool = False
    """By the user, and not by the simulator."""

    def drivers(self) -> dict[str, Driver[Any]]:
        """By the name that `sevoctl status` shows."""
        others = {
            kind: getattr(self, kind) for kind in ("light", "chassis", "arm", "leader", "estop", "detector", "policy")
        }
        return {**self.cameras, **{kind: driver for kind, driver in others.items() if driver}}

    def warnings(self) -> list[tuple[str, str]]:
        return [(name, text) for name, driver in self.drivers().items() for text in driver.warnings()]

    def with_zones(self, zones: Zones) -> Self:
        for name in zones.reach.keys() - set(self.robot.policy_cameras):
            raise SevodError(f"{name!r:.60} is not a policy camera. {suggest(name, self.robot.policy_cameras)}")
        trigger, reach = zones.trigger or self.robot.trigger_zone, {**self.robot.reach_zones, **zones.reach}
        return replace(self, robot=replace(self.robot, trigger_zone=trigger, reach_zones=reach))

    def misfit(self, policy: PolicyDriver) -> str | None:
        lines = "".join(f"\n  {line}" for line in policy.contract().mismatches(self.contract()))
        advice = "Set the robot up as it was for the recordings, or train on new ones."
        return f"its contract does not fit this robot:{lines}\n{advice}" if lines else None

    def kit(self) -> Kit:
        return Kit(self.detector.target, self.detector.grasp_confidence, self.policy is not None, self.chassis.obeys)

    def contract(self) -> Contract:
        """How this robot observes today."""
        cameras = {name: self.cameras[name] for name in self.robot.policy_cameras}
        return Contract(
            robot=self.robot.name,
            cameras={
                name: CameraContract(size=(camera.width, camera.height), settings=camera.settings())
                for name, camera in cameras.items()
            },
            detector=self.detector.contract(),
            overlay=self.settings.overlay,
            led=self.settings.led,
            joint_units="degrees",
            joint_ranges={joint.name: joint.range for joint in self.robot.arm.joints},
            rest_pose=self.robot.arm.rest,
            fps=self.settings.fps,
            task=self.robot.task,
        )
