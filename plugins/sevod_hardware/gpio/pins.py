"""One header pin, through the board's own library. Both offer the RPi.GPIO interface."""

import contextlib
import importlib
import os
import threading
import warnings
from pathlib import Path
from typing import Any, Literal

from sevod.api import SevodError

type Board = Literal["pi", "jetson"]

_MODULES = {"pi": "RPi.GPIO", "jetson": "Jetson.GPIO"}
_lock = threading.Lock()  # the libraries keep global state


class Pin:
    def __init__(self, board: Board, number: int, scratch: Path, initial: bool | None) -> None:
        """An output that starts at `initial`, never at whatever the pin was left at; or with None, an input."""
        self._number = number
        with _lock, warnings.catch_warnings(action="ignore"):
            self._gpio = gpio = _library(board, scratch)
            try:
                gpio.setmode(gpio.BOARD)
                if initial is None:
                    # A Jetson ignores the pull-up, and needs a resistor.
                    gpio.setup(number, gpio.IN, pull_up_down=gpio.PUD_UP)
                else:
                    gpio.setup(number, gpio.OUT, initial=int(initial))
            except Exception as error:
                raise SevodError(f"cannot claim pin {number}: {error}. Check that it is a free GPIO pin.") from error
            if board == "jetson":
                # Pins would share their chip's descriptor, and releasing each would close it again.
                gpio.gpio._chip_fd.clear()

    def write(self, high: bool) -> None:
        self._gpio.output(self._number, int(high))

    def read(self) -> bool:
        return bool(self._gpio.input(self._number))

    def close(self) -> None:
        with _lock:
            gpio, self._gpio = self._gpio, None
            if gpio:
                gpio.cleanup(self._number)

    @property
    def closed(self) -> bool:
        return self._gpio is None


def _library(board: Board, scratch: Path) -> Any:
    scratch.mkdir(parents=True, exist_ok=True)
    # Importing lgpio makes a pipe in LG_WD, and moves the whole process there.
    os.environ["LG_WD"] = str(scratch)
    try:
        with contextlib.chdir(scratch):
            gpio = importlib.import_module(_MODULES[board])
    except Exception as error:
        advice = f"Install sevod with its `{board}` extra under Python 3.12, and run `sevoctl doctor`."
        raise SevodError(f"cannot use {_MODULES[board]}: {error}. {advice}") from error
    return gpio
