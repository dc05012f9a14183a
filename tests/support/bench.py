"""The cycle and the motion loop on a virtual clock, with an ideal arm and base."""

import numpy as np

from sevod.api import ArmReading, Detection, Kinematics
from sevod.core.cycle import Cycle
from sevod.core.gate import Look
from sevod.core.motion import Motion
from sevod.core.settings import Settings
from sevod.core.terms import Kit, State
from sevod_robots.robot_a import ROBOT_A
from sevod_sim.teacher import demonstrate

SHAPE = (240, 320, 3)
REST = np.array(ROBOT_A.arm.rest, float)
TOOL = Kinematics(ROBOT_A).tool
DEMONSTRATION = demonstrate(ROBOT_A, np.array([0.36, 0.02, 0]), 30, np.random.default_rng(0))
BOTTLE_WIDTH = 33


def thing(foot, label="bottle"):
    x, y = round(foot[0] * SHAPE[1]), round(foot[1] * SHAPE[0])
    return Detection(label, 0.9, (x - 10, y - 60, x + 10, y), np.ones((60, 20), bool))


def middle(zone):
    return np.mean(zone, axis=0)


class Bench:
    def __init__(self, pose=REST, powered=True, ready=True, kit=None, robot=ROBOT_A, **settings):
        self.settings = Settings(**settings)
        self.cycle = Cycle(robot, self.settings, kit or Kit("bottle"), run="t")
        self.motion = Motion(robot, self.settings)
        self.pose, self.goal, self.powered = pose.copy(), pose.copy(), powered
        self.motion.attach(ArmReading(self.pose), self.goal if powered else None)
        self.now, self.events, self.commands = 0.0, [], []
        self.driving, self.speed, self.temperature, self.voltage = False, 0, None, None
        self.bottle = self.graspable = self.supervised = self.seeing = True
        self.person = self.pushed = self.jammed = self.gripped = False
        self.policy, self.leader, self.shifted = DEMONSTRATION, None, 0
        self.thinking, self.asked = 0, None
        if ready:
            self.cycle.ready()
        self.run(0.1)

    @property
    def state(self):
        return self.cycle.state

    @property
    def states(self):
        return [event.fields["state"] for event in self.events if event.name == "state"]

    @property
    def verdicts(self):
        return [event.fields["verdict"] for event in self.events if event.name == "verdict"]

    def run(self, seconds):
        for _ in range(round(seconds * 30)):
            self.tick()

    def until(self, condition, seconds=60):
        deadline = self.now + seconds
        while not (self.state is condition if isinstance(condition, State) else condition()):
            assert self.now < deadline, f"still in {self.state}: {self.cycle.why}"
            self.tick()

    def carrying(self):
        """Start a grasp, and return with the bottle in the air."""
        self.cycle.grasp()
        self.until(lambda: self.gripped and TOOL(self.pose)[2] > 0.12)

    def tick(self):
        cycle, motion = self.cycle, self.motion
        self.now += 1 / 30
        if self.supervised:
            for camera in cycle.watched if self.seeing and round(self.now * 30) % 3 == 0 else ():
                foot = middle(ROBOT_A.reach_zones.get(camera, ROBOT_A.trigger_zone)) + self.shifted
                cycle.see(
                    Look(camera, self.now, SHAPE, [thing(foot)] * self.bottle + [thing(foot, "person")] * self.person)
                )
            motion.obey(cycle.tick(self.now))
            self.asked = cycle.request() or self.asked
            if self.asked and self.now - self.asked.time >= self.thinking:
                request, self.asked = self.asked, None
                goals = self.policy.take(np.arange(request.step, request.step + 40), axis=0, mode="clip")
                motion.enqueue(cycle.answer(request, goals, self.now))
        self.driving = motion.base_tick(self.now, self.speed > 0)
        self.speed = 6 if self.driving or self.pushed else max(0, self.speed - 1)
        self.command = motion.arm_tick(
            self.now, ArmReading(self.pose.copy(), self.temperature, self.voltage), self.leader
        )
        self.command.send(self)
        self._move()
        if self.supervised:
            cycle.hear(motion.report())
        self.events += cycle.events
        cycle.events = []

    def write(self, goal):
        self.commands.append(("goal", goal))
        self.goal = goal

    def torque(self, on):
        self.commands.append(("torque", on))
        self.powered = on

    def _move(self):
        if not self.powered or self.jammed:
            return
        closing = self.pose[-1] >= BOTTLE_WIDTH > self.goal[-1]
        at_bottle = self.bottle and ROBOT_A.reach.depth(TOOL(self.pose)[:3]) > 0
        self.gripped = self.graspable and closing and (self.gripped or at_bottle)
        self.bottle &= not self.gripped
        self.pose = np.append(self.goal[:-1], BOTTLE_WIDTH if self.gripped else self.goal[-1])
