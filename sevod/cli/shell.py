"""What every command shares: options, output and errors. Imports stay light, because `status` must be quick."""

import json
import sys
import termios
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from sevod.errors import SevodError

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Socket = Annotated[Path | None, typer.Option(help="The daemon's socket; or set SEVOD_SOCKET.", show_default=False)]

MARKS = {True: "ok  ", False: "FAIL", None: "skip"}

_CONTROLS = {code: f"\\x{code:02x}" for code in (*range(0x20), *range(0x7F, 0xA0))}


def run_app(app: Callable[[], object], name: str) -> None:
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]  # a user's text, in an ASCII locale
    try:
        app()
    except KeyboardInterrupt:
        sys.exit(130)
    except (SevodError, OSError) as error:
        if "--json" in sys.argv:
            print(json.dumps({"error": str(error)}))
        print(f"{name}: " + "\n".join(map(plain, str(error).split("\n"))), file=sys.stderr)
        sys.exit(error.status if isinstance(error, SevodError) else 1)


def show(result: Any, as_json: bool, text: str) -> None:
    print(json.dumps(result) if as_json else text, flush=True)


def forget_what_was_typed() -> None:
    """A second Enter, or a bouncing pedal, must not answer the next question too."""
    if sys.stdin.isatty():
        termios.tcflush(sys.stdin, termios.TCIFLUSH)


def plain(text: object) -> str:
    """With control characters spelled out, so that a device's or a user's text cannot steer the terminal."""
    return str(text).translate(_CONTROLS)


def table(rows: Sequence[Sequence[object]]) -> str:
    cells = [[plain(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)


def progress[T](items: Iterable[T], total: int | None, description: str) -> Iterable[T]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=Console(stderr=True)) as bar:
        yield from bar.track(items, total, description=description)
