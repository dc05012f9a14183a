"""Trials on the running robot, each set up and judged by its operator."""

import sys
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from sevod.api import SevodError
from sevod.cli.shell import forget_what_was_typed, plain
from sevod.client import Client
from sevod.evaluation.campaign import Subject, Trial
from sevod.incidents.reading import Incident
from sevod.pages import clips
from sevod.recording.plan import LEVELS

_TRUTHS = ("placed", "missed", "dropped", "void")
_CLIP_FPS = 5
_BOUNCE = 0.3  # seconds


def subject(client: Client) -> Subject:
    status = client.status()
    if status["policy"] is None:
        raise SevodError("The robot has no policy to evaluate. Install one with `sevoctl policy install`.")
    if status["state"] in ("starting", "fault"):
        raise SevodError(f"The robot is not ready ({status['why']}). Run this again when it is idle.")
    models = client.call("fingerprint", wait=True)["fingerprint"]
    return Subject(robot=status["robot"], simulated=status["simulated"], policy=status["policy"], models=models)


def trials(client: Client, setting: str, due: Iterable[int], total: int, films: Path | None) -> Iterator[Trial]:
    """Until all are done, or the operator quits. A void trial is made again."""
    target, poses, began_with = setting.lower() != "empty", list(LEVELS["pose"].values()), subject(client)
    for number in due:
        scene = poses[number % len(poses)].format(target="bottle") if target else "Put anything but a bottle in reach."
        trial = None
        while trial is None:
            # The operator is about to reach in.
            if (halted := client.stop())["state"] != "idle":
                raise SevodError(f"The robot is not ready ({halted['why']}). Run this again when it is idle.")
            if _ask(f"Trial {number + 1} of {total}. {scene} Stand clear.", ("", "quit")) == "quit":
                return
            if subject(client) != began_with:
                raise SevodError("The robot's policy or zones have been changed. Undo that, or begin another campaign.")
            trial = _attempt(client, setting, number, target, films)
        yield trial


def _attempt(client: Client, setting: str, number: int, target: bool, films: Path | None) -> Trial | None:
    began, since = time.monotonic(), time.time_ns()
    try:
        reply = client.grasp()
    except KeyboardInterrupt:
        client.stop()
        raise
    seconds, verdict, truth = round(time.monotonic() - began, 2), reply["verdict"], "missed"
    # Now: the daemon's memory of it would be gone by the time that the operator has answered.
    kept = _keep_frames(client) if films else None
    # Asked before the daemon's verdict is shown, so that it does not sway the answer.
    if verdict and target:
        if (truth := _ask("What happened to the bottle?", _TRUTHS)) not in _TRUTHS[:-1]:
            return None
        print(plain(f"sevod says {verdict}: {reply['why']}"), file=sys.stderr)
    elif _ask(plain(f"The arm {'moved' if verdict else 'stayed still'} ({reply['why']}). Count it?"), ("", "void")):
        return None
    trial = Trial(
        setting=setting,
        seed=number,
        target=target,
        success=truth == "placed",
        false_triggers=int(bool(verdict) and not target),
        grasps=[{"verdict": verdict, "truth": truth}] if verdict else [],
        why=reply["why"],
        seconds=seconds,
    )
    if trial.failure and films and kept and kept.cameras:
        clips.save(
            [clips.side_by_side(views) for _, views in kept.moments(_CLIP_FPS, since)], _CLIP_FPS, films / trial.clip
        )
    return trial


def _keep_frames(client: Client) -> Incident | None:
    try:
        reply = client.call("incidents", {"save": "latest"})
        return Incident(Path(reply["saved"]))
    except SevodError as error:
        print(plain(f"There will be no clip of this trial. {error}"), file=sys.stderr)
        return None


def _ask(question: str, answers: tuple[str, ...]) -> str:
    """Any beginning of an answer will do. The end of the input quits."""
    choices = ", ".join(f"{answer[0]}: {answer}" if answer else "Enter: go on" for answer in answers)
    while True:
        time.sleep(_BOUNCE)
        forget_what_was_typed()
        print(f"{question} ({choices}) ", end="", file=sys.stderr, flush=True)
        if not (line := sys.stdin.readline()):
            return "quit"
        typed = line.strip().lower()
        if chosen := [answer for answer in answers if (answer.startswith(typed) if typed else not answer)]:
            return chosen[0]
