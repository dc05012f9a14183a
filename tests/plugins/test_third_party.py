import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.processes import BIN, Daemon, run, sevoctl, wait_for

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples/sevod-sysfs-led"
HOOK = "from sevod.api import hookimpl\n@hookimpl\ndef "
MODULES = {
    "unimportable": "import no_such_library",
    "misspelt": f"{HOOK}sevod_driver(): ...",
    "hung": f"import time\n{HOOK}sevod_observer(): return lambda _: time.sleep(999)",
    "raising": f"{HOOK}sevod_observer(): return lambda event: event['absent']",
}


@pytest.fixture(scope="module")
def env(tmp_path_factory):
    """With the example installed, beside a distribution of broken plugins."""
    site = tmp_path_factory.mktemp("site")
    install = ["pip", "install", "--python", sys.executable, "--no-deps", "--no-build-isolation", "--target", site]
    subprocess.run([BIN / "uv", *install, EXAMPLE], check=True)
    (info := site / "broken-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Name: broken\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[sevod]\n" + "".join(f"{name} = {name}\n" for name in MODULES))
    for name, text in MODULES.items():
        (site / f"{name}.py").write_text(text)
    return os.environ | {"PYTHONPATH": str(site)}


def test_the_example_passes_its_own_tests(env):
    assert "4 passed" in run("pytest", "test_sysfs_led.py", "-p", "no:cacheprovider", cwd=EXAMPLE, env=env).stdout


def test_the_example_drives_the_led_while_broken_plugins_are_named_and_harmless(env, sockets):
    (sockets / "max_brightness").write_text("1")
    config = (ROOT / "etc/simulated-a.toml").read_text()
    (sockets / "robot.toml").write_text(
        config.replace('[light]\ntype = "sim"', '[light]\ntype = "sysfs"\nfolder = "."')
    )
    with Daemon(sockets, "--config", sockets / "robot.toml", env=env) as daemon:
        assert daemon.until("idle")["devices"]["light"]["type"] == "sysfs"
        plugins = {each["name"]: each for each in sevoctl("plugins", "--socket", daemon.socket)["plugins"]}
        assert plugins["sysfs-led"]["provides"] == ["light:sysfs"]
        assert "no_such_library" in plugins["unimportable"]["error"]
        assert "sevod_driver" in plugins["misspelt"]["error"]

        # The LED's file goes away and comes back, as a device that is replugged would.
        brightness = sockets / "brightness"
        (sockets / "unplugged").symlink_to(sockets / "absent/brightness")
        (sockets / "unplugged").replace(brightness)
        assert daemon.until("fault")["why"].startswith("light: ")
        brightness.unlink()
        daemon.until("idle")
        wait_for(lambda: brightness.read_text() == "1")
        assert daemon.interrupt() == 0
    assert brightness.read_text() == "0"
    assert any(line["event"] == "observer_failed" and line["plugin"] == "raising" for line in daemon.log())


def test_with_no_daemon_plugins_lists_what_is_installed(env):
    assert "FAILED: ModuleNotFoundError" in run("sevoctl", "plugins", env=env).stdout
