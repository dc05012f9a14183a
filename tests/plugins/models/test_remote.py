"""Against LeRobot's real server, on loopback."""

import json
import shutil
import signal
import subprocess
import time

import numpy as np
import pytest

from sevod.api import Context, Observation, SevodError
from sevod.config.load import load_checkpoint, load_setup
from sevod_models.policies.stock import Stock
from sevod_models.remote.plugin import Remote
from sevod_models.remote.server import _warm_runner
from tests.support.processes import Daemon, run
from tests.support.serving import free_address, serving


@pytest.fixture
def address():
    return free_address()


def certificates(folder, authority=None):
    """As docs/speed.md makes them."""

    def openssl(command):
        subprocess.run(["openssl", *command.split()], cwd=folder, check=True, capture_output=True)

    folder.mkdir()
    new = "req -x509 -newkey rsa:2048 -noenc -days 2"
    openssl(f"{new} -subj /CN=sevod -keyout ca.key -out ca.pem")
    leaf = "-addext basicConstraints=CA:FALSE -addext subjectAltName=IP:127.0.0.1"
    openssl(f"{new} -subj /CN=robot -CA ca.pem -CAkey ca.key {leaf} -keyout key.pem -out cert.pem")
    if authority:  # it trusts the server, but the server has no reason to trust it
        (folder / "ca.pem").write_bytes((authority / "ca.pem").read_bytes())
    return folder


def test_with_certificates_it_gives_the_local_goals_to_its_own_robot_alone(taught, address, tmp_path):
    ours = certificates(tmp_path / "ours")
    stranger, context, random = (
        certificates(tmp_path / "stranger", ours),
        Context("policy", tmp_path),
        np.random.default_rng(0),
    )
    seen = Observation(
        {name: random.integers(0, 256, (96, 128, 3), np.uint8) for name in ("side", "front")}, np.ones(6)
    )
    other = load_setup(None, sim=True).policy.contract().model_copy(update={"led": False})
    other.write(tmp_path)
    with serving(taught / "run", address, "--tls", ours):
        for checkpoint, tls, why in ((taught / "run", stranger, "cannot use"), (tmp_path, ours, "another contract")):
            with pytest.raises(SevodError, match=why):
                Remote(checkpoint=checkpoint, server=address, tls=tls).open(context)
        remote = Remote(checkpoint=taught / "run", server=address, tls=ours).open(context)
        local = load_checkpoint(taught / "run").open_variant("LeRobot", context)
        assert np.abs(remote.predict(seen) - local.predict(seen)).max() < 0.01
        remote.close()


def test_a_checkpoint_with_temporal_ensembling_is_served_in_whole_chunks(taught, tmp_path):
    driver = load_checkpoint(shutil.copytree(load_checkpoint(taught / "run").checkpoint, tmp_path / "policy"))
    config = json.loads((path := driver.checkpoint / "config.json").read_text())
    path.write_text(json.dumps(config | {"temporal_ensemble_coeff": 0.01, "n_action_steps": 1}))
    stock = Stock(driver.checkpoint, driver.contract())
    _warm_runner(stock, driver.contract(), "any")
    assert stock.policy.config.n_action_steps == 50


def test_neither_end_leaves_loopback_without_certificates(taught):
    """Both refuse before they open a socket."""
    assert "Use certificates" in run("sevoctl", "policy", "serve", taught / "run", "--listen", "0.0.0.0:7447").stderr
    with pytest.raises(SevodError, match="Use certificates"):
        Remote(checkpoint=taught / "run", server="gpu.invalid:7447").check()


def test_the_arm_holds_for_a_late_or_dead_server_and_the_daemon_reconnects(taught, address, sockets):
    def holds(seconds):
        time.sleep(0.3)
        before = daemon.client.status()["joints"]
        time.sleep(seconds)
        return all(abs(now - before[joint]) < 1 for joint, now in daemon.client.status()["joints"].items())

    (config := sockets / "remote.toml").write_text(
        f'[policy]\ntype = "remote"\nserver = "{address}"\ncheckpoint = "{taught}/run"'
    )
    with Daemon(sockets, "--sim", "--no-autostart", "--config", config) as daemon:
        daemon.until(lambda status: "nothing answers" in status["why"])
        with serving(taught / "run", address) as server:
            rest = daemon.until("idle")["joints"]
            daemon.client.navigate()
            daemon.until("detect")
            server.send_signal(signal.SIGSTOP)
            daemon.until("grasp")
            assert holds(0.6)
            server.send_signal(signal.SIGCONT)
            daemon.until(lambda now: now["state"] == "grasp" and any(abs(now["joints"][j] - rest[j]) > 9 for j in rest))
        assert "policy: " in daemon.until("fault")["why"]
        assert holds(1)
        with serving(taught / "run", address):
            assert daemon.until("idle")["devices"]["policy"]["detail"] == f"remote tcp/{address}"
