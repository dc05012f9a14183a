"""Six Feetech STS3215 servos, packet by packet."""

import json
import time

import numpy as np

from sevod.api import ArmReading
from sevod_robots.so101 import SO101
from tests.wire.port import Port

READ, WRITE, SYNC_READ, SYNC_WRITE = 0x02, 0x03, 0x82, 0x83
TORQUE, GOAL, POSITION, VOLTAGE, TEMPERATURE, STATUS = 40, 42, 56, 62, 63, 65
HALF = np.array([round(joint.range[1] * 4095 / 360) for joint in SO101.joints[:-1]] + [625])
REST = np.array(SO101.rest, float)


def to_steps(pose):
    return np.round(2048 + np.append(pose[:-1] * 4095 / 360, (pose[-1] - 50) * 12.5)).astype(int)


def to_pose(steps):
    return np.append((np.array(steps[:-1]) - 2048) * 360 / 4095, (steps[-1] - 2048) / 12.5 + 50)


def checksummed(*body):
    return bytes([0xFF, 0xFF, *body, ~sum(body) & 0xFF])


class IdealArm:
    """Goes where it is told, less `sticks` degrees of friction."""

    def __init__(self, pose=REST):
        self.pose, self.sticks = pose.copy(), 0

    def read(self):
        return ArmReading(self.pose)

    def write(self, goal):
        self.pose = goal - np.clip(goal - self.pose, -self.sticks, self.sticks)

    def torque(self, on):
        pass


class Servos(Port):
    def __init__(self, path, body=None, homing=100, powered=False, goal_powers=False):
        """`goal_powers` is firmware in which writing a goal switches the torque on."""
        self.body, self._goal_powers, self._homing = body or IdealArm(), goal_powers, homing
        self.memory = {number: bytearray(256) for number in range(1, 7)}
        self.writes, self.watchers, self.drop_every, self.lose_goals, self._asked = [], [], 0, False, 0
        for number, half in enumerate(HALF.tolist(), 1):
            for address, value in {0: 0x0A03, 3: 777, 9: 2048 - half, 11: 2048 + half, 31: homing, 16: 1000}.items():
                self.put(number, address, value, 2)
            for address, value in {14: 140, 15: 40, 21: 32, TORQUE: powered, VOLTAGE: 121, TEMPERATURE: 35}.items():
                self.put(number, address, value)
            # A servo that is off keeps some old goal.
            self.put(number, GOAL, int(to_steps(self.pose)[number - 1]) if powered else 2048, 2)
        super().__init__(path)

    def save_calibration(self, path):
        ranges = [{"range_min": 2048 - half, "range_max": 2048 + half} for half in HALF.tolist()]
        common = {"drive_mode": 0, "homing_offset": self._homing}
        joints = {joint.name: {"id": index + 1, **common, **ranges[index]} for index, joint in enumerate(SO101.joints)}
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(joints))
        return path

    def put(self, number, address, value, size=1):
        self.memory[number][address : address + size] = int(value).to_bytes(size, "little")

    @property
    def pose(self):
        return self.body.read().position

    @property
    def goal(self):
        return to_pose([int.from_bytes(memory[GOAL : GOAL + 2], "little") for memory in self.memory.values()])

    @property
    def powered(self):
        return [bool(memory[TORQUE]) for memory in self.memory.values()]

    def receive(self, data):
        while (
            (start := data.find(b"\xff\xff")) >= 0
            and len(data) >= start + 4
            and len(data) >= start + 4 + data[start + 3]
        ):
            packet, data = data[start : start + 4 + data[start + 3]], data[start + 4 + data[start + 3] :]
            if packet == checksummed(*packet[2:-1]):
                self._execute(packet[2], packet[4], packet[5:-1])
        return data

    def _execute(self, number, instruction, parameters):
        before = self.goal, self.powered, self.pose
        if instruction in (READ, SYNC_READ):
            self._asked += 1
            if self.drop_every and self._asked % self.drop_every == 0:
                return
            for each, steps in zip(self.memory, to_steps(before[2]), strict=True):
                self.put(each, POSITION, max(steps, 0), 2)
            address, count, *numbers = parameters
            self.send(b"".join(self._reply(each, address, count) for each in numbers or [number]))
            return
        if instruction == WRITE:
            self._store(number, parameters[0], parameters[1:])
            self.send(self._reply(number))
        elif instruction == SYNC_WRITE and not self.lose_goals:
            address, count = parameters[:2]
            for start in range(2, len(parameters), count + 1):
                self._store(parameters[start], address, parameters[start + 1 : start + 1 + count])
        else:
            self.send(self._reply(number))
        for watcher in self.watchers:
            watcher(time.monotonic(), *before)
        self.body.torque(any(self.powered))
        if all(self.powered):
            self.body.write(self.goal)

    def _store(self, number, address, data):
        self.writes.append((number, address))
        if address == GOAL:
            self.last_goal = time.monotonic()
        del self.writes[:-1000]
        self.memory[number][address : address + len(data)] = data
        self.memory[number][TORQUE] |= self._goal_powers and address == GOAL

    def _reply(self, number, address=0, count=0):
        memory = self.memory.get(number)
        return checksummed(number, count + 2, memory[STATUS], *memory[address : address + count]) if memory else b""
