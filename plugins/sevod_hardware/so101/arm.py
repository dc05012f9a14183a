import itertools
from typing import Any

import numpy as np

from sevod.api import ArmReading, Joints, SevodError
from sevod_hardware.so101.bus import JOINTS, read_all

_HEALTH = ("Status", "Present_Temperature", "Present_Voltage", "Present_Load", "Torque_Enable")
_ALARMS = {0x01: "voltage", 0x02: "encoder", 0x04: "temperature", 0x08: "current", 0x20: "overload"}
_OVERLOAD = 0x20
# What LeRobot 0.7 sets on a follower. A policy meets the same arm here as in recordings made there.
_GAINS = {"P_Coefficient": 16, "I_Coefficient": 0, "D_Coefficient": 32}
_GRIPPER = {"Max_Torque_Limit": 500, "Protection_Current": 250, "Overload_Torque": 25}
_ACCELERATION = 254


class Servos:
    def __init__(self, bus: Any) -> None:
        self._bus = bus

    def close(self) -> None:
        self._bus.disconnect(disable_torque=False)


class Leader(Servos):
    def read(self) -> Joints:
        return read_all(self._bus, "Present_Position", retries=2)


class Follower(Servos):
    def __init__(self, bus: Any) -> None:
        super().__init__(bus)
        try:
            self._health = {register: read_all(bus, register, retries=2) for register in _HEALTH}
            self._volts = [read_all(bus, f"{end}_Voltage_Limit", retries=2) / 10 for end in ("Min", "Max")]
            self._configure()
        except BaseException:
            self.close()
            raise
        self._due = itertools.cycle(_HEALTH)

    def read(self) -> ArmReading:
        position = read_all(self._bus, "Present_Position")
        # The bus never raises on an alarm, so it is polled for: one register a tick.
        register = next(self._due)
        self._health[register] = read_all(self._bus, register)
        return ArmReading(
            position,
            temperature=self._health["Present_Temperature"],
            voltage=float(self._health["Present_Voltage"].min()) / 10,
            torque=self._health["Torque_Enable"] > 0,
            alarm=self._alarm(),
        )

    def held_goal(self) -> Joints | None:
        return read_all(self._bus, "Goal_Position") if self._health["Torque_Enable"].any() else None

    def write(self, goal: Joints) -> None:
        self._bus.sync_write("Goal_Position", dict(zip(JOINTS, goal.tolist(), strict=True)))
        self._written = goal

    def torque(self, on: bool) -> None:
        # A sync write gets no reply. Were it lost, torque would come on towards an old goal.
        if on and np.abs(read_all(self._bus, "Goal_Position") - self._written)[:-1].max() > 1:
            raise SevodError("the servos did not take their goal")
        try:
            (self._bus.enable_torque if on else self._bus.disable_torque)(num_retry=1)
        finally:
            self._health["Torque_Enable"] = read_all(self._bus, "Torque_Enable", retries=1)

    def detail(self) -> str:
        volts, heat, load = (np.abs(self._health[f"Present_{each}"]) for each in ("Voltage", "Temperature", "Load"))
        return self._alarm() or f"{volts.min() / 10:.1f} V, up to {heat.max():.0f} C and {load.max() / 10:.0f}% load"

    def _alarm(self) -> str | None:
        for index, status in enumerate(self._health["Status"].astype(int)):
            # LeRobot sets the gripper to give way at a quarter of its torque, so squeezing a bottle "overloads" it.
            status &= ~_OVERLOAD if JOINTS[index] == "gripper" else 0xFF
            if kinds := [kind for bit, kind in _ALARMS.items() if status & bit]:
                volts = f"{self._health['Present_Voltage'][index] / 10:.1f} V"
                limits = f"{self._volts[0][index]:.1f} to {self._volts[1][index]:.1f} V"
                return f"{JOINTS[index]} reports {' and '.join(kinds)} trouble" + (
                    f": it gets {volts} and takes {limits}" * ("voltage" in kinds)
                )
        return None

    def _configure(self) -> None:
        """Only what differs, to spare the EEPROM; and never by switching the torque off."""
        bus = self._bus
        if read_all(bus, "Operating_Mode", retries=2).any():
            raise SevodError("a servo is not in position mode. Run `sevoctl calibrate`.")
        if (read_all(bus, "Acceleration", retries=2) != _ACCELERATION).any():
            bus.configure_motors()
        for register, value in (_GAINS | _GRIPPER).items():
            for name, held in bus.sync_read(register, JOINTS if register in _GAINS else "gripper", num_retry=2).items():
                if held != value:
                    bus.write(register, name, value, num_retry=2)
