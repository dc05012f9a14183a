from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, ClassVar, Literal

from pydantic import PositiveInt

from sevod.api import (
    CONTRACT_FILE,
    EXPORTED_POLICY,
    REFERENCE_FOLDER,
    CameraContract,
    CheckpointDriver,
    Context,
    Contract,
    Model,
    Observation,
    Overlay,
    Policy,
    PolicyDriver,
    SevodError,
    Variant,
    checkpoint_type,
    find_checkpoint,
    hookimpl,
    stay_offline,
)
from sevod_models.apart import apart
from sevod_models.cache import Shelf
from sevod_models.policies.checkpoint import Checkpoint
from sevod_models.policies.policy import CompiledPolicy
from sevod_models.runtimes import Sessions, Source
from sevod_models.runtimes.forms import FLOAT, Forms, has_gpu, our_variants

_STOCK, _STOCK_GPU, _TORCH = "LeRobot", "LeRobot on the GPU", "torch cpu"


class TrainedWith(Model):
    """What a plain LeRobot checkpoint does not say about itself."""

    overlay: bool
    led: bool
    joint_units: Literal["degrees", "normalized"]
    fps: PositiveInt
    task: str | None = None
    size: tuple[PositiveInt, PositiveInt] | None = None


class LeRobotPolicy(CheckpointDriver):
    family: ClassVar[str]
    """As LeRobot names it."""
    trained_with: TrainedWith | None = None

    def check(self) -> None:
        if (kind := checkpoint_type(self._folder)) != self.family:
            raise SevodError(f'{self._folder} holds a {kind} policy. Say `type = "{kind}"`, or name another.')
        self.contract()

    def contract(self) -> Contract:
        folder = self._folder
        if self._exported:
            return Contract.read(folder)
        checkpoint = Checkpoint.read(folder)
        if (folder / CONTRACT_FILE).is_file():
            contract = Contract.read(folder)
            if not self._fits(checkpoint, contract):
                raise SevodError(f"the contract in {folder} is another checkpoint's. Copy the whole folder again.")
            return contract
        if self.trained_with is None:
            raise SevodError(
                f"{folder} has no contract. If it was trained on an export, copy in its meta/{CONTRACT_FILE}. "
                "Else say how it was trained in a [policy.trained_with] table: overlay, led, joint_units, fps."
            )
        return Contract(
            cameras=dict.fromkeys(checkpoint.cameras, CameraContract()),
            input_size=self._size(checkpoint, self.trained_with),
            overlay=Overlay(enabled=self.trained_with.overlay),
            **self.trained_with.model_dump(exclude={"overlay", "size"}),
        )

    def warnings(self) -> list[str]:
        """`sevoctl train` leaves out the demonstrations' opening wait; a plain checkpoint has learned it."""
        if (self._folder / CONTRACT_FILE).exists() or (
            steps := Checkpoint.read(self._folder).played_steps
        ) > self.contract().fps:
            return []
        return [f"it plays {steps} steps a chunk, so a 1 s wait in its demonstrations would keep it at rest for good."]

    def label(self) -> str:
        return str(self._folder.resolve())

    def references(self) -> Path | None:
        return folder if (folder := self._folder / REFERENCE_FOLDER).is_dir() else None

    def open(self, context: Context) -> Policy:
        stay_offline(context.cache_dir)
        forms = self._forms(context)  # once, since it hashes the weights
        name = forms.chosen() or self._uncompiled
        return self._in_torch(name, context) if name == _TORCH else self._compiled(forms, name, ())

    def variants(self) -> list[Variant]:
        if self._exported:
            return our_variants(["openvino"], partly=True)
        stock = [Variant(_STOCK, stock=True), *[Variant(_STOCK_GPU, stock=True, gpu=True)] * has_gpu()]
        return stock + our_variants(("openvino", "cuda", *["onnxruntime"] * (self.family == "act")), partly=True)

    def open_variant(self, name: str, context: Context, calibration: Sequence[Observation] = ()) -> Policy:
        stay_offline(context.cache_dir)
        if name in (_STOCK, _STOCK_GPU, _TORCH):
            return self._in_torch(name, context)
        return self._compiled(self._forms(context), name, calibration)

    def choose(self, name: str, context: Context) -> None:
        self._forms(context).choose(name)

    def chosen(self, context: Context) -> str | None:
        return self._forms(context).chosen()

    def parameters(self) -> Iterator[tuple[str, int, bool]]:
        if not self._exported:
            from sevod_models.policies.stock import Stock

            for name, weight in Stock(self._folder, None).policy.named_parameters():
                yield name, weight.numel(), weight.requires_grad

    def serve(self, listen: str, tls: Path | None, device: str) -> None:
        from sevod_models.remote.link import Link

        link, contract = Link(listen, tls), self.contract()
        if self._exported:
            raise SevodError("LeRobot's server needs the checkpoint that this was exported from. Name that.")
        from sevod_models.remote.server import serve

        serve(self._folder, contract, link, device)

    @property
    def _folder(self) -> Path:
        return find_checkpoint(self.checkpoint)

    @property
    def _exported(self) -> bool:
        return (self._folder / EXPORTED_POLICY).is_file()

    @property
    def _uncompiled(self) -> str:
        """Nothing has yet measured what less than full precision would do to this policy's goals."""
        return FLOAT

    def _fits(self, checkpoint: Checkpoint, contract: Contract) -> bool:
        return (set(contract.cameras), {contract.input_size}) == (set(checkpoint.cameras), checkpoint.sizes)

    def _size(self, checkpoint: Checkpoint, stated: TrainedWith) -> tuple[int, int]:
        if len(checkpoint.sizes) != 1:
            raise SevodError(f"{self._folder} takes pictures of sizes {sorted(checkpoint.sizes)}. ACT needs one size.")
        return next(iter(checkpoint.sizes))

    def _compiled(self, forms: Forms, name: str, calibration: Sequence[Observation]) -> Policy:
        def ready(sessions: Sessions, about: dict[str, Any]) -> CompiledPolicy:
            return CompiledPolicy(sessions, about or {"cameras": self._exported_cameras()}, name)

        def exercise(sessions: Sessions, about: dict[str, Any]) -> None:
            list(map(ready(sessions, about).predict, calibration))

        return ready(*forms.load(name, exercise if calibration else None))

    def _in_torch(self, name: str, context: Context) -> Policy:
        import torch

        from sevod_models.policies.stock import Stock

        torch.set_num_threads(context.threads)
        return Stock(self._folder, self.contract(), "cuda" if name == _STOCK_GPU else "cpu", as_saved=name != _TORCH)

    def _exported_cameras(self) -> list[str]:
        import openvino as ov

        return [port.any_name for port in ov.Core().read_model(self._folder / EXPORTED_POLICY).inputs[1:]]

    def _source(self) -> Source:
        quantized = {
            "policy": "backbone",
            "seeing": "vision_model",
            "reading": "vision_model",
            "stepping": "vision_model",
        }
        ready = self._folder if self._exported else None
        return Source(
            "sevod_models.policies.export:stages",
            (self._folder, self.contract()),
            quantized,
            ready,
            exact=("finishing",),
        )

    def _forms(self, context: Context) -> Forms:
        source = self._source()
        files = sorted(
            path for path in self._folder.iterdir() if path.suffix in (".json", ".safetensors", ".xml", ".bin")
        )
        return Forms(Shelf(context.cache_dir, files, source.arguments[1].model_dump_json()), source, context.threads)


class Act(LeRobotPolicy):
    type = family = "act"

    def pack(self) -> None:
        """It needs nothing else."""

    def export(self, output: Path) -> None:
        if self._exported:
            raise SevodError(f"{self._folder} is an export already. Copy it instead.")
        apart("sevod_models.policies.export:shrink", self._source(), output)


class SmolVla(LeRobotPolicy):
    type = family = "smolvla"

    def check(self) -> None:
        super().check()
        if not self.contract().task:
            raise SevodError(
                "SmolVLA needs the task text that it was trained with. Add `task` to [policy.trained_with]."
            )

    def download(self) -> None:
        Checkpoint.read(self._folder).language_model(download=True)

    def pack(self) -> None:
        Checkpoint.read(self._folder).pack_language_model()

    def export(self, output: Path) -> None:
        raise SevodError("Only ACT can be exported. Use `sevoctl compile` to make SmolVLA smaller and faster.")

    @property
    def _uncompiled(self) -> str:
        """Converting it takes minutes and gigabytes, which a first start should not."""
        return _TORCH

    def _fits(self, checkpoint: Checkpoint, contract: Contract) -> bool:
        """It takes pictures of any size, and may list more cameras than it was given."""
        return set(contract.cameras) <= set(checkpoint.cameras)

    def _size(self, checkpoint: Checkpoint, stated: TrainedWith) -> tuple[int, int]:
        return stated.size or (640, 480)


@hookimpl
def sevod_drivers() -> list[type[PolicyDriver]]:
    return [Act, SmolVla]
