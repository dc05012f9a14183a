"""The real-time daemon on the simulated robot: start-up, a row of cycles, the motion loop, and sevoctl's speed."""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from multiprocessing.connection import Client
from pathlib import Path

import psutil

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.support.processes import BIN, Daemon


def placed_in_truth(daemon):
    """Asks the simulator itself, as scoring may."""
    sockets = daemon.children()["simulator"].net_connections("unix")
    with Client(next(each.laddr for each in sockets if each.laddr), "AF_UNIX") as simulator:
        simulator.send(("world", "truth", ()))
        return simulator.recv().placed


def status_ms(daemon):
    began = time.perf_counter()
    subprocess.run([BIN / "sevoctl", "status", "--socket", daemon.socket], check=True, stdout=subprocess.DEVNULL)
    return (time.perf_counter() - began) * 1000


def usage(daemon):
    processes = [psutil.Process(daemon.process.pid), *daemon.children().values()]
    memory = sum(each.memory_full_info().pss for each in processes) / 1e6
    return round(memory), sum(sum(each.cpu_times()[:2]) for each in processes)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--robot", default="robot-a")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--grasps", type=int, default=10)
    options = parser.parse_args()
    arguments = ("--sim", "--robot", options.robot, "--seed", options.seed)
    with tempfile.TemporaryDirectory() as folder:
        with Daemon(Path(folder), *arguments) as daemon:  # fills the model cache
            daemon.until("navigate")
            daemon.interrupt()
        began = time.monotonic()
        with Daemon(Path(folder), *arguments) as daemon:
            daemon.until("navigate")
            ready, cpu_before, rates, memory = time.monotonic(), usage(daemon)[1], [], []
            while True:
                time.sleep(0.5)
                status = daemon.client.status()
                rates.append(status["motion"]["rate_hz"])
                judged = sum(status["grasps"].values()) - status["grasps"]["attempted"]
                if judged > len(memory):
                    memory.append(usage(daemon)[0])
                if judged >= options.grasps or status["state"] in ("idle", "fault"):
                    break
            seconds = time.monotonic() - ready
            result = {
                "warm_start_s": round(ready - began, 2),
                "grasps": status["grasps"],
                "placed_in_truth": placed_in_truth(daemon),
                "faults": status["faults"],
                "cycle_s": round(seconds / judged, 1),
                "motion": status["motion"] | {"rate_hz": statistics.median(rates)},
                "cores_used": round((usage(daemon)[1] - cpu_before) / seconds, 2),
                "memory_mb_first_and_last": [memory[0], memory[-1]],
            }
            times = sorted(status_ms(daemon) for _ in range(40))
            result["sevoctl_status_ms"] = {"median": round(statistics.median(times)), "worst": round(times[-1])}
            daemon.interrupt()
    print(json.dumps(result, indent=2))


if __name__ == "__main__":
    main()
