import fcntl
import http.server
import threading
import time
from contextlib import closing, suppress

import cv2
import numpy as np
import pytest

from sevod import testing
from sevod.api import Context, SevodError
from sevod.config.load import load_setup
from sevod_hardware import nodes
from sevod_hardware.camera.plugin import Stream, UsbCamera, VideoFile, check_cameras
from tests.wire import v4l2
from tests.wire.servos import Servos

RED, BLUE = (np.full((240, 320, 3), color, np.uint8) for color in ((200, 0, 0), (0, 0, 200)))
SIZE = {"width": 320, "height": 240}


@pytest.fixture
def webcams(tmp_path, monkeypatch):
    monkeypatch.setattr(cv2, "VideoCapture", v4l2.video_capture)
    monkeypatch.setattr(fcntl, "ioctl", v4l2.ioctl)
    monkeypatch.setattr(nodes, "DEV", tmp_path)
    webcams, done = [v4l2.Webcam(tmp_path, socket, 2 * socket) for socket in range(2)], threading.Event()

    def film():
        while not done.wait(1 / 30):
            for webcam, image in zip(webcams, (RED, BLUE), strict=True):
                webcam.show(image)

    thread = threading.Thread(target=film)
    thread.start()
    yield webcams
    done.set()
    thread.join()


@pytest.fixture
def stream():
    """Motion JPEG over HTTP on loopback, as an IP camera sends it."""

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
            self.end_headers()
            with suppress(OSError):
                for shot in range(3000):
                    jpeg = cv2.imencode(".jpg", cv2.add(RED[..., ::-1].copy(), v4l2.GRAIN[shot % 7]))[1].tobytes()
                    head = f"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: {len(jpeg)}\r\n\r\n"
                    self.wfile.write(head.encode() + jpeg + b"\r\n")
                    time.sleep(1 / 30)

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        yield f"http://user:secret@127.0.0.1:{server.server_port}/video?token=secret"
        server.shutdown()


def opened(webcam, **options):
    return closing(UsbCamera(device=webcam.link, **SIZE | options).open(Context("front", webcam.link.parent)))


class RedPicture(testing.CameraChecks):
    def test_red_arrives_as_red(self, device):
        assert device.read().image.mean(axis=(0, 1)) == pytest.approx((200, 0, 0), abs=12)


class TestUsb(RedPicture):
    @pytest.fixture
    def driver(self, webcams):
        return UsbCamera(device=webcams[0].link, **SIZE)


class TestStream(RedPicture):
    @pytest.fixture
    def driver(self, stream):
        return Stream(url=stream)

    def test_its_password_is_never_shown(self, device):
        assert "secret" not in device.detail()


class TestVideoFile(RedPicture):
    @pytest.fixture
    def driver(self, tmp_path):
        writer = cv2.VideoWriter(tmp_path / "clip.avi", cv2.VideoWriter.fourcc(*"MJPG"), 30, (320, 240))
        for _ in range(4):
            writer.write(RED[..., ::-1].copy())
        writer.release()
        return VideoFile(file=tmp_path / "clip.avi")


def test_roles_and_controls_survive_a_replug_that_swaps_the_numbers(webcams):
    locked = {"auto_white_balance": 0, "white_balance": 4600, "auto_focus": 0, "focus": 0}
    with opened(webcams[0]) as camera:
        assert webcams[0].controls == locked | {"auto_exposure": 3, "exposure_may_slow_frames": 0}
        for webcam in webcams:
            webcam.unplug()
        with pytest.raises(SevodError, match="stopped sending"):
            for _ in range(3):
                camera.read()
    webcams[0].plug(2)
    webcams[1].plug(0)
    with opened(webcams[0], exposure_ms=8.0) as camera:
        assert camera.read().image[..., 0].mean() > 150
        assert webcams[0].controls == locked | {"auto_exposure": 1, "exposure": 80}


def test_a_frozen_picture_is_noticed_but_darkness_is_not_frozen(webcams):
    with opened(webcams[0]) as camera:
        webcams[0].frozen = True
        with pytest.raises(SevodError, match="repeats one picture"):
            for _ in range(5):
                camera.read()
        webcams[0]._jpeg = cv2.imencode(".jpg", RED * 0)[1]
        assert [camera.read().image.max() for _ in range(5)] == [0] * 5


@pytest.mark.parametrize(
    ("abilities", "options", "expected"),
    [
        ({"format": "YUYV"}, {}, "gives YUYV 320x240 at 30 fps, not MJPG"),
        ({"fps": 15}, {}, "gives MJPG 320x240 at 15 fps"),
        ({}, {"width": 640}, "not MJPG 640x240"),
        ({}, {"white_balance": 9000}, "set white_balance to 6500, not 9000"),
    ],
)
def test_what_was_granted_is_read_back(webcams, abilities, options, expected):
    webcams[0].unplug()
    webcams[0]._abilities |= abilities
    webcams[0].plug(0)
    with pytest.raises(SevodError, match=expected):
        opened(webcams[0], **options)


def test_a_fixed_focus_camera_works_and_says_so(webcams):
    webcams[0].unplug()
    webcams[0]._abilities["lacks"] = ["auto_focus", "focus"]
    webcams[0].plug(0)
    with opened(webcams[0]) as camera:
        assert "has no auto_focus, focus" in camera.detail()


def test_stable_names_are_discovered_and_a_bare_number_gets_a_warning(webcams):
    assert UsbCamera.discover() == [{"device": str(webcam.link)} for webcam in webcams]
    assert [each.ok for each in check_cameras({"front": UsbCamera(device=webcams[0].link)})] == [True]
    assert "after a replug" in UsbCamera(device=webcams[0].node).warnings()[0]
    assert UsbCamera(device=webcams[0].link).warnings() == []


def test_two_roles_on_one_device_and_a_wrist_camera_are_refused(webcams, tmp_path):
    def load(side, **extra):
        camera = {"type": "opencv", "device": str(webcams[0].link)}
        cameras = {"front": camera, "side": camera | side, "detection": camera | {"device": "other", "mount": "wrist"}}
        tables = {"robot": "robot-a", "cameras": cameras, "light": {"type": "manual"}, "chassis": {"type": "manual"}}
        calibration = str(servos.save_calibration(tmp_path / "arm.json"))
        arm = {"type": "so101", "port": "port", "calibration": calibration}
        return load_setup(
            None, overrides=tables | extra | {"arm": arm, "detector": {"type": "yolo", "weights": calibration}}
        )

    with closing(Servos(tmp_path / "port")) as servos:
        with pytest.raises(SevodError, match=r"cameras\.side: is the same device as cameras\.front"):
            load({"device": str(webcams[0].node)})
        wrist = {"device": str(webcams[1].link), "mount": "wrist"}
        with pytest.raises(SevodError, match=r"cameras\.side\.mount: .* from 79% to 12%"):
            load(wrist)
        assert load(wrist, wrist_ablation=True).cameras["side"].mount == "wrist"
