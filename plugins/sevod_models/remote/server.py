"""LeRobot's policy server, around a checkpoint that is loaded as the daemon would load it."""

import signal
import sys
from pathlib import Path

import numpy as np
import torch
from lerobot.inference import FeatureSpec, ObservationSnapshot, PolicyRunner
from lerobot.processor import RenameObservationsProcessorStep
from lerobot.remote_inference import PolicyServer, SessionWorker
from lerobot.transport import ZenohConfig, ZenohTransport

from sevod.api import Contract, SevodError
from sevod_models.policies.stock import Stock
from sevod_models.remote.link import DEPLOYMENT, Link, artifact, semantics

_DEADLINE = 120.0
_FORGETS = 2.0  # seconds after which a robot that has vanished makes room for the next, which is usually itself


def serve(folder: Path, contract: Contract, link: Link, device: str) -> None:
    if device == "auto":
        device = "cuda" if torch.cuda.is_available() else "cpu"
    elif device != "cpu" and not torch.cuda.is_available():
        raise SevodError("torch finds no CUDA device. Install a CUDA build of torch, or pass --device cpu.")
    stock, meaning = Stock(folder, contract, device, as_saved=device != "cpu"), semantics(contract)
    try:
        runner = _warm_runner(stock, contract, meaning)
    except ValueError as error:
        raise SevodError(f"LeRobot's server cannot run {folder} ({error!s:.200}). Run it on the robot.") from error
    worker = SessionWorker(
        runner,
        deployment=DEPLOYMENT,
        artifact_identity=artifact(folder),
        semantics=meaning,
        action_deadline_s=_DEADLINE,
        idle_timeout_s=_FORGETS,
    )
    with link.zenoh_config() as path:
        server = PolicyServer(worker, ZenohTransport(ZenohConfig(listen_endpoints=[link.endpoint], config_file=path)))
        signal.signal(signal.SIGTERM, lambda *_: server.stop())
        print(f"Serving on {link.endpoint}, on the {device}.", file=sys.stderr, flush=True)
        try:
            server.serve()
        except Exception as error:
            raise SevodError(f"Cannot serve on {link.endpoint} ({error!s:.200}). Give another --listen.") from error


def _warm_runner(stock: Stock, contract: Contract, meaning: str) -> PolicyRunner:
    assert contract.input_size
    # The runner takes plain chunks, and features that already have the policy's own names.
    config = stock.policy.config
    config.temporal_ensemble_coeff, config.n_action_steps = None, stock.checkpoint.played_steps
    for step in stock.before.steps:
        if isinstance(step, RenameObservationsProcessorStep):
            step.rename_map = {}
    joints, picture = config.action_feature.shape, (*contract.input_size[::-1], 3)
    names = tuple(contract.joint_ranges or map(str, range(joints[0])))
    features = (
        FeatureSpec("observation.state", joints, "float32", names=names, semantics=meaning),
        *(
            FeatureSpec(stock.checkpoint.cameras[name], picture, "uint8", "rgb", semantics=meaning)
            for name in contract.cameras
        ),
    )
    action = FeatureSpec("action", joints, "float32", names=names, semantics=meaning)
    runner = PolicyRunner(
        stock.policy,
        stock.before,
        stock.after,
        action_interval=1 / contract.fps,
        features=features,
        action_feature=action,
    )
    runner.predict(
        ObservationSnapshot({each.name: np.zeros(each.shape, each.dtype) for each in features}, 0, "warm-up")
    )
    runner.reset(full=True)
    return runner
