"""A model is a few stages, each a torch module. Every runtime turns a stage into a function of NumPy arrays."""

import pkgutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

type Array = NDArray[Any]
type Session = Callable[..., Sequence[Array]]
"""Its results are valid until it is called again."""
type Sessions = Mapping[str, Session]

ABOUT = "about.json"


@dataclass(frozen=True)
class Stage:
    module: Any
    example: Sequence[Any]
    """Tensors."""
    free: tuple[int, ...] = ()
    """The axes on which every input may have any size."""


@dataclass(frozen=True)
class Staged:
    stages: Mapping[str, Stage]
    about: dict[str, Any] = field(default_factory=dict)
    """What else is needed to run them without torch."""


@dataclass(frozen=True)
class Source:
    """Says how to get the stages, without importing torch."""

    function: str
    arguments: tuple[Any, ...]
    quantized: Mapping[str, str]
    """The stages that gain from 8 bits. For each, a word in the names of the layers that look at pictures."""
    ready: Path | None = None
    """A folder that already holds the OpenVINO form."""
    roving: tuple[str, ...] = ()
    """How the names begin of the stages that see inputs of many shapes."""
    exact: tuple[str, ...] = ()
    """The stages that always compute in 32 bits."""

    def load(self, device: str = "cpu") -> Staged:
        staged: Staged = pkgutil.resolve_name(self.function)(*self.arguments, device)
        return staged
