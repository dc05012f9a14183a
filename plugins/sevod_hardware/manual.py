"""Parts that a person works: a cart that is pushed, and an LED with its own switch."""

from typing import Any

from sevod.api import ChassisDriver, Context, Driver, LightDriver, hookimpl


class Unwired:
    """There is nothing to tell it and nothing to ask it."""

    def set(self, on: bool) -> None: ...

    def permit(self, drive: bool) -> None: ...

    def moving(self) -> None: ...

    def close(self) -> None: ...


class PushedCart(ChassisDriver):
    type = "manual"
    obeys = False

    def open(self, context: Context) -> Unwired:
        return Unwired()


class SwitchedLight(LightDriver):
    type = "manual"
    obeys = False

    def open(self, context: Context) -> Unwired:
        return Unwired()


@hookimpl
def sevod_drivers() -> list[type[Driver[Any]]]:
    return [PushedCart, SwitchedLight]
