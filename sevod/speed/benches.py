"""What each benchmark races."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import cv2

from sevod.api import CONTRACT_FILE, Compilable, Context, Contract, DetectorDriver, SevodError
from sevod.config.load import load_checkpoint, load_setup
from sevod.processes import Apart
from sevod.speed import samples
from sevod.speed.race import race

SIZE = (640, 480)
type Rows = Iterator[dict[str, Any]]
_ROBOTS = {"act": ("robot-a", "robot-b"), "smolvla": ("robot-a",)}
_UNTRAINED: dict[str, dict[str, Any]] = {
    "act": {"pretrained_backbone_weights": None},
    "smolvla": {"load_vlm_weights": True},
}


def compilable(driver: Any) -> Compilable:
    if not isinstance(driver, Compilable) or not driver.variants():
        raise SevodError("That model is compiled already, or cannot be. Name a `.pt` file, or a checkpoint.")
    return driver


def perception(driver: DetectorDriver, frames: Path | None, context: Context, only: Sequence[str]) -> Rows:
    moments = samples.moments(frames) if frames else samples.simulated_moments(load_setup(None, True), SIZE)
    images = samples.for_detector(moments).each(lambda image: cv2.resize(image, SIZE, interpolation=cv2.INTER_AREA))
    parts = {"": lambda _: True, f", with a {driver.target}": bool, ", without": lambda found: not found}
    yield from race(
        "perception" + " (simulated frames)" * (not frames), compilable(driver), context, images, parts, only
    )


def policy(kind: str, checkpoint: Path | None, frames: Path | None, context: Context, only: Sequence[str]) -> Rows:
    for folder in [checkpoint] if checkpoint else _untrained(kind, context):
        driver = load_checkpoint(folder)
        if driver.type != kind or not compilable(driver).variants()[0].stock:
            raise SevodError(
                f"{folder} is not a {kind} checkpoint that LeRobot can load. Name one from `sevoctl train`."
            )
        contract = driver.contract()
        if frames:
            moments = samples.moments(frames)
        else:
            moments = samples.simulated_moments(load_setup(None, True, {"robot": contract.robot or "robot-a"}), SIZE)
        size = "x".join(map(str, contract.input_size or ()))
        name = f"{kind}, {len(contract.cameras)} cameras at {size}" + ", untrained" * (not checkpoint)
        yield from race(
            name, compilable(driver), context, samples.for_policy(moments, contract), {"": lambda _: True}, only
        )


def _untrained(kind: str, context: Context) -> Iterator[Path]:
    for robot in _ROBOTS[kind]:
        if not ((folder := context.cache_dir / f"{kind}-{robot}") / CONTRACT_FILE).exists():
            print(f"Making an untrained {kind} in {folder}", file=sys.stderr)
            with Apart() as process:
                process.call(
                    _make, kind, load_setup(None, True, {"robot": robot}).contract().seen_at(SIZE, True), folder
                )
        yield folder


def _make(kind: str, contract: Contract, folder: Path) -> None:
    from sevod.learning.untrained import make_untrained  # here, so that only that process imports torch

    make_untrained(kind, contract, folder, _UNTRAINED[kind])
