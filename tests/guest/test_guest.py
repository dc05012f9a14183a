"""The installed service under a real systemd, with the kernel's `vivid` cameras and servos on a USB serial adapter.

Needs root, qemu-system-x86 and debootstrap, on Debian for x86-64. Set SEVOD_GUEST to keep the image between runs.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
import tomli_w

from tests.support.processes import BIN
from tests.wire.servos import Servos

HERE = Path(__file__).parent


def write_config(folder, servos):
    (info := folder / "guest-1.0.dist-info").mkdir(parents=True)
    (info / "METADATA").write_text("Name: guest\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[sevod]\nguest = light_models\n")
    shutil.copy(HERE / "light_models.py", folder)
    servos.save_calibration(folder / "follower.json")
    camera = {"type": "opencv", "format": "YUYV", "width": 320, "height": 180, "fps": 2}
    tables = {
        "robot": "robot-a",
        "fps": 10,
        "cameras": {
            name: camera | {"device": f"/dev/video{index}"} for index, name in enumerate(("front", "side", "detection"))
        },
        "arm": {"type": "so101", "port": "/dev/ttyUSB0", "calibration": "follower.json"},
        "chassis": {"type": "manual"},
        "light": {"type": "guest"},
        "detector": {"type": "guest"},
    }
    (folder / "sevod.toml").write_text(tomli_w.dumps(tables))


def boot(image, exchange, servos):
    shared = [HERE.parents[1], Path(sys.prefix), Path(sys.base_prefix)]
    (exchange / "environment").write_text(f"BIN={shlex.quote(str(BIN))}\nSHARED=({shlex.join(map(str, shared))})\n")
    shutil.copy(HERE / "inside", exchange / "run")
    command = shlex.split(
        "qemu-system-x86_64 -accel tcg -cpu max -smp 2 -m 3G -nic none -display none -no-reboot -snapshot"
        f" -serial file:{exchange}/console -kernel {image}/vmlinuz -initrd {image}/initrd.img"
        f" -append 'root=/dev/vda rw console=ttyS0 panic=-1' -drive file={image}/disk.img,format=raw,if=virtio"
        f" -device qemu-xhci -chardev serial,id=arm,path={servos.path} -device usb-serial,chardev=arm"
        f" -virtfs local,path={exchange},mount_tag=exchange,security_model=none"
    )
    for index, folder in enumerate(shared):
        command += ["-virtfs", f"local,path={folder},mount_tag=shared{index},security_model=none,readonly=on"]
    subprocess.run(command, check=True, timeout=1500)


@pytest.mark.guest
def test_systemd_starts_the_service_kills_it_when_it_hangs_and_starts_it_again(tmp_path):
    image = Path(os.environ.get("SEVOD_GUEST", tmp_path / "image"))
    if not (image / "disk.img").exists():
        subprocess.run([HERE / "build-image", image], check=True)
    with closing(Servos(tmp_path / "arm")) as servos:
        write_config(tmp_path / "exchange/sevod", servos)
        boot(image, tmp_path / "exchange", servos)

    def result(name):
        return (tmp_path / "exchange" / name).read_text()

    def device(name, when):
        return json.loads(result(when))["devices"][name]

    assert {"ActiveState=active", "User=sevod", "NRestarts=0"} <= set(result("unit-started").split("\n"))
    assert result("socket").split() == ["sevod", "sevod", "660"]
    assert "YUYV 320x180" in device("front", "started")["detail"]
    assert "12.1 V" in device("arm", "started")["detail"]
    assert [device("front", when)["ok"] for when in ("unplugged", "replugged", "restarted")] == [False, True, True]
    assert json.loads(result("replugged"))["since"]["starts"] == 1

    assert "Watchdog timeout" in result("journal")
    assert set(result("unit-restarted").split()) == {"ActiveState=active", "NRestarts=1"}
    assert result("led-make-safe") == "False"
    assert json.loads(result("restarted"))["since"]["crashes"] == 1
    assert result("unit-stopped").strip() == "Result=success"
    assert "started robot='robot-a'" in result("journal")
    assert "device_failed" in result("logs")
