"""Takes episodes out of a recording, and puts them back. Each removal is a folder laid out like the recording."""

import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from sevod import durable
from sevod.api import SevodError
from sevod.recording.folder import Recording

_REMOVED = "removed"


def remove(recording: Recording, numbers: Sequence[int]) -> list[int]:
    with recording.alone():
        there = {episode.number: episode.folder for episode in recording.kept()}
        if missing := sorted(set(numbers) - there.keys()):
            raise SevodError(f"{recording.folder} has no episode {missing[0]}. See `sevoctl dataset list` on it.")
        batches = _batches(recording)
        batch = recording.folder / _REMOVED / f"{int(batches[-1].name) + 1 if batches else 0:06d}"
        for source in (there[number] for number in set(numbers)):
            (target := batch / source.relative_to(recording.folder)).parent.mkdir(parents=True, exist_ok=True)
            durable.sync(batch, batch.parent, recording.folder)
            durable.move(source, target)
    return sorted(set(numbers))


def restore(recording: Recording) -> dict[int, int]:
    """Undoes the last removal. Gives each episode's old number and its new one, in case the old has been taken."""
    with recording.alone():
        if not (batches := [batch for batch in _batches(recording) if replace(recording, folder=batch).kept()]):
            raise SevodError(f"Nothing has been removed from {recording.folder}.")
        coming, restored = replace(recording, folder=batches[-1]).kept(), {}
        taken = {episode.number for episode in recording.kept()}
        spare = max(recording.plan().episodes - 1, *(episode.number for episode in coming), *taken) + 1
        for episode in coming:
            restored[episode.number] = number = spare if episode.number in taken else episode.number
            spare += episode.number in taken
            (home := recording.folder / episode.folder.parent.name).mkdir(exist_ok=True)
            durable.move(episode.folder, home / recording.place_of(number).name)
        shutil.rmtree(batches[-1])
    return restored


def _batches(recording: Recording) -> list[Path]:
    return sorted(path for path in (recording.folder / _REMOVED).glob("*") if path.name.isdecimal())
