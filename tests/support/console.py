"""`sevoctl web` as a process, and Chromium to look at it."""

import json
import shutil
import subprocess
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.support.processes import BIN


@contextmanager
def console(daemon, *options):
    """Gives the process, with the link that it printed as `url`."""
    command = [BIN / "sevoctl", "web", "--port", "0", "--json", "--socket", daemon.socket, *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            process.url = json.loads(process.stdout.readline())["url"]
            yield process
        finally:
            process.kill()


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        # No name resolves, so the page must work with no internet.
        offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=[offline, "--disable-gpu"])
