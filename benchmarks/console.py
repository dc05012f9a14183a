"""The simulated robot at work: with no viewer, then with five, of which one is Chromium and one has stalled."""

import json
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.parse import urlsplit

import numpy as np
import psutil
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.support.console import chromium, console
from tests.support.processes import Daemon

SECONDS = 25
# From the capture to the moment that the picture is drawn. The browser and the daemon share a clock here.
TIMING = """() => {
  window.delays = [];
  const note = (changes) => changes.forEach(({ target }) => delays.push(Date.now() - 1000 * target.dataset.taken));
  new MutationObserver(note).observe(document.body, { subtree: true, attributeFilter: ["data-taken"] });
}"""


def watch(socket):
    with suppress(ConnectionClosed):
        while True:
            socket.send("next")
            socket.recv()


def sample(daemon, server):
    web, rates = psutil.Process(server.pid), []
    web.cpu_percent()
    for _ in range(SECONDS):
        time.sleep(1)
        rates.append((status := daemon.client.status())["motion"]["rate_hz"])
    about = {"slowest_hz": min(rates), "late_p99_ms": status["motion"]["late_p99_ms"], "faults": status["faults"]}
    return about | {"placed": status["grasps"]["placed"], "console_cores": web.cpu_percent() / 100}


def main():
    with tempfile.TemporaryDirectory() as folder, Daemon(Path(folder), "--sim") as daemon, console(daemon) as server:
        views, link = daemon.until("grasp")["views"], urlsplit(server.url)
        result = {"no_viewer": sample(daemon, server)}
        with chromium() as browser, ExitStack() as sockets:
            page = browser.new_page(viewport={"width": 1280, "height": 900})
            page.goto(server.url)
            for viewer in range(4):
                for path in ("", *(f"/{view}" for view in views)):
                    socket = sockets.enter_context(connect(f"ws://{link.netloc}/live{path}?{link.query}", proxy=None))
                    threading.Thread(target=watch if viewer else lambda s: s.send("next"), args=(socket,)).start()
            time.sleep(5)  # for the browser to start, and the simulator to set up its view from outside
            page.evaluate(TIMING)
            result["five_viewers"] = sample(daemon, server)
            delays = page.evaluate("delays")
    result["pictures_a_second_for_each_view"] = round(len(delays) / SECONDS / len(views), 1)
    result["delay_ms"] = dict(
        zip(("median", "p99", "worst"), np.percentile(delays, (50, 99, 100)).round().tolist(), strict=True)
    )
    print(json.dumps(result, indent=2))


if __name__ == "__main__":
    main()
