"""A policy that comes and goes, as one on another computer does."""

import time
from pathlib import Path

import anyio

from sevod.api import Context
from sevod.config.load import load_setup
from sevod.daemon.links.models import ModelLink
from sevod.daemon.supervisor import Supervisor
from sevod_models.remote.plugin import Remote
from tests.support.serving import free_address


def serve_at_the_speed_in(connection, _, file):
    connection.send(("", delay := float(file.read_text())))
    while float(file.read_text()) == delay:
        if connection.recv() is not None:
            time.sleep(delay)
        connection.send("goals")


async def opened(link, errors):
    while not (link.meter.opened and link.meter.errors >= errors):
        await anyio.sleep(0.02)


async def test_a_model_that_comes_back_slower_gets_a_longer_deadline(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[3]))
    monkeypatch.setattr("sevod.daemon.links.link._DEADLINE", 1.0)
    (speed := tmp_path / "seconds").write_text("0")
    link = ModelLink("policy", 1, serve_at_the_speed_in, speed)
    async with anyio.create_task_group() as tasks:
        tasks.start_soon(link.keep)
        with anyio.fail_after(60):
            await opened(link, errors=0)
            assert [await link.infer({}) for _ in range(3)] == ["goals"] * 3
            (slower := tmp_path / "slower").write_text("1.3")
            slower.replace(speed)
            await opened(link, errors=1)
            assert await link.infer({}) == "goals"
        tasks.cancel_scope.cancel()


async def test_a_policy_whose_server_is_away_has_its_problem_before_it_is_switched_to(tmp_path):
    setup = load_setup(None, sim=True)
    supervisor = Supervisor(setup, Context("", tmp_path))
    async with (
        anyio.create_task_group() as supervisor._tasks,
        supervisor.trying(Remote(checkpoint=setup.policy.checkpoint, server=free_address())) as link,
    ):
        assert "nothing answers" in link.meter.problem
