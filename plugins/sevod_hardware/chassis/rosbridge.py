"""A ROS 2 base behind twist_mux, through rosbridge."""

import json
import math
from contextlib import ExitStack, suppress
from typing import Any

from pydantic import Field

from sevod.api import ChassisDriver, Context, SevodError, hookimpl
from sevod_hardware.chassis.odometry import Odometry, once_heard

_STILL_LINEAR, _STILL_ANGULAR = 0.01, 0.02  # metres and radians a second


class Bridge:
    def __init__(self, driver: "RosChassis") -> None:
        from websockets.exceptions import WebSocketException
        from websockets.sync.client import connect

        self._driver, self._odometry, self._stack = driver, Odometry(driver.odometry_topic), ExitStack()
        try:
            self._socket = self._stack.enter_context(connect(driver.url, proxy=None, open_timeout=2, close_timeout=0.1))
        except (OSError, WebSocketException) as error:
            raise SevodError(f"cannot reach rosbridge: {error}. Start rosbridge_server, or correct `url`.") from error
        twist = "geometry_msgs/msg/Twist" + "Stamped" * driver.stamped
        self._send(op="advertise", topic=driver.lock_topic, type="std_msgs/msg/Bool")
        self._send(op="advertise", topic=driver.stop_topic, type=twist)
        self._send(
            op="subscribe", topic=driver.odometry_topic, type="nav_msgs/msg/Odometry", throttle_rate=30, queue_length=1
        )

    def permit(self, drive: bool) -> None:
        self._send(op="publish", topic=self._driver.lock_topic, msg={"data": not drive})
        if not drive:
            # A lock only stops forwarding; the base would coast on its last command.
            zero = {part: dict.fromkeys("xyz", 0.0) for part in ("linear", "angular")}
            self._send(
                op="publish", topic=self._driver.stop_topic, msg={"twist": zero} if self._driver.stamped else zero
            )

    def moving(self) -> bool | None:
        with suppress(TimeoutError):
            while True:
                message = json.loads(self._socket.recv(timeout=0))
                if message.get("op") == "publish" and message["topic"] == self._driver.odometry_topic:
                    twist = message["msg"]["twist"]["twist"]
                    speed = math.hypot(twist["linear"]["x"], twist["linear"]["y"])
                    self._odometry.hear(not (speed < _STILL_LINEAR and abs(twist["angular"]["z"]) < _STILL_ANGULAR))
        return self._odometry.moving()

    def close(self) -> None:
        self._stack.close()

    def _send(self, **message: Any) -> None:
        self._socket.send(json.dumps(message))


class RosChassis(ChassisDriver):
    type = "rosbridge"
    url: str = Field(pattern=r"^wss?://\S+$")
    lock_topic: str = "/sevod/lock"
    stop_topic: str = "/sevod/cmd_vel"
    odometry_topic: str = "/odom"
    stamped: bool = False

    def open(self, context: Context) -> Bridge:
        return once_heard(Bridge(self))


@hookimpl
def sevod_drivers() -> list[type[ChassisDriver]]:
    return [RosChassis]
