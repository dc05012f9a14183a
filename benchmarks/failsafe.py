"""How soon the wires go safe, and whether anything leaks under random faults. The robot is emulated."""

import argparse
import json
import random
import signal
import statistics
import sys
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

import psutil

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.faults.real import FAULTS, button, recover
from tests.support.processes import wait_for
from tests.wire.header import install_library
from tests.wire.robot import WiredRobot


def drive(robot, daemon):
    """Returns at a random moment of the motion loop's tick, with the base driving."""
    recover(daemon)
    daemon.client.navigate()
    wait_for(lambda: robot.base.body.moving() and time.monotonic() - robot.base.last_go < 0.04)
    time.sleep(random.uniform(0, 0.034))


def reach(robot, daemon):
    recover(daemon)
    daemon.client.navigate()
    wait_for(lambda: robot.servos.pose[1] > -80)
    time.sleep(random.uniform(0, 0.034))


def timings(robot, rounds):
    times = defaultdict(list)

    def measure(name, cause, effect):
        began = time.monotonic()
        cause()
        time.sleep(0.5)
        times[name].append((effect() - began) * 1000)

    def press():
        with button(robot):
            time.sleep(0.1)

    def permission():
        return robot.base.permitted_until

    for _ in range(rounds):
        with robot.start() as daemon:
            for how, cause in (("estop", daemon.client.estop), ("button", press)):
                drive(robot, daemon)
                measure(f"{how} to the chassis", cause, permission)
                reach(robot, daemon)
                measure(f"{how} to the servos", cause, lambda: robot.servos.last_goal)
            for number in (signal.SIGKILL, signal.SIGSTOP):
                drive(robot, daemon)
                motion = daemon.children()["motion"]
                measure(
                    f"motion {number.name} to no permission", lambda m=motion, n=number: m.send_signal(n), permission
                )
                daemon.until("fault")
            with FAULTS["camera renumbered"][0](robot, daemon):
                daemon.until(lambda status: not status["devices"]["front"]["ok"])
                time.sleep(random.uniform(2, 3))
            began = time.monotonic()
            daemon.until(lambda status: status["devices"]["front"]["ok"] and status["devices"]["detection"]["ok"])
            times["camera replugged to working"].append((time.monotonic() - began) * 1000)
            supervisor = psutil.Process(daemon.process.pid)
            drive(robot, daemon)
            measure("supervisor SIGSTOP to no permission", supervisor.suspend, permission)
            supervisor.resume()
            drive(robot, daemon)
            measure("supervisor SIGKILL to no permission", supervisor.kill, permission)
    return {
        name: {"median_ms": round(statistics.median(ms)), "range_ms": [round(min(ms)), round(max(ms))]}
        for name, ms in times.items()
    }


def footprint(daemon):
    processes = [psutil.Process(daemon.process.pid), *daemon.children().values()]
    shared = sum(
        "memfd:" in line for each in processes for line in Path(f"/proc/{each.pid}/maps").read_text().split("\n")
    )
    return {
        "supervisor_mb": round(processes[0].memory_info().rss / 1e6, 1),
        "all_mb": round(sum(each.memory_info().rss for each in processes) / 1e6),
        "descriptors": sum(each.num_fds() for each in processes),
        "threads": sum(each.num_threads() for each in processes),
        "shared_mappings": shared,
    }


def soak(robot, minutes):
    samples, injected = [], Counter()
    with robot.start() as daemon:
        end = time.monotonic() + 60 * minutes
        while time.monotonic() < end:
            recover(daemon)
            samples.append(footprint(daemon))
            daemon.client.navigate()
            time.sleep(random.uniform(0, 20))
            name = random.choice(list(FAULTS))
            with FAULTS[name][0](robot, daemon):
                time.sleep(random.uniform(1, 4))
            injected[name] += 1
            time.sleep(0.7)
        status = recover(daemon)
    size = len(samples) // 5
    fifths = {
        key: [statistics.median(s[key] for s in samples[i * size :][:size]) for i in range(5)] for key in samples[0]
    }
    return {
        "faults": sum(injected.values()),
        "kinds": len(injected),
        "grasps": status["grasps"],
        "median_by_fifth": fifths,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--soak", type=float, metavar="MINUTES", help="inject random faults instead of timing them")
    options = parser.parse_args()
    random.seed(0)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with WiredRobot(folder, install_library("pi", folder / "library")) as robot:
            robot.tables["unattended"] = {"failures": 1000}
            result = soak(robot, options.soak) if options.soak else timings(robot, options.rounds)
    print(json.dumps(result | {"rules_broken": Counter(robot.judge.broken)}, indent=2))


if __name__ == "__main__":
    main()
