"""What an episode's timestamps and goals say: where it has gaps, and when its motion begins."""

import numpy as np

from sevod.recording.episode import Episode

_LATE = 1.75  # periods
_FEWEST_PICTURES = 0.85  # of what the camera is configured to give
_UNDER_WAY = 5.0  # degrees from the first goal
_STILL, _GLANCE = 0.5, 3  # degrees within that many ticks


def gaps(episode: Episode, fps: int) -> list[str]:
    """How its pictures and joints are out of step, if they are."""
    times, found = episode.steps["time"], []
    if (late := np.diff(times) * fps > _LATE).any():
        found.append(f"the joints have {late.sum()} gaps, of up to {np.diff(times).max() * 1000:.0f} ms")
    rate = min(fps, episode.about.camera_fps or fps)
    for camera in episode.cameras:
        taken = episode.steps[f"{camera}.taken"]
        ages, pictures = np.abs(times - taken), len(np.unique(taken))
        if (stale := ages * rate > _LATE).any():
            found.append(f"{camera} dropped frames: {stale.sum()} are stale, by up to {ages.max() * 1000:.0f} ms")
        elif pictures < _FEWEST_PICTURES * len(times) * rate / fps - 1:
            found.append(f"{camera} dropped frames: it gave {pictures * fps / len(times):.0f} a second, not {rate}")
    return found


def motion_begins(episode: Episode) -> int | None:
    """The last tick of the opening wait; None if the arm never moves. A trembling hand is still waiting."""
    goals = episode.steps["action"]
    away = np.flatnonzero(np.abs(goals - goals[0]).max(axis=1) > _UNDER_WAY)
    if not len(away):
        return None
    before = goals[: away[0] + 1]
    still = np.flatnonzero(np.abs(before[_GLANCE:] - before[:-_GLANCE]).max(axis=1) < _STILL)
    return int(still[-1]) + _GLANCE - 1 if len(still) else 0
