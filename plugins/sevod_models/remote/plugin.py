import socket
from pathlib import Path
from typing import ClassVar

from sevod.api import (
    CONTRACT_FILE,
    REFERENCE_FOLDER,
    ConfigPath,
    Context,
    Contract,
    Policy,
    PolicyDriver,
    SevodError,
    find_checkpoint,
    hookimpl,
    stay_offline,
)
from sevod_models.remote.link import Link, artifact


class Remote(PolicyDriver):
    type = "remote"
    remote: ClassVar[bool] = True
    checkpoint: ConfigPath
    """A copy of the served checkpoint, or a folder with only its contract."""
    server: str = "127.0.0.1:7447"
    tls: ConfigPath | None = None

    def check(self) -> None:
        Link(self.server, self.tls)
        self.contract()

    def contract(self) -> Contract:
        return Contract.read(self._folder)

    def label(self) -> str:
        return f"{self._folder.resolve()} at {self.server}"

    def references(self) -> Path | None:
        return folder if (folder := self._folder / REFERENCE_FOLDER).is_dir() else None

    def open(self, context: Context) -> Policy:
        link = Link(self.server, self.tls)
        try:
            # LeRobot's client imports torch, which is too dear for every retry.
            socket.create_connection((link.host, link.port), timeout=2).close()
        except OSError as error:
            raise SevodError(f"nothing answers at {self.server}. Start `sevoctl policy serve` there.") from error
        stay_offline(context.cache_dir)
        from sevod_models.remote.client import RemotePolicy

        return RemotePolicy(link, self.contract(), artifact(self._folder))

    @property
    def _folder(self) -> Path:
        return self.checkpoint if (self.checkpoint / CONTRACT_FILE).is_file() else find_checkpoint(self.checkpoint)


@hookimpl
def sevod_drivers() -> list[type[PolicyDriver]]:
    return [Remote]
