import os
import select
import threading
import tty
from contextlib import suppress


class Port:
    """A pseudo-terminal behind a stable name, as udev gives a USB serial adapter. Subclasses answer what arrives."""

    def __init__(self, path):
        self.path, self.lock, self._master = path, threading.RLock(), None
        self._closing, self.silent, self.corrupt = threading.Event(), False, False
        self.plug()
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def plug(self):
        with self.lock:
            if self._master is None:
                self._master, self._slave = os.openpty()
                tty.setraw(self._slave)
                os.set_blocking(self._master, False)
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self.path.symlink_to(os.ttyname(self._slave))
                self._unread = b""

    def unplug(self):
        with self.lock:
            if self._master is not None:
                self.path.unlink()
                os.close(self._master)
                os.close(self._slave)
                self._master = None

    def close(self):
        self._closing.set()
        self._thread.join()
        self.unplug()

    def pump(self):
        with self.lock, suppress(BlockingIOError):
            while self._master is not None:
                received = os.read(self._master, 4096)
                self._unread = b"" if self.silent else self.receive(self._unread + received)

    def send(self, data):
        with suppress(BlockingIOError):  # nobody is reading
            os.write(self._master, bytes(byte ^ 0x55 for byte in data) if self.corrupt else data)

    def _serve(self):
        while not self._closing.is_set():
            with suppress(OSError):
                select.select([] if (master := self._master) is None else [master], [], [], 0.01)
            self.pump()
