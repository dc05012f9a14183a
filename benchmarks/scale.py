"""Time and peak memory of `dataset audit` and `dataset export`, from 80 episodes to 800."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.support.processes import BIN

TICKS = 30


def make(folder):
    """Short episodes, so that whatever grows with their number stands out."""
    from tests.support.recordings import stills, write

    short = [replace(still, goals=still.goals[:TICKS]) for still in stills(20)]
    episodes = write(folder / "20", short).episodes()
    for count in (80, 800):
        shutil.copytree(folder / "20", folder / str(count), copy_function=os.link)
        for number in range(len(episodes), count):
            source = episodes[number % len(episodes)].folder
            shutil.copytree(source, folder / f"{count}/episodes/{number:06d}", copy_function=os.link)


def main():
    with tempfile.TemporaryDirectory() as scratch:
        # Apart, since a child's peak memory starts from its parent's.
        subprocess.run([sys.executable, __file__, scratch], check=True)
        for count in ("80", "800"):
            for command in (["audit", count], ["export", count, f"out-{count}", "--size", "128x96"]):
                quiet, began = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}, time.monotonic()
                process = subprocess.Popen([BIN / "sevoctl", "dataset", *command], cwd=scratch, **quiet)
                _, status, usage = os.wait4(process.pid, 0)
                assert command[0] == "audit" or status == 0
                seconds, megabytes = time.monotonic() - began, usage.ru_maxrss // 1024
                print(f"{command[0]:6} {count:>3} episodes  {seconds:6.1f} s  {megabytes} MB")


if __name__ == "__main__":
    make(Path(sys.argv[1])) if sys.argv[1:] else main()
