"""Takes episodes out of a recording, and puts them back."""

from collections.abc import Sequence
from pathlib import Path

from sevod import durable
from sevod.api import SevodError
from sevod.recording.folder import Recording, episodes_in

_REMOVED = "removed"


def remove(recording: Recording, numbers: Sequence[int]) -> list[int]:
    with recording.alone():
        if missing := sorted(set(numbers) - {episode.number for episode in recording.episodes()}):
            raise SevodError(f"{recording.folder} has no episode {missing[0]}. See `sevoctl dataset list` on it.")
        batches = _batches(recording)
        batch = recording.folder / _REMOVED / f"{int(batches[-1].name) + 1 if batches else 0:06d}"
        batch.mkdir(parents=True)
        durable.sync(batch.parent, recording.folder)
        for source in (recording.place_of(number) for number in set(numbers)):
            durable.move(source, batch / source.name)
    return sorted(set(numbers))


def restore(recording: Recording) -> dict[int, int]:
    """Undoes the last removal. Gives each episode's old number and its new one, in case the old has been taken."""
    with recording.alone():
        if not (batches := [batch for batch in _batches(recording) if episodes_in(batch)]):
            raise SevodError(f"Nothing has been removed from {recording.folder}.")
        coming, restored = episodes_in(batches[-1]), {}
        taken = {episode.number for episode in (*recording.episodes(), *recording.unmasked())}
        spare = max(recording.plan().episodes - 1, coming[-1].number, *taken) + 1
        for episode in coming:
            restored[episode.number] = spare if episode.number in taken else episode.number
            spare += episode.number in taken
            durable.move(episode.folder, recording.place_of(restored[episode.number]))
        batches[-1].rmdir()
    return restored


def _batches(recording: Recording) -> list[Path]:
    return sorted(path for path in (recording.folder / _REMOVED).glob("*") if path.name.isdecimal())
