import json
import zipfile

from sevod import paths, records
from tests.support.processes import sevoctl

CONFIG = """
robot = "robot-a"  # the wifi password is hunter1
[cameras.front]
type = "stream"
url = "rtsp://admin:hunter2@p@cam.invalid:554/user=admin&password=hunter3.sdp?token=hunter4"
[chassis]
type = "theirs"
port = "/dev/ttyACM0"
auth = { API_Key = "hunter5" }
"""


def test_a_bundle_has_versions_config_and_logs_but_no_secret(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    paths.state_dir().mkdir()
    why = "cannot open cam.invalid:554/user=admin&password=hunter3.sdp; hunter5 was refused by ws://a:hunter6@base/x"
    records.append(paths.state_dir() / records.LOG, {"event": "device_failed", "why": why})
    (tmp_path / "robot.toml").write_text(CONFIG)
    name = sevoctl("doctor", "--bundle", "--config", "robot.toml", cwd=tmp_path)["bundle"]
    with zipfile.ZipFile(tmp_path / name) as bundle:
        parts = {name: json.loads(bundle.read(name)) for name in bundle.namelist()}
    assert "hunter" not in json.dumps(parts)
    assert parts["config.json"]["cameras"]["front"]["url"] == "rtsp://cam.invalid:554/<removed>"
    assert parts["config.json"]["chassis"]["port"] == "/dev/ttyACM0"
    assert (parts["versions.json"]["packages"]["lerobot"], parts["log.json"][0]["event"]) == ("0.7.1", "device_failed")
