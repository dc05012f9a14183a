"""A checkpoint's way from the training computer onto the robot, and back off."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from sevod.api import CONTRACT_FILE
from sevod.client import RemoteError
from sevod.config.amendments import Amendments
from sevod.config.load import load_setup
from sevod.config.plugins import load_plugins
from sevod.core.settings import Zones
from tests.support.processes import Daemon, run, sevoctl


def shipped(robot="robot-a"):
    return load_setup(None, True, {"robot": robot}).policy.checkpoint


@pytest.mark.computing
def test_install_checks_copies_switches_survives_a_restart_and_rolls_back(taught, sockets, tmp_path):
    def policy(*arguments):
        return sevoctl("--socket", daemon.socket, "policy", *arguments)

    def refusal(*arguments):
        return run("sevoctl", "policy", *arguments, "--socket", daemon.socket).stderr

    # As `scp -r` without the link would leave it.
    copied = shutil.copytree(
        taught / "run", tmp_path / "my run", ignore=shutil.ignore_patterns("last", "training_state")
    )
    broken = shutil.copytree(shipped(), tmp_path / "broken")
    (broken / "policy.bin").write_text("cut short")
    with Daemon(sockets, "--sim", "--no-autostart") as daemon:
        original = daemon.until("idle")["policy"]
        assert 'robot: the policy was trained with "robot-b", the robot has "robot-a"' in refusal(
            "install", shipped("robot-b")
        )
        assert "could not start" in refusal("install", broken)
        assert "none to roll back" in refusal("rollback")
        daemon.client.navigate()
        assert "must be idle" in refusal("install", copied)
        daemon.client.stop()
        assert (daemon.until("idle")["policy"], [each.name for each in sockets.glob("state/policies/*")]) == (
            original,
            [".inbox"],
        )

        (name,) = policy("install", copied)["installed"]
        shutil.rmtree(copied)
        status = daemon.until("idle")
        assert (status["policy"], status["faults"]) == (str(sockets / "state/policies" / name), 0)
        with pytest.raises(RemoteError, match="pattern"):
            daemon.client.call("policy", {"action": "install", "upload": "../.."})
        assert daemon.interrupt() == 0

    (sockets / "state/policies" / name / "model.safetensors").write_text("damaged since")
    with Daemon(sockets, "--sim", "--no-autostart") as daemon:
        assert daemon.until(lambda status: "cannot load" in status["why"])["policy"].endswith("my_run")
        assert policy("rollback")["running"] == original
        assert daemon.until("idle")["devices"]["policy"]["ok"]
        assert list(daemon.children()).count("policy") == 1


def test_an_installed_policy_that_no_longer_fits_is_refused_and_a_changed_config_wins(tmp_path):
    def amendments(**config):
        return Amendments(load_setup(None, True, config), load_plugins(), tmp_path)

    installed = shutil.copytree(shipped(), tmp_path / "policies/0-mine")
    amendments().store_policies(["0-mine"])
    # As in one run with --policy, which must not make the robot forget its own.
    passing = amendments(policy={"type": "act", "checkpoint": str(shutil.copytree(installed, tmp_path / "policies/1"))})
    passing.store_zones(Zones(trigger=((0, 0), (1, 0), (1, 1))))
    (rolled_back := tmp_path / "policies/2").mkdir()
    assert passing.unused() == [rolled_back]
    assert (amendments().applied().policy.checkpoint, len(amendments().applied().robot.trigger_zone)) == (installed, 3)
    assert amendments(policy={"type": "act", "checkpoint": str(shipped())}).applied().policy.checkpoint == shipped()
    assert (
        len(amendments(zones={"trigger": [[0, 0], [1, 0], [1, 1], [0, 1], [0, 0.5]]}).applied().robot.trigger_zone) == 5
    )

    contract = json.loads((installed / CONTRACT_FILE).read_text())
    (installed / CONTRACT_FILE).write_text(json.dumps(contract | {"led": False}))
    assert (now := amendments()).applied().policy is None
    assert "led: the policy was trained with false" in now.problem


# Python may be installed where only root can read, so each process takes its user on after it has started.
AS_USER = """
import os, sys
import typer, pydantic, sevod.cli.app, sevod.cli.main
import sevod.config.load, sevod.config.plugins, sevod.datasets.removal
import encodings.utf_8_sig, grp, pwd, shutil, tempfile
plugins = sevod.config.plugins.load_plugins()
sevod.config.load.load_plugins = lambda: plugins
from typer.testing import CliRunner
CliRunner().invoke(sevod.cli.app.app, ["policy", "install", "/nowhere"])
os.setgroups([{group}]); os.setgid({user}); os.setuid({user}); os.umask(0o077)
sevod.cli.main.main()
"""
SERVICE, OPERATOR = 64001, 64002


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can act as two other users")
def test_an_operator_installs_from_a_private_home_and_the_service_owns_the_copy(sockets):
    home = shutil.copytree(shipped(), sockets / "home/policy").parent
    for path in (home, *home.rglob("*")):
        os.chown(path, OPERATOR, OPERATOR)
        path.chmod(0o700)
    sockets.chmod(0o755)
    with Daemon(sockets, "--sim", "--no-autostart", group=SERVICE, umask=0o027) as daemon:
        daemon.until("idle")
        command = [
            sys.executable,
            "-c",
            AS_USER.format(user=OPERATOR, group=SERVICE),
            "policy",
            "install",
            home / "policy",
        ]
        done = subprocess.run([*command, "--socket", daemon.socket], capture_output=True, text=True, cwd=sockets)
        assert done.returncode == 0, done.stderr
        files = list((sockets / "state/policies").glob("2*/**/*"))
        assert len(files) >= 5
        assert {(path.stat().st_uid, path.stat().st_gid) for path in files} == {(os.geteuid(), SERVICE)}
        assert not list((sockets / "state/policies/.inbox").iterdir())
