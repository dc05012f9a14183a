"""`sevoctl policy serve` as a process, on loopback."""

import socket
import subprocess
from contextlib import contextmanager

from tests.support.processes import BIN, wait_for


def free_address():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return f"127.0.0.1:{free.getsockname()[1]}"


@contextmanager
def serving(checkpoint, address, *options):
    def listens():
        assert server.poll() is None
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", int(address.rpartition(":")[2]))) == 0

    with subprocess.Popen([BIN / "sevoctl", "policy", "serve", checkpoint, "--listen", address, *options]) as server:
        try:
            wait_for(listens)
            yield server
        finally:
            server.kill()
