"""The terminal's side of a recording. Every answer is Enter, or a letter and Enter, so a foot pedal will do."""

import select
import shlex
import sys
import time
from contextlib import suppress

from sevod.cli.shell import forget_what_was_typed, plain, show
from sevod.client import Client, RecordingStatus, RemoteError
from sevod.errors import SevodError

_POLL = 0.1
# What Enter does comes first.
_CHOICES = {
    "set_up": {"": "start", "d": "discard", "p": "pause", "q": "finish"},
    "recording": {"": "keep", "r": "redo", "d": "discard", "p": "pause"},
    "review": {"": "keep", "k": "keep", "r": "redo", "d": "discard", "p": "pause"},
    "paused": {"": "resume", "q": "finish"},
    "finishing": {"q": "finish"},
}


def guide(client: Client, folder: str, episodes: int | None, vary: str | None, as_json: bool) -> None:
    status, shown = client.record("begin", folder=folder, episodes=episodes, vary=vary), ""
    try:
        while status["stage"] != "done":
            if (screen := _screen(status)) != shown:
                print(shown := screen, file=sys.stderr, flush=True)
            if (answer := _answer(status["stage"])) is not None:
                _obey(client, status["stage"], answer)
            status = client.record()
    except (KeyboardInterrupt, EOFError) as leaving:
        with suppress(RemoteError):
            status = client.record("pause")
        print(f"\nPaused. To go on: sevoctl record {plain(shlex.quote(folder))}", file=sys.stderr)
        if isinstance(leaving, KeyboardInterrupt):
            raise
    result = {"folder": status["folder"], "episodes": status["saved"], "planned": status["planned"]}
    if status["unmasked"] and status["stage"] == "done":
        print(plain(f"{status['note']} Mend that, and run this again."), file=sys.stderr)
    show(result, as_json, plain(f"{status['folder']} holds {status['saved']} of {status['planned']} episodes."))


def _screen(status: RecordingStatus) -> str:
    kept, choices = status["saved"] + status["unmasked"], _CHOICES.get(status["stage"], {})
    lines = [
        f"[{'#' * (20 * kept // max(1, status['planned'])):20}] {kept} of {status['planned']} kept",
        *(f"  {line}" for line in [status["note"], *status["gaps"], *status["instructions"]] if line),
        "  ".join(f"{key or 'Enter'}: {action}" for key, action in choices.items() if key != "k"),
    ]
    # The operator's eyes are on the arm.
    bell = "\a" * (sys.stderr.isatty() and any(line.startswith("Go") for line in status["instructions"]))
    return bell + "\n" + "\n".join(map(plain, lines))


def _answer(stage: str) -> str | None:
    """Answers that are piped in wait for a question."""
    if stage not in _CHOICES or (stage in ("recording", "finishing") and not sys.stdin.isatty()):
        time.sleep(_POLL)
        return None
    if sys.stdin.isatty() and not select.select([sys.stdin], [], [], _POLL)[0]:
        return None
    if not (line := sys.stdin.readline()):
        raise EOFError
    return line.strip().lower()


def _obey(client: Client, stage: str, answer: str) -> None:
    choices = _CHOICES[stage]
    try:
        if not (action := answer if answer in choices.values() else choices.get(answer)):
            raise RemoteError(0, f"Type one of: {', '.join(dict.fromkeys(choices.values()))}.")
        client.record(action)
    except RemoteError as refusal:
        if not sys.stdin.isatty():  # the answers that follow would be for other questions
            raise SevodError(str(refusal)) from refusal
        print(plain(refusal), file=sys.stderr)
    time.sleep(_POLL)
    forget_what_was_typed()
