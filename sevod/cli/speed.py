"""Compile the robot's models for this computer, and measure what that gains."""

import os
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from sevod import paths
from sevod.cli.options import Checkpoint, Config, RobotName, Weights, detector, policy_driver, robot_today, simulated
from sevod.cli.shell import Json, plain, show, table
from sevod.errors import SevodError

Frames = Annotated[Path | None, typer.Option(help="A recording; for a detector also a video or a folder of photos.")]
Only = Annotated[list[str] | None, typer.Option(help="Try only variants with this in their name.")]


def compile_(
    frames: Frames = None,
    config: Config = None,
    sim: Annotated[bool, typer.Option("--sim", help="The simulated robot's models.")] = False,
    robot: RobotName = None,
    weights: Annotated[Path | None, typer.Option(help="Compile this detector, and no config's.")] = None,
    policy: Annotated[Path | None, typer.Option(help="Compile this checkpoint, and no config's.")] = None,
    only: Only = None,
    as_json: Json = False,
) -> None:
    """Find the fastest form of the detector and the policy that is still accurate, and use it from now on."""
    import numpy as np

    from sevod.api import Compilable, Context, PolicyDriver, stay_offline
    from sevod.speed import compiling, samples

    cache, drivers = paths.cache_dir(), list[Any]()
    if weights or policy:
        if config or sim:
            raise SevodError("Name either a robot, with --config or --sim, or its models. Not both.")
        drivers = [weights and detector(None, weights, None, None), policy and policy_driver(policy)]
    else:
        setup = robot_today(config, sim, robot)
        drivers = [setup.detector, setup.policy]
        service = not sim and config in (None, paths.SERVICE_CONFIG) and paths.SERVICE_CACHE.is_dir()
        if service and (cache := paths.SERVICE_CACHE).stat().st_uid != os.geteuid():
            raise SevodError(f"The service keeps its models in {cache}. Run this with `sudo -u {cache.owner()}`.")
    stay_offline(cache)
    context, models = Context("", cache, len(os.sched_getaffinity(0))), dict[str, Any]()
    moments = samples.moments(frames) if frames else None
    for driver in (each for each in drivers if isinstance(each, Compilable) and each.variants()):
        given = moments
        if isinstance(driver, PolicyDriver):
            contract = driver.contract()
            if given is None or given.checking[0].joints is None:
                given = samples.blank(contract.cameras, np.array(contract.rest_pose or np.zeros(6), np.float64))
            inputs = samples.for_policy(given, contract)
        else:
            inputs = samples.for_detector(given or samples.blank([""], None))
        tried, kind = [], "policy" if isinstance(driver, PolicyDriver) else "detector"
        if not (inputs.calibration or only) and (kept := compiling.checked_before(driver, context)):
            models[kind] = {"chosen": kept, "tried": []}
            continue
        for attempt in compiling.attempts(driver, context, inputs, only or ()):
            tried.append(attempt)
            time = f"{attempt.ms:.1f} ms" if attempt.ms else ""
            print(plain(f"{kind:9} {attempt.variant:26} {time:>10}  {attempt.detail}"), file=sys.stderr)
        models[kind] = {"chosen": compiling.choose(driver, context, tried), "tried": list(map(asdict, tried))}
    if not models:
        raise SevodError("Those models are exports, or held at f32 by the config. Name a `.pt` file, or a checkpoint.")
    chosen = "".join(f"The {kind} now runs as: {each['chosen']}\n" for kind, each in models.items())
    show(models, as_json, chosen + plain(f"A daemon whose cache is {cache} takes this up at its next start."))


def bench(
    name: Literal["perception", "act", "smolvla", "cycle"],
    frames: Frames = None,
    weights: Weights = None,
    policy: Checkpoint = None,
    only: Only = None,
    grasps: Annotated[int, typer.Option(min=1, max=1000, help="For `cycle`.")] = 5,
    as_json: Json = False,
) -> None:
    """Race sevod against the stock libraries on this computer. With no frames or models, the simulator's are used."""
    from sevod.api import Context, stay_offline
    from sevod.speed import benches

    # Apart from the robot's own cache, so that a benchmark never changes what the robot runs.
    context = Context("", paths.cache_dir() / "bench", len(os.sched_getaffinity(0)))
    stay_offline(paths.cache_dir())
    if name == "perception":
        driver = detector(None, weights, None, None) if weights else simulated(None, None).detector
        rows = list(benches.perception(driver, frames, context, only or ()))
    elif name == "cycle":
        from sevod.speed.cycle import race_grasps

        if policy is None or not benches.compilable(policy_driver(policy)).variants()[0].stock:
            raise SevodError(
                "LeRobot needs a checkpoint of its own for this. Train one in the simulator, and pass --policy."
            )
        robot = policy_driver(policy).contract().robot or "robot-a"
        options = ["--robot", robot, "--policy", str(policy)]
        rows = list(race_grasps(simulated(None, robot, policy), context, options, grasps))
    else:
        rows = list(benches.policy(name, policy, frames, context, only or ()))
    lines = [
        (
            each["name"],
            f"{each['ms']} ms, {each['peak_mb']} MB",
            f"{each['baseline_ms']} ms, {each['baseline_peak_mb']} MB ({each['baseline']})",
            f"{each['ratio']}x",
        )
        for each in rows
    ]
    notes = dict.fromkeys(plain(f"{each['ours']}: {each['accuracy']}") for each in rows)
    text = "\n".join([table([("", "SEVOD", "BASELINE", "RATIO"), *lines]), *notes])
    show({"bench": name, "cores": context.threads, "rows": rows}, as_json, text)


COMMANDS = (compile_, bench)
