"""The last word on what the servos and the base are told, whatever the cycle asks for."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from sevod.api import Arm, ArmReading, Joints, Robot
from sevod.core import park
from sevod.core.chunks import Playlist
from sevod.core.grip import Grip
from sevod.core.limits import Limiter
from sevod.core.messages import ArmMode, Chunk, Order, Report, Tick
from sevod.core.settings import Settings

_MOVING = (ArmMode.POLICY, ArmMode.WAIT, ArmMode.LEADER, ArmMode.HOLD, ArmMode.PARK)
_FRESH = 0.2  # seconds for which a reading of the arm or the base vouches for it
_CAUGHT_UP = 3.0  # degrees


@dataclass(frozen=True)
class ArmCommand:
    goal: Joints | None = None
    torque: bool | None = None

    def send(self, arm: Arm) -> None:
        # The goal goes first, so that torque never comes on towards an old one.
        if self.goal is not None:
            arm.write(self.goal)
        if self.torque is not None:
            arm.torque(self.torque)


class Motion:
    """Call `base_tick` and `arm_tick` once a tick each. Neither waits for the other."""

    def __init__(self, robot: Robot, settings: Settings) -> None:
        self._robot, self._settings, self._limiter = robot, settings, Limiter(robot, settings)
        self._rest = np.array(robot.arm.rest, np.float64)
        self._order = Order(expires=-math.inf)
        self._joints = self._goal = self._rest
        self._grip = Grip()
        self._arm_seen = self._base_seen = -math.inf
        self._strain_began = math.inf
        self._powered = self._base_moving = self._driving = self._pursuing = False
        self._odometry, self._reading = True, ArmReading(self._rest)
        self._complaint: str | None = None
        self.button_pressed = False
        self.gaps = 0
        """How often the arm has had to wait for the policy in mid-grasp."""
        self._problems, self._problem = 0, ""
        self._begin_epoch()

    def attach(self, reading: ArmReading, held_goal: Joints | None) -> None:
        """Take over an arm as it is found. A grip that its servos are keeping is kept."""
        self._powered = held_goal is not None and (reading.torque is None or bool(reading.torque.all()))
        self._joints = self._goal = reading.position
        if held_goal is not None:
            self._goal = np.append(reading.position[:-1], held_goal[-1])

    def obey(self, order: Order) -> None:
        if order.epoch != self._order.epoch:
            self._begin_epoch()
        # The leader may be moved while the arm is held.
        if order.arm is not ArmMode.LEADER:
            self._caught_up = False
        self._order = order

    def enqueue(self, chunk: Chunk) -> None:
        if chunk.epoch == self._order.epoch:
            self._playlist.add(chunk)

    def press(self, pressed: bool) -> None:
        """The emergency-stop button. However brief the press, nothing moves until the cycle has heard of it."""
        if pressed and not self.button_pressed:
            self._raise("the emergency-stop button was pressed")
        self.button_pressed = pressed

    def base_tick(self, now: float, moving: bool | None) -> bool:
        """Whether the base may drive."""
        self._base_seen, self._odometry = now, moving is not None
        self._base_moving = (self._driving or self._order.seen_moving) if moving is None else moving
        folded = self._order.arm is ArmMode.REST and self._at_rest() and now - self._arm_seen < _FRESH
        self._driving = self._order.drive and self._leased(now) and folded
        return self._driving

    def arm_tick(self, now: float, reading: ArmReading, leader: Joints | None = None) -> ArmCommand:
        if not np.isfinite(reading.position).all():
            raise ValueError("the arm reported a position that is not a finite number")
        self._arm_seen, self._joints, self._reading = now, reading.position, reading
        stiff = np.full(len(self._joints), self._powered) if reading.torque is None else reading.torque
        if self._powered and not stiff.all():
            self._powered = False
            self._raise("a servo lost its torque; check the power")
        strained = self._strained(now, reading)
        mode = self._order.arm
        if now < self._order.expires and (mode is ArmMode.RELEASE or (mode is ArmMode.SLEEP and self._may_sleep())):
            self._powered = False
            return ArmCommand(torque=False if stiff.any() else None)
        # A limp joint's goal is where it is; but a gripper that still squeezes keeps its grip.
        if not self._powered:
            self._goal = np.append(self._joints[:-1], (self._goal if stiff[-1] else self._joints)[-1])
        self._grip.update(now, self._joints, self._goal)
        if not self._powered:
            self._powered = self._leased(now) and mode in (ArmMode.REST, *_MOVING)
            return ArmCommand(self._goal, torque=True) if self._powered else ArmCommand()
        if strained or mode not in _MOVING or not self._may_move(now):
            self._playlist.drop()
            # The servos trail their goal, and would go on moving towards it.
            halt, self._pursuing = strained or self._pursuing, False
            if halt:
                self._goal = np.append(self._joints[:-1], self._goal[-1])
            return ArmCommand(self._goal if halt else None)
        wanted = self._wanted(leader)
        if wanted is None:
            self._pursuing &= not self._parked
            return ArmCommand()
        self._goal, self._moved, self._pursuing = self._limiter.limit(self._goal, wanted), True, True
        return ArmCommand(self._goal)

    def latest(self) -> Tick:
        return Tick(self._arm_seen, self._joints, self._goal)

    @property
    def temperatures(self) -> Joints | None:
        return self._reading.temperature

    def report(self) -> Report | None:
        """None until both the arm and the base have been read. Its time is that of the older reading."""
        time = min(self._arm_seen, self._base_seen)
        if time == -math.inf:
            return None
        return Report(
            time=time,
            epoch=self._order.epoch,
            joints=self._joints,
            goal=self._goal,
            at_rest=self._at_rest(),
            parked=self._parked and self._at_rest(),
            with_leader=self._caught_up,
            base_moving=self._base_moving,
            odometry=self._odometry,
            voltage=self._reading.voltage,
            holding=self._grip.holding,
            slipped=self._grip.slipped,
            step=self._playlist.step,
            goals_left=len(self._playlist),
            chunks=self._playlist.chunks,
            problems=self._problems,
            problem=self._problem,
        )

    def _begin_epoch(self) -> None:
        self._playlist, self._starved = Playlist(), True
        self._route: Iterator[Joints] | None = None
        self._waypoint: Joints | None = None
        self._parked: bool = False
        self._moved = self._setting_down = self._caught_up = False

    def _leased(self, now: float) -> bool:
        return now < self._order.expires and self._order.problems_seen == self._problems and not self.button_pressed

    def _at_rest(self) -> bool:
        return bool(np.abs(self._joints - self._rest)[:-1].max() <= self._settings.limits.rest_tolerance)

    def _may_sleep(self) -> bool:
        return self._at_rest() and not self._grip.holding

    def _may_move(self, now: float) -> bool:
        if self._base_moving and self._moved:
            self._moved = False
            self._raise("the base moved while the arm was moving")
        return self._leased(now) and not (self._base_moving or self._driving) and now - self._base_seen < _FRESH

    def _strained(self, now: float, reading: ArmReading) -> bool:
        limits, names = self._settings.limits, [joint.name for joint in self._robot.arm.joints]
        # The gripper is left out: staying far from its goal is how it holds.
        errors = np.abs(self._goal - self._joints)[:-1] * self._powered
        self._strain_began = min(self._strain_began, now) if errors.max() > limits.stall_error else math.inf
        if now - self._strain_began >= limits.stall_time:
            self._raise(f"{names[errors.argmax()]} stayed {errors.max():.0f} degrees from its goal; clear its way")
            return True
        heat = np.zeros(1) if reading.temperature is None else reading.temperature
        hot = (
            f"{names[heat.argmax()]} is at {heat.max():.0f} C; let it cool" if heat.max() > limits.temperature else None
        )
        known, self._complaint = self._complaint, reading.alarm or hot
        # Raised when it begins, and again whenever the robot is asked to carry on in spite of it.
        if self._complaint and (not known or (self._order.arm in (ArmMode.REST, *_MOVING) and self._leased(now))):
            self._raise(self._complaint)
            return True
        return False

    def _raise(self, problem: str) -> None:
        self._problems, self._problem = self._problems + 1, problem

    def _wanted(self, leader: Joints | None) -> Joints | None:
        if self._order.arm is ArmMode.POLICY:
            goal, starved = self._playlist.next(), self._starved
            self._starved = goal is None
            self.gaps += self._starved and not starved
            return goal
        if self._order.arm is ArmMode.PARK:
            return self._parking()
        if leader is None or self._order.arm is not ArmMode.LEADER or not np.isfinite(leader).all():
            return None
        # The leader may be anywhere when teleoperation starts, and has a range of its own.
        leader = self._limiter.in_range(leader)
        self._caught_up |= self._reached(leader)
        return leader if self._caught_up else self._gently(leader)

    def _parking(self) -> Joints | None:
        if self._route is None or (self._grip.holding and not self._setting_down):
            self._setting_down = self._grip.holding
            picked_at = self._grip.picked_at if self._setting_down else None
            self._route, self._waypoint = park.waypoints(self._robot, self._goal, picked_at, self._at_rest()), None
        step = None if self._waypoint is None else self._step_around(self._waypoint)
        # A waypoint that cannot be reached is passed over, but never the one at which a held target is let go.
        if step is None and (self._waypoint is None or not self._grip.holding or self._reached(self._waypoint)):
            self._waypoint = next(self._route, None)
            step = None if self._waypoint is None else self._step_around(self._waypoint)
        self._parked = self._waypoint is None
        return step

    def _step_around(self, waypoint: Joints) -> Joints | None:
        """Straight there or, where the limits block that, by any one joint that can get closer."""
        for joints in (np.ones(len(waypoint)), *np.eye(len(waypoint))):
            step = self._limiter.limit(self._goal, self._gently(self._goal + joints * (waypoint - self._goal)))
            if np.abs(waypoint - step).sum() < np.abs(waypoint - self._goal).sum() - 0.01:
                return step
        return None

    def _reached(self, waypoint: Joints) -> bool:
        return bool(np.abs(waypoint - self._goal).max() < _CAUGHT_UP)

    def _gently(self, pose: Joints) -> Joints:
        way = pose - self._goal
        step = min(park.SPEED, self._settings.limits.speed) / self._settings.fps
        return self._goal + way * step / max(step, float(np.abs(way).max()))
