"""Whole grasps in real time: the daemon, and a plain loop of the stock libraries. The simulator is not counted."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import psutil

from sevod.api import Compilable, Context, Observation, Scene, SevodError
from sevod.client import Client, NotRunning
from sevod.config.setup import Setup
from sevod.core.overlay import policy_view, target_mask
from sevod.processes import Apart, peak_mb

_held: dict[str, Any] = {}  # in the simulator's process, and in the plain loop's


def race_grasps(setup: Setup, context: Context, options: list[str], grasps: int) -> Iterator[dict[str, Any]]:
    """`options` start the daemon on the same set-up."""
    ours, theirs = [], []
    with tempfile.TemporaryDirectory() as scratch, Apart() as simulator, Apart() as plain:
        context = replace(context, simulator=Path(scratch) / "sim")
        for seed in range(grasps):
            ours.append(_daemon_grasp([*options, "--seed", str(seed)], Path(scratch)))
            simulator.call(_stage, setup, Scene(setup.sim.setting, seed, True, endless=True), context.simulator)
            theirs.append((plain.call(_plain_grasp, setup, context), simulator.call(_placed), plain.peak_mb))
    (ms, placed, peak), (baseline_ms, baseline_placed, baseline_peak) = (
        (statistics.median(times), sum(successes), max(peaks))
        for times, successes, peaks in (zip(*each, strict=True) for each in (ours, theirs))
    )
    yield {
        "name": "cycle, CPU time for a grasp",
        "ours": "the daemon's processes",
        "baseline": "a loop of Ultralytics and LeRobot",
        "ms": round(ms),
        "baseline_ms": round(baseline_ms),
        "ratio": round(baseline_ms / ms, 2),
        "error": (baseline_placed - placed) / grasps,
        "accuracy": f"placed {placed} and {baseline_placed} of {grasps}, simulated",
        "accurate": placed >= baseline_placed,
        "peak_mb": peak,
        "baseline_peak_mb": baseline_peak,
    }


def _daemon_grasp(options: list[str], scratch: Path) -> tuple[float, bool, int]:
    """From the order to grasp until the verdict, so the gate counts too."""
    client, places = Client(scratch / "sock"), ["--socket", str(scratch / "sock"), "--state-dir", str(scratch)]
    command = [sys.executable, "-Pm", "sevod.daemon", "--sim", "--no-autostart", *options, *places]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as daemon:
        try:
            while not _idle(client):
                if daemon.poll() is not None:
                    raise SevodError(f"The daemon did not start. Run `sevod --sim {' '.join(options)}` to see why.")
                time.sleep(0.1)
            family = [psutil.Process(daemon.pid), *psutil.Process(daemon.pid).children()]
            family = [each for each in family if each.cmdline()[-1] != "simulator"]
            before = sum(sum(each.cpu_times()[:2]) for each in family)
            placed = client.grasp()["verdict"] == "placed"
            spent = sum(sum(each.cpu_times()[:2]) for each in family) - before
            return spent * 1000, placed, sum(peak_mb(each.pid) for each in family)
        finally:
            daemon.terminate()


def _idle(client: Client) -> bool:
    with suppress(NotRunning):
        return client.status()["state"] == "idle"
    return False


def _stage(setup: Setup, scene: Scene, address: Path) -> None:
    assert setup.simulator
    if "stage" in _held:
        _held["stage"].restage(scene)
    else:
        _held["stage"] = setup.simulator.serve(setup.robot, scene, address)


def _placed() -> bool:
    return bool(_held["stage"].truth().placed)


def _plain_grasp(setup: Setup, context: Context) -> float:
    """As `lerobot-rollout` would with an overlaying camera: every frame is painted, and a chunk is played out."""
    assert setup.policy
    contract, target, rest = setup.policy.contract(), setup.detector.target, np.array(setup.robot.arm.rest)
    cameras = {name: setup.cameras[name].open(replace(context, name=name)) for name in contract.cameras}
    for driver in (setup.detector, setup.policy):
        assert isinstance(driver, Compilable)
        if driver.kind not in _held:
            _held[driver.kind] = driver.open_variant(
                next(each.name for each in driver.variants() if each.raced), context
            )

    def observe() -> Observation:
        frames = {name: camera.read().image for name, camera in cameras.items()}
        masks = {name: target_mask(_held["detector"].detect(each), target, each.shape) for name, each in frames.items()}
        return Observation(
            {name: policy_view(frames[name], masks[name], contract) for name in frames}, arm.read().position
        )

    with closing(setup.arm.open(context)) as arm, closing(setup.light.open(context)) as light:
        light.set(contract.led)
        _held["policy"].predict(observe())
        goals, left, began = list[Any](), False, time.process_time()
        for _ in range(round(setup.settings.timing.grasp_timeout * contract.fps)):
            due, seen = time.monotonic() + 1 / contract.fps, observe()
            goals = goals or list(_held["policy"].predict(seen))
            arm.write(goals.pop(0))
            away = np.abs(seen.joints - rest)[:-1].max() > setup.settings.limits.rest_tolerance
            if left and not away:
                break
            left |= away
            time.sleep(max(0, due - time.monotonic()))
    return (time.process_time() - began) * 1000
