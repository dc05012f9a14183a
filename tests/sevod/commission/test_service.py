import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from sevod.api import SevodError
from sevod.commission import service
from sevod.logformat import for_journald
from tests.support.processes import BIN

ROOT = Path(__file__).parents[3]


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd-analyze")
def test_systemd_accepts_the_unit_that_setup_installs(tmp_path):
    unit = service.files(tmp_path / "robot.toml")[Path("/etc/systemd/system/sevod.service")]
    (tmp_path / "sevod.service").write_text(unit)
    verified = subprocess.run(["systemd-analyze", "verify", tmp_path / "sevod.service"], capture_output=True, text=True)
    assert (verified.returncode, [line for line in verified.stderr.splitlines() if "sevod" in line]) == (0, [])
    assert f"ExecStopPost={BIN}/sevod --config {tmp_path}/robot.toml --make-safe" in unit


def test_a_path_that_a_unit_would_misread_is_refused():
    with pytest.raises(SevodError, match="would misread"):
        service.files(Path("/etc/a b%h\nUser=root"))


def test_journald_gets_a_priority_and_one_readable_line():
    record = {"event": "state", "level": "error", "timestamp": "", "why": "a\nb"}
    assert for_journald(record) == r"<3>state why='a\nb'"


@pytest.mark.install
@pytest.mark.computing
@pytest.mark.parametrize(("extra", "has", "lacks"), [("pi", "rpi-lgpio", "jetson"), ("jetson", "jetson-gpio", "lgpio")])
def test_each_boards_extra_resolves_for_aarch64(extra, has, lacks):
    target = ["--python", sys.executable, "--python-platform", "aarch64-manylinux_2_35", "--python-version", "3.12"]
    # The two source packages are pure Python; everything else must have a wheel.
    wheels = ["--only-binary", ":all:", "--no-binary", "jetson-gpio", "--no-binary", "docopt", "--no-header"]
    command = [BIN / "uv", "pip", "compile", "pyproject.toml", "--extra", extra, *target, *wheels]
    resolved = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert resolved.returncode == 0, resolved.stderr
    assert (f"\n{has}==" in resolved.stdout, lacks in resolved.stdout) == (True, False)


def test_the_core_needs_no_gpio_library():
    dependencies = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert not [name for name in dependencies if "gpio" in name.lower()]
