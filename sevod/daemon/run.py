"""From a checked set-up to a running daemon, and back."""

import faulthandler
import os
import signal
import socket
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import anyio
import structlog

from sevod import paths, records
from sevod.api import Context
from sevod.config.amendments import Amendments
from sevod.config.plugins import Plugin
from sevod.config.setup import Setup
from sevod.control.listener import listening
from sevod.control.server import serve
from sevod.core.cycle import Cycle
from sevod.core.terms import ESTOP, Event
from sevod.core.unattended import Shift
from sevod.daemon.blackbox import BlackBox
from sevod.daemon.health import describe
from sevod.daemon.journal import Journal
from sevod.daemon.latch import Latch, latched
from sevod.daemon.logs import logging
from sevod.daemon.methods.amending import Amender
from sevod.daemon.methods.driving import Pilot
from sevod.daemon.methods.recording import Recorder
from sevod.daemon.methods.watching import Watcher
from sevod.daemon.readers import reading
from sevod.daemon.supervisor import Supervisor
from sevod.errors import SevodError
from sevod.records import Record

log = structlog.get_logger()


def run(setup: Setup, plugins: Sequence[Plugin], socket_path: Path, state_dir: Path, log_level: str) -> int | None:
    """Gives the exit status, or None if the daemon should start afresh."""
    # systemd's watchdog sends SIGABRT; this says where each thread was stuck.
    faulthandler.enable()
    with ExitStack() as stack:
        listener, latch = stack.enter_context(listening(socket_path)), Latch(state_dir)
        logs, address = stack.enter_context(logging(log_level, state_dir)), None
        if setup.simulator:
            address = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="sevod-"))) / "sim"
        # One core stays free for the motion loop, the cameras and the supervisor.
        context = Context("", paths.cache_dir(), max(1, len(os.sched_getaffinity(0)) - 1), address)
        for plugin in plugins:
            if plugin.error:
                log.warning("plugin_failed", plugin=plugin.name, why=plugin.error)
        amendments = Amendments(setup, plugins, state_dir)
        setup = amendments.applied()
        if amendments.superseded:
            log.warning("policy_superseded", installed=amendments.superseded, why="[policy] was changed afterwards")
        if amendments.problem:
            log.error("policy_refused", why=amendments.problem)
        for name, text in setup.warnings():
            log.warning("doubtful_config", device=name, why=text)
        status: int | None = 1
        try:
            status = anyio.run(_main, setup, amendments, context, plugins, listener, latch, logs)
        except* SevodError as errors:
            log.error("failed", why=describe(errors))
        except* Exception:
            log.exception("crashed")
        return status


async def _main(
    setup: Setup,
    amendments: Amendments,
    context: Context,
    plugins: Sequence[Plugin],
    listener: socket.socket,
    latch: Latch,
    logs: Journal,
) -> int | None:
    async def close_on_signal() -> None:
        # A second signal does not cut parking short; `sevoctl estop` does.
        async for number in signals:
            log.info("signal", name=signal.Signals(number).name)
            supervisor.notifier.send("STOPPING=1")
            supervisor.cycle.close()
            pilot.loan.cancel()

    def remember(event: Record) -> None:
        if records.belongs_in_history(event):
            records.append(history, event)

    supervisor, history = Supervisor(setup, context), latch.state_dir / records.HISTORY
    for link in supervisor.links:
        # If it cannot load, the daemon must stay up to be told to roll it back.
        link.essential &= not (link.name == "policy" and amendments.policies)
    pilot, blackbox = Pilot(supervisor, latch), BlackBox(supervisor, latch.state_dir)
    # A restart does not empty the basket. The simulator's does: it starts with a new world.
    if not setup.simulator:
        supervisor.cycle.shift = Shift(setup.settings.unattended, records.verdicts_this_shift(records.read(history)))
    if cause := latched(latch.state_dir):
        supervisor.cycle.fail(cause)
    with ExitStack() as stack:
        signals = stack.enter_context(anyio.open_signal_receiver(signal.SIGINT, signal.SIGTERM, signal.SIGHUP))
        for name, observer in [("history", remember), *((p.name, each) for p in plugins for each in p.observers)]:
            stack.enter_context(reading(supervisor.events, observer, partial(_observer_failed, name)))
        about = {"robot": setup.robot.name, "simulated": bool(setup.simulator), "socket": listener.getsockname()}
        supervisor.publish(Event("started", about))
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(close_on_signal)
            tasks.start_soon(_store_latches, supervisor.cycle, latch, bool(setup.simulator))
            tasks.start_soon(blackbox.keep)
            recorder = Recorder(supervisor, latch.state_dir, tasks)
            watcher = Watcher(supervisor, latch.state_dir, logs, plugins, recorder.status)
            parts = (pilot, watcher, recorder, blackbox, Amender(supervisor, amendments))
            tasks.start_soon(serve, listener, {name: each for part in parts for name, each in part.methods().items()})
            await supervisor.run()
            again = await pilot.loan.hand_over(supervisor)
            tasks.cancel_scope.cancel()
        supervisor.publish(Event("stopped", {}))
    return None if again else 0


async def _store_latches(cycle: Cycle, latch: Latch, simulated: bool) -> None:
    while True:
        # A simulated robot's motion faults end with its world.
        if cycle.latch and cycle.latch != latch.kept and (cycle.latch == ESTOP or not simulated):
            try:
                await latch.set(cycle.latch)
            except SevodError as error:
                log.error("latch_failed", why=str(error))
        await anyio.sleep(0.05)


def _observer_failed(plugin: str, error: Exception) -> None:
    log.warning("observer_failed", plugin=plugin, why=describe(error))
