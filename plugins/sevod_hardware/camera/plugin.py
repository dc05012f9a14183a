import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

import cv2
from pydantic import Field

from sevod.api import CameraDriver, Check, ConfigPath, Context, Driver, Finding, SevodError, hookimpl
from sevod_hardware import nodes
from sevod_hardware.camera import controls
from sevod_hardware.camera.feed import Feed


class UsbCamera(CameraDriver):
    type = "opencv"
    device: ConfigPath
    format: Literal["MJPG", "YUYV"] = "MJPG"
    white_balance: int = Field(4600, ge=1000, le=12000)
    """Kelvin. Left automatic, it would take the red out of the LED."""
    focus: int = Field(0, ge=0)
    exposure_ms: float | None = Field(None, gt=0, le=1000)
    """Left out, exposure is automatic but never longer than a frame."""

    @classmethod
    def discover(cls) -> list[dict[str, str]]:
        return [{"device": str(path)} for path in nodes.stable_names("v4l", "*usb*-video-index0")]

    def address(self) -> str:
        return str(self.device.resolve())

    def warnings(self) -> list[str]:
        return nodes.unstable(self.device)

    def settings(self) -> dict[str, float | str]:
        return {"white_balance": self.white_balance, "focus": self.focus, "exposure_ms": self.exposure_ms or "auto"}

    def open(self, context: Context) -> Feed:
        # Resolved at every open: the number behind a stable name changes with a replug.
        node = self.device.resolve()
        capture = cv2.VideoCapture(str(node), cv2.CAP_V4L2) if node.exists() else None
        if capture is None or not capture.isOpened():
            raise SevodError(f"cannot open {self.device}. Check that it is plugged in and that nothing else uses it.")
        try:
            about = self._negotiate(capture)
            missing = controls.apply(node, self._controls())
        except BaseException:
            capture.release()
            raise
        about += f" (has no {', '.join(missing)})" * bool(missing)
        return Feed(capture, about, (self.width, self.height), self.fps, from_file=False)

    def _negotiate(self, capture: Any) -> str:
        asked = {
            cv2.CAP_PROP_FOURCC: cv2.VideoWriter.fourcc(*self.format),
            cv2.CAP_PROP_FRAME_WIDTH: self.width,
            cv2.CAP_PROP_FRAME_HEIGHT: self.height,
            cv2.CAP_PROP_FPS: self.fps,
        }
        for setting, value in asked.items():
            capture.set(setting, value)
        code, width, height, fps = (round(capture.get(setting)) for setting in asked)
        about = f"{code.to_bytes(4, 'little', signed=True).decode(errors='replace')} {width}x{height}"
        if [code, width, height] != list(asked.values())[:3] or fps < self.fps:
            wanted = f"{self.format} {self.width}x{self.height} at {self.fps} fps"
            raise SevodError(
                f"{self.device} gives {about} at {fps} fps, not {wanted}. Change the camera or the config."
            )
        capture.set(cv2.CAP_PROP_CONVERT_RGB, int(self.format != "MJPG"))
        return about

    def _controls(self) -> dict[str, int]:
        locked = {"auto_white_balance": 0, "white_balance": self.white_balance, "auto_focus": 0, "focus": self.focus}
        if self.exposure_ms is None:
            return locked | {"auto_exposure": controls.AUTOMATIC_EXPOSURE, "exposure_may_slow_frames": 0}
        return locked | {"auto_exposure": controls.MANUAL_EXPOSURE, "exposure": round(self.exposure_ms * 10)}


class VideoFile(CameraDriver):
    type = "video"
    file: ConfigPath

    def check(self) -> None:
        if not self.file.is_file():
            raise SevodError(f"there is no video at {self.file}. Correct `file`.")

    def open(self, context: Context) -> Feed:
        capture = _through_ffmpeg(str(self.file), self.file.name)
        fps = capture.get(cv2.CAP_PROP_FPS) or self.fps
        return Feed(capture, self.file.name, (self.width, self.height), fps, from_file=True)


class Stream(CameraDriver):
    type = "stream"
    url: str = Field(pattern=r"^(https?|rtsp)://[^\s\[\]]+$")

    def address(self) -> str:
        """Without any password, since it is shown."""
        parts = urlsplit(self.url)
        return f"{parts.netloc.rpartition('@')[2]}{parts.path}#{hash(parts.query)}"

    def open(self, context: Context) -> Feed:
        about = self.address().rpartition("#")[0]
        return Feed(_through_ffmpeg(self.url, about), about, (self.width, self.height), self.fps, from_file=False)


def _through_ffmpeg(source: str, about: str) -> Any:
    # By default FFmpeg studies a stream for seconds, and then serves those old frames first.
    os.environ.setdefault("OPENCV_FFMPEG_CAPTURE_OPTIONS", "analyzeduration;1|fpsprobesize;0")
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
    limits = (cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, 2000, cv2.CAP_PROP_READ_TIMEOUT_MSEC, 1000, cv2.CAP_PROP_N_THREADS, 1)
    capture = cv2.VideoCapture(source, cv2.CAP_FFMPEG, limits)
    if not capture.isOpened():
        raise SevodError(f"cannot open {about}. Check that it plays elsewhere.")
    return capture


def check_cameras(drivers: Mapping[str, Driver[Any]]) -> Iterator[Finding]:
    for name, driver in drivers.items():
        if isinstance(driver, UsbCamera):
            yield from nodes.check_access(name, Path(driver.device))


@hookimpl
def sevod_drivers() -> list[type[CameraDriver]]:
    # OpenCV's own complaints would break up the daemon's log; each has an error of ours beside it.
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    return [UsbCamera, VideoFile, Stream]


@hookimpl
def sevod_checks() -> list[Check]:
    return [check_cameras]
