"""What `sevoctl compile` and `sevoctl bench` ask of a detector's or a policy's driver."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol, runtime_checkable

from sevod.api.devices import Context


@dataclass(frozen=True)
class Variant:
    name: str
    stock: bool = False
    """The library as its makers ship it: a baseline, and never chosen."""
    needs_frames: bool = False
    """It is calibrated on frames, or must be checked on some."""
    gpu: bool = False
    raced: bool = True
    """False for a stock one that serves only to judge the others."""


@runtime_checkable
class Compilable(Protocol):
    def variants(self) -> Sequence[Variant]:
        """Those that this computer might run. The others are judged against the first. None: it is compiled."""

    def open_variant(self, name: str, context: Context, calibration: Sequence[Any] = ()) -> Any:
        """With `calibration`, images or observations, a quantized one is made anew."""

    def choose(self, name: str, context: Context) -> None:
        """`open` gives this variant from now on."""

    def chosen(self, context: Context) -> str | None: ...
