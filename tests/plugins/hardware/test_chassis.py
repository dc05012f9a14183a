import json
import threading
import time
from contextlib import closing, suppress

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from sevod import testing
from sevod.api import Context, SevodError
from sevod_hardware.chassis.heartbeat import SerialChassis
from sevod_hardware.chassis.rosbridge import RosChassis
from sevod_hardware.manual import PushedCart
from tests.support.processes import wait_for
from tests.wire.base import Base


class Ros:
    """rosbridge in front of twist_mux and a base, whose planner always wants to drive."""

    def __init__(self):
        self.types, self.received, self.odometry = {}, [], True
        self.speed, self._unlocked_until, self._commanded_until = 0.0, 0.0, 0.0

    def converse(self, connection):
        topic = None
        with suppress(ConnectionClosed):
            while True:
                with suppress(TimeoutError):
                    message = json.loads(connection.recv(timeout=0.02))
                    topic = message["topic"] if message["op"] == "subscribe" else topic
                    self._receive(message)
                if time.monotonic() < self._unlocked_until:
                    self.speed, self._commanded_until = 0.2, time.monotonic() + 0.5
                elif time.monotonic() > self._commanded_until:
                    self.speed = 0.0
                if topic and self.odometry:
                    twist = {"linear": {"x": self.speed, "y": 0, "z": 0}, "angular": {"x": 0, "y": 0, "z": 0}}
                    connection.send(json.dumps({"op": "publish", "topic": topic, "msg": {"twist": {"twist": twist}}}))

    def _receive(self, message):
        if message["op"] != "publish":
            self.types[message["topic"]] = message["type"]
        elif self.types[message["topic"]] == "std_msgs/msg/Bool":
            self._unlocked_until = 0 if message["msg"]["data"] else time.monotonic() + 0.15
        else:
            self.received.append(message["msg"])
            self.speed = message["msg"].get("twist", message["msg"])["linear"]["x"]


@pytest.fixture
def ros():
    ros = Ros()
    with serve(ros.converse, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever).start()
        ros.url = f"ws://127.0.0.1:{server.socket.getsockname()[1]}"
        yield ros


@pytest.fixture
def base(tmp_path):
    with closing(Base(tmp_path / "base")) as base:
        yield base


def keep_telling(chassis, drive, moving):
    wait_for(lambda: chassis.permit(drive) or chassis.moving() is moving, 5)


class TestSerial(testing.ChassisChecks):
    may_drive = True

    @pytest.fixture
    def driver(self, base):
        return SerialChassis(port=base.path)

    def test_a_base_without_odometry_leaves_it_to_the_cameras(self, base, device):
        base.odometry = False
        keep_telling(device, False, None)
        assert base.last_go < 0

    @pytest.mark.parametrize("trouble", ["silent", "corrupt"])
    def test_silence_or_noise_is_a_lost_link(self, base, device, trouble):
        keep_telling(device, False, False)
        setattr(base, trouble, True)
        with pytest.raises(SevodError, match="silent"):
            keep_telling(device, False, "never")

    def test_a_base_that_never_answers_never_counts_as_open(self, base, driver, context):
        base.corrupt = True
        with pytest.raises(SevodError, match="silent"):
            driver.open(context)
        base.corrupt = False
        driver.open(context).close()
        assert base.last_go < 0


class TestRosbridge(testing.ChassisChecks):
    may_drive = True

    @pytest.fixture
    def driver(self, ros):
        return RosChassis(url=ros.url)

    @pytest.mark.parametrize("stamped", [False, True])
    def test_a_stop_is_a_lock_and_a_zero_velocity(self, ros, context, stamped):
        with closing(RosChassis(url=ros.url, stamped=stamped).open(context)) as device:
            keep_telling(device, True, True)
            wait_for(lambda: device.permit(True) or (device.moving() and ros.speed))
            ros.received.clear()
            keep_telling(device, False, False)
        assert ros.types["/sevod/cmd_vel"] == "geometry_msgs/msg/Twist" + "Stamped" * stamped
        assert ("twist" in ros.received[0]) == stamped

    def test_no_odometry_is_a_lost_link(self, ros, device):
        keep_telling(device, False, False)
        ros.odometry = False
        with pytest.raises(SevodError, match="silent on /odom"):
            keep_telling(device, False, "never")


def test_a_pushed_cart_has_no_odometry_and_does_not_obey(tmp_path):
    assert (PushedCart().open(Context("chassis", tmp_path)).moving(), PushedCart.obeys) == (None, False)
