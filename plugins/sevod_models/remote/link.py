"""What both ends agree on: the address, its protection, and the meaning of what is sent."""

import hashlib
import ipaddress
import json
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sevod.api import Contract, SevodError, digest

DEPLOYMENT = "sevod"
_KEYS = ("ca.pem", "cert.pem", "key.pem")


def semantics(contract: Contract) -> str:
    """The server admits only a client with the same."""
    return f"sevo-{hashlib.sha256(contract.model_dump_json().encode()).hexdigest()[:16]}"


def artifact(checkpoint: Path) -> str | None:
    """A robot that has the weights too takes no server with others."""
    return f"sha256:{digest([weights])}" if (weights := checkpoint / "model.safetensors").is_file() else None


class Link:
    def __init__(self, address: str, tls: Path | None) -> None:
        host, _, port = address.rpartition(":")
        if not host or any(mark in host for mark in "/?#") or not port.isdecimal() or not 0 < int(port) < 65536:
            raise SevodError(f"{address!r:.80} is not an address. Write it as HOST:PORT, such as 127.0.0.1:7447.")
        self.host, self.port, self._tls = host.strip("[]"), int(port), tls
        self.endpoint = f"{'tls' if tls else 'tcp'}/{address}"
        if tls and (missing := [name for name in _KEYS if not os.access(tls / name, os.R_OK)]):
            raise SevodError(f"{tls} has no {missing[0]} that this user can read. docs/speed.md shows how to make it.")
        if not tls and not self._loopback():
            raise SevodError(
                f"{host} is not this computer, and whoever is on that network could see the cameras and move the arm. "
                "Use certificates (`tls`), or 127.0.0.1 through an SSH tunnel; docs/speed.md shows both."
            )

    @contextmanager
    def zenoh_config(self) -> Iterator[str]:
        """With certificates, each end must show the other one that their authority signed."""
        settings = {}
        if self._tls:
            authority, certificate, key = (str((self._tls / name).absolute()) for name in _KEYS)
            ends = {f"{end}_certificate": certificate for end in ("listen", "connect")}
            ends |= {f"{end}_private_key": key for end in ("listen", "connect")}
            settings = {"transport": {"link": {"tls": {"root_ca_certificate": authority, "enable_mtls": True, **ends}}}}
        with tempfile.NamedTemporaryFile("w", suffix=".json5") as file:
            json.dump(settings, file)
            file.flush()
            yield file.name

    def _loopback(self) -> bool:
        with suppress(ValueError):
            return ipaddress.ip_address(self.host).is_loopback
        return self.host == "localhost"
