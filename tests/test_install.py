import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.support.processes import BIN, Daemon, sevoctl

ROOT = Path(__file__).parents[1]


@pytest.mark.install
@pytest.mark.computing
def test_the_wheel_grasps_outside_the_checkout(tmp_path, sockets):
    def uv(*arguments):
        subprocess.run([BIN / "uv", "--quiet", *arguments], check=True, cwd=tmp_path)

    uv("build", ROOT, "--out-dir", tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert sum(each.file_size for each in archive.infolist() if "/weights/" in each.filename) <= 35_000_000
    uv("venv", "--python", sys.executable, "env")
    uv("pip", "install", "--python", "env", wheel)
    scripts = tmp_path / "env/bin"
    with Daemon(sockets, "--sim", "--no-autostart", scripts=scripts, env={"XDG_CACHE_HOME": str(tmp_path)}) as daemon:
        daemon.until("idle", seconds=300)
        assert sevoctl("grasp", "--socket", daemon.socket, scripts=scripts, cwd=tmp_path)["verdict"] == "placed"
        assert daemon.interrupt() == 0
