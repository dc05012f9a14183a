"""The state machine: reports, looks, faults and commands go in; leases and events come out."""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sevod.api import Joints, Robot
from sevod.core import chunks
from sevod.core.gate import Gate, Look
from sevod.core.grasp import Ending, Grasp
from sevod.core.messages import ArmMode, Chunk, Order, Report
from sevod.core.settings import Settings
from sevod.core.stillness import Stillness
from sevod.core.take import Phase, Take
from sevod.core.terms import ESTOP, Event, Kit, Refused, Request, State
from sevod.core.trigger import Trigger
from sevod.core.unattended import Shift
from sevod.core.verdict import Verdict

LEASE = 0.15
LOOK_PERIOD = 0.1
"""The gate needs about ten looks a second from each camera that it watches."""
_RELEASED = "the arm was released"
_RELEASE_WITHIN = 1.0
_NEEDED_TO_PARK = ("arm", "chassis", "motion")
_FOLDED = (State.IDLE, State.NAVIGATE, State.STOP, State.DETECT)
_ATTEMPT = (State.STOP, State.DETECT, State.GRASP)


class Cycle:
    def __init__(self, robot: Robot, settings: Settings, kit: Kit, run: str) -> None:
        """`run` starts each grasp's id, to tell it from those of other runs."""
        self._robot, self._settings, self._timing = robot, settings, settings.timing
        self._kit, self._target, self._run = kit, kit.target, run
        self.state, self.why = State.STARTING, "opening devices and loading models"
        self.latch: str | None = None
        """The first cause of a fault that only `reset` clears."""
        self.faults: dict[str, str] = {}
        """By source. Each clears by itself."""
        self.report: Report | None = None
        self.grasp_id: str | None = None
        self._grasp: Grasp | None = None
        self._take: Take | None = None
        self._busy: str | None = None
        self.counts: Counter[str] = Counter()
        self.patience = 0.5
        """How old a look may be and still count. Set it from the detector's measured speed."""
        self.shift, self.stillness = Shift(settings.unattended), Stillness()
        self.events: list[Event] = []
        """For the caller to take."""
        self._now = self._entered = 0.0
        self._still_since = math.inf
        self._epoch = self._attempts = self._tries = self._problems_seen = self._lead = 0
        self._roaming, self._armed = settings.autostart, True
        self._ready = self._started = self._closing = False
        self._limp_until = -math.inf
        self._trigger, self._gate = self._new_trigger(), self._new_gate()

    # Commands

    def navigate(self) -> None:
        self._require("navigate", (*_FOLDED, State.GRASP), policy=True)
        self._roaming, self.shift = True, Shift(self._settings.unattended)
        self._emit("shift")
        if self.state is State.IDLE:
            self._enter(State.NAVIGATE, "told to navigate")

    def grasp(self) -> str:
        """Start one attempt, or join the one under way, and go idle after it. Gives the attempt's id."""
        self._require("grasp", (*_FOLDED, State.GRASP), policy=True)
        self._roaming = False
        if self.state not in _ATTEMPT:
            self._begin_attempt("told to grasp")
        assert self.grasp_id
        return self.grasp_id

    def teleop(self) -> None:
        self._require("teleoperate", (State.IDLE,))
        # The cameras need time to be sure; odometry does not.
        needed = 0 if self.report and self.report.odometry else self._timing.settle
        if self._now - self._still_since < needed:
            raise Refused("Cannot teleoperate until the base has settled. Try again in a moment.")
        self._enter(State.TELEOP, "following the leader")

    def demonstrate(self, null: bool) -> Take:
        """Teleoperate for one episode, then park."""
        self.teleop()
        self._take = Take(self._robot, self._settings, self._target, null, self._now)
        return self._take

    def stop(self, why: str = "told to stop") -> None:
        self._roaming = False
        self.counts["stops"] += 1
        self._conclude(Verdict.ABORTED, why)
        if self.state in (State.GRASP, State.TELEOP):
            self._enter(State.PARK, why)
        elif self.state in (State.NAVIGATE, State.STOP, State.DETECT):
            self._enter(State.IDLE, why)

    def estop(self) -> None:
        self.latch = ESTOP
        self.fail(ESTOP)

    def reset(self) -> None:
        self._started |= self.latch is not None
        self.latch, self._limp_until = None, -math.inf

    def release(self) -> None:
        self._require("release the arm", (State.IDLE, State.FAULT))
        if lost := self.faults.get("arm") or self.faults.get("motion"):
            raise Refused(f"Cannot release an arm that does not answer ({lost}). Support it and cut its power.")
        # Now or never: later, nobody may be supporting it.
        self._limp_until = self._now + _RELEASE_WITHIN
        self.fail(_RELEASED)

    def close(self) -> None:
        """Park if that is allowed, then be `finished`."""
        self.stop("shutting down")
        self._closing = True

    # What the robot tells it

    def refit(self, robot: Robot, kit: Kit) -> None:
        """Other zones or another policy."""
        self._robot, self._kit = robot, kit

    @contextmanager
    def kept_idle(self, why: str) -> Iterator[None]:
        """From `idle` or `fault`: refuse to start anything meanwhile."""
        self._busy, self._roaming = why, False
        try:
            yield
        finally:
            self._busy = None

    def ready(self) -> None:
        self._ready = True

    def fail(self, cause: str) -> None:
        """Freeze until `reset`."""
        self.latch, self._roaming = self.latch or cause, False
        self._fault(self._cause() or cause)

    def set_fault(self, source: str, cause: str | None) -> None:
        if cause is None:
            self.faults.pop(source, None)
        else:
            # Whoever mends a cable has their hands on the arm; it must not start parking by itself.
            if source in _NEEDED_TO_PARK and source not in self.faults and self.report and not self.report.at_rest:
                self.fail(f"{source}: {cause}")
            self.faults[source] = cause

    def hear(self, report: Report) -> None:
        self.report = report
        self._still_since = math.inf if report.base_moving else min(self._still_since, report.time)
        if report.problems > self._problems_seen:
            self.fail(report.problem)
        self._problems_seen = report.problems
        self.shift.measure(report)
        if self.state in (State.DETECT, State.GRASP) and report.base_moving:
            self._disturbed()
        if self._grasp and report.epoch == self._epoch:
            self._grasp.judge.follow(report)

    def see(self, look: Look) -> None:
        if gate := self._confirming:
            gate.add(look.sure(self._target, self._kit.grasp_confidence))
        elif self._grasp:
            self._grasp.judge.add(look)
        elif self._take:
            self._take.see(look)
        elif self.state is State.NAVIGATE:
            self._trigger.gate.add(look)

    def answer(self, request: Request, goals: Joints, now: float) -> Chunk:
        self._lead = chunks.lead(now - request.time, self._settings.fps, len(goals))
        if self._grasp and request.epoch == self._epoch:
            self._grasp.start.answer(now)
        return Chunk(request.epoch, request.step, goals)

    # What it asks of the robot

    @property
    def watched(self) -> tuple[str, ...]:
        """The cameras whose looks it needs now."""
        if self.state is State.NAVIGATE:
            return (self._robot.trigger_camera,)
        waiting = self._take and self._take.phase is Phase.WAITING
        if waiting or self._confirming or (self._grasp and self._grasp.judge.returned):
            return tuple(self._robot.reach_zones)
        return ()

    @property
    def working(self) -> bool:
        """What the cameras see now is for a policy, or for a recording."""
        return self.state in (State.NAVIGATE, *_ATTEMPT) or self._take is not None

    @property
    def finished(self) -> bool:
        return self._closing and (self.state in (State.STARTING, State.IDLE) or bool(self._cause()))

    def request(self) -> Request | None:
        """Given once for each chunk that it needs."""
        grasp, report = self._grasp, self.report
        if grasp and report and report.epoch == self._epoch and grasp.asks(report, self._lead, self._now):
            return Request(self._epoch, report.step, report.joints, self._now)
        return None

    def tick(self, now: float) -> Order:
        self._now = now
        if cause := self._cause():
            self._fault(cause)
        elif self.state is State.FAULT and not (self._ready and self._started):
            self._enter(State.STARTING, "the fault cleared")
        elif self.report and self._ready:
            self._advance(self.report)
        if drive := self.state is State.NAVIGATE and self._trigger.may_drive(now, self.patience):
            self._still_since = math.inf
        seen_moving = self.stillness.moving(settled=self.state in (State.DETECT, State.GRASP, State.TELEOP, State.PARK))
        return Order(now + LEASE, self._epoch, drive, self._arm_mode(), self._problems_seen, seen_moving)

    # Transitions

    def _advance(self, report: Report) -> None:
        if self.state in _FOLDED and not report.at_rest:
            self.fail("the arm is away from rest")
            return
        match self.state:
            case State.STARTING if not report.at_rest:
                self.fail("the arm was away from rest at the start")
            case State.STARTING:
                self._started = True
                self._carry_on("ready")
            case State.FAULT:
                self._roaming &= self._settings.auto_resume
                self._enter(State.IDLE if report.at_rest and not report.holding else State.PARK, "the fault cleared")
            case State.IDLE if self._roaming:
                self._carry_on("resuming")
            case State.NAVIGATE if self.shift.over:
                self._carry_on("")
            case State.NAVIGATE if self._trigger.fires(self._now, self.patience):
                self._begin_attempt(f"a {self._target} is ahead")
            case State.STOP:
                self._stopping()
            case State.DETECT:
                self._detecting()
            case State.GRASP if self._grasp and report.epoch == self._epoch:
                if ending := self._grasp.advance(report, self._now, self.patience):
                    self._end_grasp(ending)
            case State.TELEOP if self._take and report.epoch == self._epoch:
                self._take.advance(report, self._now, self.patience)
                self.why = self._take.why
                if self._take.phase is Phase.OVER:
                    self._enter(State.PARK, self.why)
            case State.PARK if report.epoch == self._epoch and report.parked:
                self._carry_on("parked")
            case State.PARK if self._now - self._entered > self._timing.park_timeout:
                self.fail("the arm could not be parked")

    def _stopping(self) -> None:
        if self._now - self._still_since >= self._timing.settle:
            self._gate = self._new_gate()
            self._enter(State.DETECT, f"confirming the {self._target}")
        elif self._now - self._entered > self._timing.settle + self._timing.stop_timeout:
            if self._kit.base_obeys:
                self.fail("the base did not stop")
            else:
                self._give_up("the cart was not stopped")

    def _disturbed(self) -> None:
        if self._kit.base_obeys or self.state is State.GRASP:
            self.fail("the base moved after it had stopped")
        else:
            self._give_up("the cart was pushed on")

    def _give_up(self, why: str) -> None:
        self._conclude(None, why)
        self._tries = self._settings.tries
        self._carry_on(f"no {self._target} was confirmed")

    def _detecting(self) -> None:
        fresh = self._gate.age(self._now) <= self.patience
        if self._gate.open and fresh:
            self.counts["attempted"] += 1
            self._tries += 1
            self._enter(State.GRASP, f"the {self._target} is confirmed")
            self._grasp = Grasp(self._robot, self._settings, self._target, self._gate)
        elif self._gate.overdue(self._now, self._timing.detect_timeout, self.patience):
            if fresh:
                self._give_up(self._gate.objection)
            else:
                self._fault("detector: too late to confirm anything")
        else:
            self.why = self._gate.objection or self.why

    def _end_grasp(self, ending: Ending) -> None:
        self._conclude(ending.verdict, ending.why)
        if ending.parked:
            self._tries = self._settings.tries if ending.verdict is Verdict.PLACED else self._tries
            self._carry_on(ending.verdict.value)
        else:
            self._enter(State.PARK, ending.why)

    def _carry_on(self, why: str) -> None:
        """From rest: try again, drive on, or wait."""
        if not (self._roaming and self._kit.has_policy) or self.shift.over:
            why = (self._roaming and self.shift.over) or why
            self._roaming = False
            self._enter(State.IDLE, why)
        elif 0 < self._tries < self._settings.tries:
            self._begin_attempt(f"{why}; trying again")
        else:
            self._armed, self._tries = not self._tries, 0
            self._enter(State.NAVIGATE, why)

    def _begin_attempt(self, why: str) -> None:
        self._attempts += 1
        self.grasp_id = f"{self._run}-{self._attempts}"
        self._enter(State.STOP, why)

    def _conclude(self, verdict: Verdict | None, why: str) -> None:
        """End the attempt under way, if any. It has a verdict only if the arm was given to the policy."""
        if self.grasp_id is None:
            return
        if self.state is State.GRASP and verdict:
            self.counts[verdict.value] += 1
            self.shift.note(verdict)
            self._emit("verdict", verdict=verdict.value, why=why)
        else:
            self._emit("no_grasp", why=why)
        self.grasp_id = None

    def _cause(self) -> str | None:
        if self.latch:
            return f"{self.latch}; run `sevoctl reset` when it is safe"
        relevant = (item for item in self.faults.items() if not self._closing or item[0] in _NEEDED_TO_PARK)
        return next((f"{source}: {cause}" for source, cause in relevant), None)

    def _fault(self, why: str) -> None:
        self._conclude(Verdict.ABORTED, why)
        if self.state is not State.FAULT or why != self.why:
            self.counts["faults"] += self.state is not State.FAULT
            self._enter(State.FAULT, why)

    def _enter(self, state: State, why: str) -> None:
        previous, self.state, self.why = self.state, state, why
        self._entered = self._now
        self._epoch += 1
        if self._take:
            self._take.spoil(why, self._now)
        self._take = self._grasp = None
        if state is State.NAVIGATE:
            self._trigger = self._new_trigger()
        elif state is State.IDLE and not self._roaming:
            self._tries, self._armed = 0, True
        self._emit("state", state=state.value, previous=previous.value, why=why)

    def _emit(self, name: str, **fields: Any) -> None:
        self.events.append(Event(name, fields | ({"grasp": self.grasp_id} if self.grasp_id else {})))

    def _require(self, action: str, states: tuple[State, ...], policy: bool = False) -> None:
        if self._closing or self._busy:
            raise Refused(f"Cannot {action}: {self._busy or 'sevod is shutting down'}.")
        if policy and not self._kit.has_policy:
            raise Refused(f"Cannot {action} without a policy. Add a [policy] table, or see `sevoctl policy`.")
        if self.state not in states:
            raise Refused(f"Cannot {action} in the state {self.state} ({self.why}). It needs: {', '.join(states)}.")

    def _new_trigger(self) -> Trigger:
        return Trigger(self._robot, self._target, self._timing.trigger, self._now, self._armed)

    def _new_gate(self) -> Gate:
        return Gate(self._robot.reach_zones, self._target, self._timing.confirm, self._now, steady=True)

    @property
    def _confirming(self) -> Gate | None:
        if self._grasp:
            return self._grasp.start.gate
        return self._gate if self.state is State.DETECT else None

    def _arm_mode(self) -> ArmMode:
        if self._now < self._limp_until:
            return ArmMode.RELEASE
        if self._closing and self.state in (*_FOLDED, State.FAULT) and self.latch != ESTOP:
            return ArmMode.SLEEP
        if self.state in _FOLDED:
            return ArmMode.REST
        if activity := self._grasp or self._take:
            return activity.arm
        return {State.TELEOP: ArmMode.LEADER, State.PARK: ArmMode.PARK}.get(self.state, ArmMode.FREEZE)
