"""The methods that change what the robot does."""

from collections.abc import Callable
from typing import Any

import anyio
import structlog

from sevod.api import Model
from sevod.client import GraspReply, StateReply
from sevod.control.protocol import Method, NoParams, Stream
from sevod.core.terms import ESTOP, Refused, State
from sevod.daemon.latch import Latch
from sevod.daemon.loan import Loan
from sevod.daemon.supervisor import Supervisor
from sevod.records import Record

_RELAPSE = 0.3  # seconds in which a cause that is still there shows itself again


class ReleaseParams(Model):
    confirm: bool = False


class LedParams(Model):
    on: bool | None = None


class Pilot:
    def __init__(self, supervisor: Supervisor, latch: Latch) -> None:
        self._supervisor, self._cycle, self._setup = supervisor, supervisor.cycle, supervisor.setup
        self._latch, self.loan = latch, Loan()

    def methods(self) -> dict[str, Method]:
        plain = (self.lend, self.navigate, self.stop, self.grasp, self.teleop, self.estop, self.reset)
        return {method.__name__: Method(NoParams, method) for method in plain} | {
            "release": Method(ReleaseParams, self.release),
            "led": Method(LedParams, self.led),
        }

    async def lend(self, _: NoParams) -> Stream:
        """Park and close every device for as long as this connection lasts, then start afresh."""
        if self.loan.asked:
            raise Refused("The devices are already lent out. Wait for the other set-up command to finish.")
        return await self.loan.ask(self._cycle, self._latch.state_dir)

    async def navigate(self, _: NoParams) -> StateReply:
        return self._do(self._cycle.navigate)

    async def stop(self, _: NoParams) -> StateReply:
        self._do(self._cycle.stop)
        return await self._settled()

    async def grasp(self, _: NoParams) -> GraspReply:
        start = self._supervisor.events.end
        self._do(self._cycle.grasp)
        attempt = self._cycle.grasp_id
        async for event in self._supervisor.events.follow(start):
            attempt = attempt or event.get("grasp")
            if event["event"] in ("verdict", "no_grasp") and event["grasp"] == attempt:
                break
        return GraspReply(grasp=event["grasp"], verdict=event.get("verdict"), why=event["why"])

    async def teleop(self, _: NoParams) -> StateReply:
        if self._setup.leader is None:
            raise Refused("Cannot teleoperate without a leader arm. Add a [leader] table to the config.")
        return self._do(self._cycle.teleop)

    async def estop(self, _: NoParams) -> StateReply:
        reply = self._do(self._cycle.estop)
        await self._latch.set(ESTOP)
        return reply

    async def reset(self, _: NoParams) -> StateReply:
        if (vitals := self._supervisor.motion.vitals) and vitals.button:
            raise Refused("The emergency-stop button is pressed, or its wire is broken. Release or mend it first.")
        if self.loan.asked:
            raise Refused("The devices are lent out. Wait for the set-up command to finish.")
        with anyio.CancelScope(shield=True):
            if await self._latch.clear():
                self._do(self._cycle.reset)
        await anyio.sleep(_RELAPSE)
        return await self._settled()

    async def release(self, params: ReleaseParams) -> StateReply:
        if not params.confirm:
            raise Refused("The arm will fall. Support it, then ask again with `confirm` set.")
        return self._do(self._cycle.release)

    async def led(self, params: LedParams) -> Record:
        led = self._supervisor.led
        if params.on not in (None, led.link.on):
            if self._cycle.working:
                raise Refused("The policy needs the LED as it was trained. Run `sevoctl stop` first.")
            await led.choose(not led.link.on)
        return {"on": led.link.on}

    def _do(self, command: Callable[[], Any]) -> StateReply:
        command()
        self._supervisor.tick()
        structlog.get_logger().debug("command", name=command.__name__)
        return self._state()

    def _state(self) -> StateReply:
        return StateReply(state=self._cycle.state.value, why=self._cycle.why)

    async def _settled(self) -> StateReply:
        cycle, deadline = self._cycle, anyio.current_time() + self._setup.settings.timing.stop_timeout
        while cycle.state is State.PARK or (
            cycle.state is State.IDLE and cycle.report and cycle.report.base_moving and anyio.current_time() < deadline
        ):
            await anyio.sleep(0.05)
        return self._state()
