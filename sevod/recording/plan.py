"""The paper's protocol as a plan: which scene each episode shows, and in what order to record them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from sevod.api import Model, Scene, Setting

EPISODES = {"act": 80, "smolvla": 120}
_NULL_EVERY = 11  # shares no factor with the other periods, so null episodes fall in every kind of scene

# Each condition's levels, with what the operator is told. The hardest to change comes first.
LEVELS = {
    "floor": {
        "dark": "Stand the robot on a dark floor or mat.",
        "medium": "Stand the robot on a mid-toned floor or mat, such as wood or cardboard.",
        "bright": "Stand the robot on a white or very bright floor or sheet.",
    },
    "background": {
        "dark": "Put a plain dark backdrop behind the reach.",
        "bright": "Put a plain bright backdrop behind the reach.",
        "cluttered": "Take the backdrop away, so that the cameras see the room.",
    },
    "distractors": {
        "none": "Clear all other objects from around the reach.",
        "few": "Put two or three other objects around the reach.",
        "many": "Put six or more other objects around the reach.",
    },
    "light": {
        "on": "Switch the room's lights on.",
        "dim": "Light the room with one dim lamp, from a new side.",
        "dark": "Make the room dark, so that only the LED shines.",
    },
    "people": {"nobody": "Keep people out of the picture.", "passing": "Have someone walk past during the episode."},
    "pose": {
        place: f"Stand the {{target}} in the {place} of the reach, turned any way."
        for place in ("middle", "near left", "far right", "near right", "far left")
    },
}
_SCENERY = ("floor", "background", "distractors", "light")
"""These stay from one episode to the next."""
_NO_TARGET = "Take every {target} out of the picture. The arm will stay still."


@dataclass(frozen=True)
class Shot:
    number: int
    conditions: Mapping[str, str]
    null: bool

    def scene(self, seed: int) -> Scene:
        """For a simulator to set up."""
        rooms: Setting = "varied" if "floor" in self.conditions else "train"
        return Scene(rooms, seed + self.number, start_in_reach=True, target=not self.null, staging=self.conditions)

    def instructions(self, before: Mapping[str, str], target: str) -> list[str]:
        """What to do to a scene that stands as `before` says."""
        due = [
            LEVELS[name][level]
            for name, level in self.conditions.items()
            if name not in _SCENERY or before.get(name) != level
        ]
        return [line.format(target=target) for line in [*due, *[_NO_TARGET] * self.null]]


class Plan(Model):
    version: Literal[1] = 1
    episodes: int = Field(EPISODES["act"], ge=1, le=100_000)
    vary: Literal["all", "dark-floors", "nothing"] = "all"
    """The other two repeat the paper's own recording, and its control."""

    def shots(self, led: bool) -> list[Shot]:
        """In the order that rearranges the scene least. Episodes 0 to n are balanced for any n, so a plan can grow."""
        return list(_tour([self._shot(number, led) for number in range(self.episodes)], _SCENERY, {}))

    def _shot(self, number: int, led: bool) -> Shot:
        # The rows of an orthogonal array: any two conditions meet in all their combinations equally often.
        floor, background = number, number + number // 3
        turns = (floor, background, floor + background, number + 2 * (number // 3) + number // 9, number, number)
        conditions = {
            name: list(levels)[turn % len(levels)] for (name, levels), turn in zip(LEVELS.items(), turns, strict=True)
        }
        if self.vary == "nothing":
            return Shot(number, {"distractors": "none", "people": "nobody", "pose": conditions["pose"]}, null=False)
        if self.vary == "dark-floors":
            conditions["floor"] = "dark"
        if not led and conditions["light"] == "dark":
            conditions["light"] = "on"
        if null := number % _NULL_EVERY == _NULL_EVERY - 1:
            del conditions["pose"]
        return Shot(number, conditions, null)


def _tour(shots: list[Shot], names: Sequence[str], standing: dict[str, str | None]) -> Iterator[Shot]:
    """Grouped by each condition in turn. Every group begins with the level that stands already."""
    if not names:
        yield from shots
        return
    groups: dict[str | None, list[Shot]] = {}
    for shot in shots:
        groups.setdefault(shot.conditions.get(names[0]), []).append(shot)
    for level in sorted(groups, key=lambda each: each != standing.get(names[0])):
        standing[names[0]] = level
        yield from _tour(groups[level], names[1:], standing)
