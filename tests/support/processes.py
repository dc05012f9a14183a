"""The real sevod and sevoctl, as processes."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from unittest import mock

import psutil

from sevod.client import Client, NotRunning
from sevod.errors import SevodError

BIN = Path(sys.executable).parent


def run(command, *arguments, scripts=BIN, tracebacks=False, **options):
    done = subprocess.run(
        [scripts / command, *map(str, arguments)], capture_output=True, text=True, timeout=400, **options
    )
    assert tracebacks or "Traceback" not in done.stderr, done.stderr
    return done


def sevoctl(*arguments, **options):
    """The JSON result of a command that must succeed."""
    done = run("sevoctl", *arguments, "--json", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout)


def here(*arguments, fails=False):
    """sevoctl in this process, which has paid for torch's import already. Gives its result, or its error."""
    from typer.testing import CliRunner

    from sevod.cli.app import app

    with mock.patch.dict(os.environ):
        done = CliRunner().invoke(app, [*map(str, arguments), "--json"], catch_exceptions=fails)
    if fails:
        assert isinstance(done.exception, SevodError), (done.exception, done.output)
        return str(done.exception)
    assert done.exit_code == 0, done.output
    return json.loads(done.stdout)


def wait_for(condition, seconds=90, describe=lambda: ""):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"timed out: {describe()}"
        time.sleep(0.03)
    return result


class Daemon:
    def __init__(self, folder, *arguments, scripts=BIN, env=None, **identity):
        self.socket, self._log = folder / "sock", folder / f"log-{time.monotonic_ns()}"
        self.client = Client(self.socket)
        self.command = [
            scripts / "sevod",
            *map(str, arguments),
            "--socket",
            self.socket,
            "--state-dir",
            folder / "state",
        ]
        with self._log.open("w") as log:
            options = {"stdin": subprocess.DEVNULL, "stderr": log, "cwd": folder, "start_new_session": True}
            self.process = subprocess.Popen(self.command, env=os.environ | (env or {}), **options, **identity)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def log(self):
        return [json.loads(line) for line in self._log.read_text().splitlines()]

    def _last_lines(self):
        return "\n".join(self._log.read_text().splitlines()[-6:])

    def until(self, condition, seconds=120):
        """A state's name, or a test of the status."""

        def reached():
            assert self.process.poll() is None, self._last_lines()
            with suppress(NotRunning):
                status = self.client.status()
                return status if (condition(status) if callable(condition) else status["state"] == condition) else None

        return wait_for(reached, seconds, self._last_lines)

    def children(self):
        return {child.cmdline()[-1]: child for child in psutil.Process(self.process.pid).children()}

    def interrupt(self):
        """Ctrl-C, which a terminal sends to the whole group."""
        os.killpg(self.process.pid, signal.SIGINT)
        return self.process.wait(60)
