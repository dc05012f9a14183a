"""Every tunable of the core. These are the config file's tables; times are in seconds."""

from typing import Annotated

from pydantic import Field

from sevod.api import Box, Model, Overlay

Seconds = Annotated[float, Field(gt=0, le=3600)]
Fraction = Annotated[float, Field(ge=0, le=1)]
Polygon = Annotated[tuple[tuple[Fraction, Fraction], ...], Field(min_length=3, max_length=64)]


class Timing(Model):
    trigger: Seconds = 0.3
    """How long a target must stay in the trigger zone."""
    settle: Seconds = 2.0
    """How long the base must be still."""
    confirm: Seconds = 1.0
    """How long the policy cameras must show the target in reach."""
    stop_timeout: Seconds = 5.0
    """Beyond `settle`."""
    detect_timeout: Seconds = 4.0
    """Beyond `confirm`."""
    grasp_timeout: Seconds = 30.0
    """Not counting the time that the arm spends waiting for the policy."""
    park_timeout: Seconds = 20.0


class Limits(Model):
    speed: float = Field(150.0, gt=0, le=360)
    """Degrees a second for any joint; percent a second for the gripper."""
    floor: float = Field(0.005, ge=-2, le=2)
    """The lowest height that the arm may reach, in metres."""
    keep_out: tuple[Box, ...] = ()
    """In addition to the robot's own."""
    stall_error: float = Field(20.0, gt=0, le=90)
    """A joint this many degrees from its goal for `stall_time` stops pushing."""
    stall_time: Seconds = 0.5
    temperature: float = Field(65.0, gt=0, le=100)
    rest_tolerance: float = Field(8.0, gt=0, le=30)


class Zones(Model):
    """Replacements for the robot's own zones."""

    trigger: Polygon | None = None
    reach: dict[str, Polygon] = Field(default_factory=dict)


class Body(Model):
    """The cart's own dimensions, in place of the robot's nominal ones."""

    arm_height: float | None = Field(None, ge=0, le=2)
    reach: Box | None = None
    place: Box | None = None
    cart: Box | None = None
    trigger_range: float | None = Field(None, gt=0, le=5)


class Unattended(Model):
    failures: int = Field(5, ge=1)
    capacity: int | None = Field(None, ge=1)
    low_voltage: float | None = Field(None, gt=0, le=60)
    led_off_after: Seconds = 300.0


class Incidents(Model):
    seconds: float = Field(30.0, ge=1, le=300)
    quota_mb: int = Field(500, ge=0)
    """0 switches the recorder off."""


class Settings(Model):
    autostart: bool = False
    auto_resume: bool = False
    tries: int = Field(2, ge=1, le=100)
    """Grasps at one stop before driving on."""
    fps: int = Field(30, ge=10, le=100)
    led: bool = True
    wrist_ablation: bool = False
    rest_pose: tuple[float, ...] | None = None
    overlay: Overlay = Overlay()
    timing: Timing = Timing()
    limits: Limits = Limits()
    zones: Zones = Zones()
    body: Body = Body()
    unattended: Unattended = Unattended()
    incidents: Incidents = Incidents()
