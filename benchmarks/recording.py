"""Records three 640x480 MJPG cameras through the real drivers, behind a detector that takes a quarter of a second."""

import json
import sys
import tempfile
from pathlib import Path

import numpy as np
import psutil

sys.path.insert(0, str(Path(__file__).parents[1]))
from sevod.recording.folder import Recording
from sevod.recording.timing import gaps
from tests.support.bench import DEMONSTRATION
from tests.support.processes import wait_for
from tests.wire.header import install_library
from tests.wire.teaching import TeachingRobot

EPISODES = 3


def main():
    with tempfile.TemporaryDirectory() as scratch:
        (folder := Path(scratch) / "pi").mkdir()
        with (
            TeachingRobot(Path(scratch), install_library("pi", folder)) as robot,
            robot.start({"DETECTOR_DELAY": "0.25"}) as daemon,
        ):
            client, cores = daemon.client, []
            daemon.until("idle")
            client.record("begin", folder="lesson", episodes=EPISODES)
            for _ in range(EPISODES):
                client.record("start")
                wait_for(lambda: "Go." in client.record()["instructions"][0])
                family = [psutil.Process(daemon.process.pid), *daemon.children().values()]
                [each.cpu_percent() for each in family]
                robot.lead(DEMONSTRATION)
                cores.append(sum(each.cpu_percent() for each in family) / 100)
                wait_for(lambda: client.record()["stage"] == "review")
                client.record("keep")
            motion = client.status()["motion"]
        recording = Recording.open(Path(scratch) / "state/recordings/lesson")
        episodes = [*recording.unmasked(), *recording.episodes()]
        steps = [(each.steps["time"], each.steps[f"{name}.taken"]) for each in episodes for name in each.cameras]
        result = {
            "episodes": len(episodes),
            "gaps": [gaps(each, 30) for each in episodes],
            "rows_a_second": round(min((len(times) - 1) / np.ptp(times) for times, _ in steps), 1),
            "new_frames_a_second": round(min((len(set(taken)) - 1) / np.ptp(times) for times, taken in steps), 1),
            "oldest_frame_ms": round(max((times - taken).max() for times, taken in steps) * 1000),
            "cores": round(max(cores), 2),
            "motion": motion,
        }
    print(json.dumps(result, indent=2))


if __name__ == "__main__":
    main()
