"""From a checked set-up to a running daemon, and back."""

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

from sevod import paths
from sevod.api import Context
from sevod.config.plugins import Plugin
from sevod.config.setup import Setup
from sevod.control.listener import listening
from sevod.control.server import serve
from sevod.daemon.commands import Commands
from sevod.daemon.health import describe
from sevod.daemon.journal import Journal
from sevod.daemon.latch import Latch
from sevod.daemon.logs import logging
from sevod.daemon.readers import reading
from sevod.daemon.supervisor import Supervisor
from sevod.errors import SevodError

log = structlog.get_logger()


def run(setup: Setup, plugins: Sequence[Plugin], socket_path: Path, state_dir: Path, log_level: str) -> int:
    """Gives the exit status."""
    with ExitStack() as stack:
        listener, latch = stack.enter_context(listening(socket_path)), Latch(state_dir)
        logs = stack.enter_context(logging(log_level))
        address = (
            Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="sevod-"))) / "sim" if setup.simulator else None
        )
        # One core stays free for the motion loop, the cameras and the supervisor.
        context = Context("", paths.cache_dir(), max(1, len(os.sched_getaffinity(0)) - 1), address)
        log.info("starting", robot=setup.robot.name, simulated=address is not None, socket=str(socket_path))
        for plugin in plugins:
            if plugin.error:
                log.warning("plugin_failed", plugin=plugin.name, why=plugin.error)
        status = 1
        try:
            anyio.run(_main, setup, context, plugins, listener, latch, logs)
            log.info("stopped")
            status = 0
        except* SevodError as errors:
            log.error("stopped", why=describe(errors))
        except* Exception:
            log.exception("crashed")
        return status


async def _main(
    setup: Setup, context: Context, plugins: Sequence[Plugin], listener: socket.socket, latch: Latch, logs: Journal
) -> None:
    async def close_on_signal() -> None:
        # A second signal does not cut parking short; `sevoctl estop` does.
        async for number in signals:
            log.info("signal", name=signal.Signals(number).name)
            supervisor.cycle.close()

    supervisor = Supervisor(setup, context)
    if latch.is_set():
        supervisor.cycle.estop()
    with ExitStack() as stack:
        signals = stack.enter_context(anyio.open_signal_receiver(signal.SIGINT, signal.SIGTERM, signal.SIGHUP))
        for plugin in plugins:
            for observer in plugin.observers:
                stack.enter_context(reading(supervisor.events, observer, partial(_observer_failed, plugin.name)))
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(close_on_signal)
            tasks.start_soon(serve, listener, Commands(supervisor, latch, logs, plugins).methods())
            await supervisor.run()
            tasks.cancel_scope.cancel()


def _observer_failed(plugin: str, error: Exception) -> None:
    log.warning("observer_failed", plugin=plugin, why=describe(error))
