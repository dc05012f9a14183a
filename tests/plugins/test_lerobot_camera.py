"""The `lerobot_camera_sevo` distribution, built and found as stock LeRobot finds it."""

import os
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np

from sevod.api import Overlay
from sevod.core.overlay import apply_overlay
from tests.support.processes import BIN
from tests.support.recordings import rig, stills

AS_LEROBOT_RECORD = """
import sys, draccus, numpy
from lerobot.utils.import_utils import register_third_party_plugins
from lerobot.cameras import CameraConfig, make_cameras_from_configs
register_third_party_plugins()
assert "sevod" not in sys.modules
table = {"type": "sevo", "index_or_path": "clip.avi", "weights": sys.argv[1], "confidence": 0.5, "warmup_s": 0}
(camera,) = make_cameras_from_configs({"side": draccus.decode(CameraConfig, table)}).values()
camera.connect()
camera.async_read(5000)
numpy.save("seen.npy", camera.read_latest(5000))
camera.disconnect()
"""


def test_stock_lerobot_gets_the_daemons_overlay_from_a_camera_of_type_sevo(tmp_path):
    package = Path(__file__).parents[2] / "packages/lerobot_camera_sevo"
    install = ["pip", "install", "--no-deps", "--no-build-isolation", "--python", sys.executable, "--target", tmp_path]
    subprocess.run([BIN / "uv", "--quiet", *install, package], check=True)
    frame, mask = stills(3)[0].views["side"]
    clip = cv2.VideoWriter(tmp_path / "clip.avi", cv2.VideoWriter.fourcc(*"FFV1"), 30, (320, 240))
    for _ in range(200):
        clip.write(frame[..., ::-1])
    clip.release()
    command = [sys.executable, "-c", AS_LEROBOT_RECORD, rig().setup.detector.weights]
    subprocess.run(command, check=True, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(tmp_path)})
    assert mask.any()
    assert (np.load(tmp_path / "seen.npy") != apply_overlay(frame, mask, Overlay())).any(
        axis=2
    ).sum() < 0.03 * mask.sum()
