"""sd_notify(3). Without systemd it does nothing."""

import os
import socket
import time

_PATIENCE = 30_000_000  # microseconds, granted again for as long as models are loading


class Notifier:
    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = f"\0{address[1:]}" if address.startswith("@") else address
        ours = os.environ.get("WATCHDOG_PID", str(os.getpid())) == str(os.getpid())
        # Four times a period, because a beat is skipped whenever the motion loop is behind.
        self._interval = min(1.0, int(os.environ.get("WATCHDOG_USEC", "4000000")) / 4e6)
        self._feeding, self._beaten, self._status = ours and "WATCHDOG_USEC" in os.environ, 0.0, ""

    def tick(self, status: str, starting: bool, progressing: bool) -> None:
        if status != self._status and self.send(f"STATUS={' '.join(status.split())}", *["READY=1"] * (not starting)):
            self._status = status
        if time.monotonic() - self._beaten >= self._interval and (starting or progressing):
            self._beaten = time.monotonic()
            self.send(*[f"EXTEND_TIMEOUT_USEC={_PATIENCE}"] * starting, *["WATCHDOG=1"] * self._feeding)

    def send(self, *lines: str) -> bool:
        """Never waits. False if systemd's queue was full."""
        try:
            if self._address and lines:
                with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
                    sender.sendto("\n".join(lines).encode(errors="replace"), socket.MSG_DONTWAIT, self._address)
        except OSError:
            return False
        return True


def writes_to_journal(descriptor: int) -> bool:
    stream = os.fstat(descriptor)
    return os.environ.get("JOURNAL_STREAM") == f"{stream.st_dev}:{stream.st_ino}"
