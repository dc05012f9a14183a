"""Which of a recording's episodes are fit to learn from."""

import hashlib
import sys
from collections.abc import Sequence

from sevod.api import SevodError
from sevod.recording.episode import Episode
from sevod.recording.folder import Recording
from sevod.recording.timing import gaps


def usable(recording: Recording, keep_gaps: bool, most: int | None = None) -> list[Episode]:
    """Says on stderr what it leaves out."""
    folder, fps = recording.folder, recording.contract.fps
    if waiting := len(recording.unmasked()):
        raise SevodError(f"{waiting} episodes of {folder} have no masks yet. Run what recorded or imported it again.")
    # Each is opened on its own and let go, so that memory does not grow with the recording.
    episodes = recording.episodes()[:most]
    flagged = {each.number for each in episodes if not keep_gaps and gaps(Episode(each.folder), fps)}
    if len(flagged) == len(episodes):
        advice = "All have gaps: see `sevoctl dataset audit`, or pass --keep-gaps" if flagged else "Record some"
        raise SevodError(f"{folder} has no episodes to use. {advice}.")
    if flagged:
        print(f"Leaving out the episodes with gaps (--keep-gaps uses them): {sorted(flagged)}", file=sys.stderr)
    return [episode for episode in episodes if episode.number not in flagged]


def fingerprint(episodes: Sequence[Episode]) -> str:
    total = hashlib.sha256()
    for episode in episodes:
        total.update(episode.steps["action"].tobytes())
    return total.hexdigest()
