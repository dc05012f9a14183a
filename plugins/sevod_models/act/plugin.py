from pathlib import Path
from typing import Literal

from pydantic import PositiveInt

from sevod.api import (
    CONTRACT_FILE,
    REFERENCE_FOLDER,
    CameraContract,
    ConfigPath,
    Context,
    Contract,
    Model,
    Overlay,
    Policy,
    PolicyDriver,
    SevodError,
    hookimpl,
    stay_offline,
)
from sevod_models.act.checkpoint import EXPORTED, camera_inputs, find_checkpoint, played_steps


class TrainedWith(Model):
    """What a plain LeRobot checkpoint does not say about itself."""

    overlay: bool
    led: bool
    joint_units: Literal["degrees", "normalized"]
    fps: PositiveInt


class Act(PolicyDriver):
    type = "act"
    checkpoint: ConfigPath
    trained_with: TrainedWith | None = None

    def check(self) -> None:
        self.contract()

    def contract(self) -> Contract:
        folder = find_checkpoint(self.checkpoint)
        if (folder / EXPORTED).is_file():
            return Contract.read(folder)
        cameras, size = camera_inputs(folder)
        if (folder / CONTRACT_FILE).is_file():
            contract = Contract.read(folder)
            if (set(contract.cameras), contract.input_size) != (set(cameras), size):
                raise SevodError(f"the contract in {folder} is another checkpoint's. Copy the whole folder again.")
            return contract
        if self.trained_with is None:
            raise SevodError(
                f"{folder} has no contract. Say how it was trained in a [policy.trained_with] table, "
                f"with the keys {', '.join(TrainedWith.model_fields)}."
            )
        return Contract(
            cameras=dict.fromkeys(cameras, CameraContract()),
            input_size=size,
            overlay=Overlay(enabled=self.trained_with.overlay),
            **self.trained_with.model_dump(exclude={"overlay"}),
        )

    def warnings(self) -> list[str]:
        """`sevoctl train` leaves out the demonstrations' opening wait; a plain checkpoint has learned it."""
        folder = find_checkpoint(self.checkpoint)
        if (folder / CONTRACT_FILE).exists() or (steps := played_steps(folder)) > self.contract().fps:
            return []
        return [f"it plays {steps} steps a chunk, so a 1 s wait in its demonstrations would keep it at rest for good."]

    def references(self) -> Path | None:
        folder = find_checkpoint(self.checkpoint) / REFERENCE_FOLDER
        return folder if folder.is_dir() else None

    def open(self, context: Context) -> Policy:
        stay_offline(context.cache_dir)
        from sevod_models.act.policy import ActPolicy

        return ActPolicy(find_checkpoint(self.checkpoint), context)


@hookimpl
def sevod_drivers() -> list[type[PolicyDriver]]:
    return [Act]
