"""The person at the robot, who may not be there."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import cv2
import typer

from sevod import paths
from sevod.api import Image
from sevod.cli.shell import plain
from sevod.client import Client, NotRunning
from sevod.daemon.latch import latched

_PREVIEW = (64, 48)


@dataclass(frozen=True)
class Operator:
    present: bool

    def tell(self, text: str) -> None:
        print("\n".join(map(plain, text.split("\n"))), file=sys.stderr)

    def wait(self, instruction: str) -> None:
        if self.present:
            typer.prompt(f"{instruction}, then press Enter", default="", show_default=False, err=True)

    def agrees(self, question: str) -> bool:
        return self.present and typer.confirm(question, err=True)

    def number(self, question: str, default: float) -> float:
        return float(typer.prompt(question, default=float(default), err=True)) if self.present else default

    def choose(self, question: str, options: Sequence[str]) -> int | None:
        listed = "".join(f"\n  {number}  {plain(option)}" for number, option in enumerate(["none", *options]))
        while not 0 <= (chosen := int(typer.prompt(f"{question}{listed}\nNumber", type=int, err=True))) <= len(options):
            self.tell(f"Type a number from 0 to {len(options)}.")
        return chosen - 1 if chosen else None

    def show(self, image: Image) -> None:
        """In the terminal itself, two pixels to a character, so that it works over SSH."""
        if sys.stderr.isatty():
            small = cv2.resize(image, _PREVIEW, interpolation=cv2.INTER_AREA).tolist()
            for upper, lower in zip(small[::2], small[1::2], strict=True):
                cells = ("\x1b[38;2;{};{};{};48;2;{};{};{}m▀".format(*a, *b) for a, b in zip(upper, lower, strict=True))
                print("".join(cells) + "\x1b[0m", file=sys.stderr)


@dataclass(frozen=True)
class Stops:
    """The daemon's latch, for a command that moves the robot by itself."""

    state_dirs: Sequence[Path] = ()
    daemon: Client | None = None

    def cause(self) -> str | None:
        return next(filter(None, map(latched, self.state_dirs)), None)

    def press(self) -> None:
        if self.daemon:
            self.daemon.estop()


@contextmanager
def devices_to_ourselves(socket: Path | None) -> Iterator[Stops]:
    """Borrows them from a running daemon."""
    with ExitStack() as stack:
        try:
            stops = Stops([Path(stack.enter_context(Client(socket).borrow())["state_dir"])], Client(socket))
        except NotRunning:
            stops = Stops(paths.known_state_dirs()[:2])
        yield stops
