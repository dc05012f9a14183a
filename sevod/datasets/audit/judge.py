"""From measures to findings. Each failure's fix says what to record, or what to remove."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from sevod.api import Contract, Finding, SevodError
from sevod.datasets.audit.measures import PHASES, Measures, first_views, measure
from sevod.datasets.audit.views import MOST_BACKGROUNDS, Aim, Backgrounds
from sevod.recording.episode import Episode
from sevod.recording.plan import EPISODES

# Levels are out of 255.
DARK_FLOOR, BRIGHT_FLOOR, RED = 70, 150, 25
_SOME = 0.05  # of the episodes
_DIMMED = 0.5  # of the brightest episodes' light
_BACKGROUNDS = 6
_COVERED = 0.7
_LEAD = 0.7  # seconds; the paper's operator waits about one
_LISTED = 12


@dataclass
class Audit:
    contract: Contract
    measures: list[Measures] = field(default_factory=list)
    damaged: dict[int, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._backgrounds = {camera: Backgrounds() for camera in self.contract.cameras}
        self._aims = {camera: Aim() for camera in self.contract.cameras}

    def add(self, episode: Episode) -> None:
        """In the order of recording."""
        try:
            views = first_views(episode)
            self.measures.append(measure(episode, views, self.contract.fps))
        except SevodError as error:
            self.damaged[episode.number] = str(error)
            return
        for camera, view in views.items():
            self._backgrounds[camera].add(view)
            self._aims[camera].add(episode.number, view)

    def coverage(self) -> dict[str, dict[str, float | None]]:
        grasps = [each.coverage for each in self.measures if each.moves]
        return {
            camera: {
                phase: round(float(np.mean(shares)), 2)
                if (shares := [each[camera][phase] for each in grasps if phase in each[camera]])
                else None
                for phase in PHASES
            }
            for camera in self.contract.cameras
        }

    def findings(self, unmasked: int = 0) -> list[Finding]:
        whole = [
            _per_episode("damage", self.damaged, "cannot be read"),
            Finding("masks", not unmasked, f"{unmasked} episodes lack them", "Run what recorded or imported it again."),
        ]
        return [*whole, *self._variety(), *self._discipline(), *self._cameras()] if self.measures else whole

    def _variety(self) -> Iterator[Finding]:
        count, some = len(self.measures), max(1, round(_SOME * len(self.measures)))
        short = EPISODES["act"] - count
        yield Finding("episodes", short <= 0 or None, f"{count}; the paper's ACT had 80", f"Record {short} more.")

        floors, lights = (np.array([getattr(each, name) for each in self.measures]) for name in ("floor", "light"))
        lit = lights > _DIMMED * lights.max()
        tones = {"dark": (floors[lit] < DARK_FLOOR).sum(), "bright": (floors > BRIGHT_FLOOR).sum()}
        lacking = " and ".join(f"{3 * some} episodes on a {tone} floor" for tone, n in tones.items() if n < some)
        fix = f"Record {lacking}, with the lights on. Until then, train with --relight."
        yield Finding("floor tone", not lacking, f"{tones['dark']} dark and {tones['bright']} bright when lit", fix)

        fix = (
            f"Record {3 * some} episodes {'with the lights on' if lights.max() < 100 else 'dimly lit or in the dark'}."
        )
        varied = (~lit).sum() >= some and lights.max() >= 100
        yield Finding("brightness", bool(varied), f"{lit.sum()} well lit and {(~lit).sum()} dim or dark", fix)

        kinds, needed = max(map(len, self._backgrounds.values())), min(_BACKGROUNDS, -(-count // 4))
        fix = f"Record in front of {needed - kinds} more backgrounds: move the cart, or change the backdrop."
        yield Finding(
            "background", kinds >= needed, f"{kinds}{' or more' * (kinds == MOST_BACKGROUNDS)} different", fix
        )

        red = sum(each.redness > RED for each in self.measures)
        fix = "Check with `sevoctl doctor` that the LED is on and aimed at the reach, then record again."
        yield Finding("LED", red >= _COVERED * count, f"it shows in {red} of {count}", fix)

        nulls = sum(each.null and not each.moves for each in self.measures)
        yield Finding("null episodes", nulls >= count // 20, str(nulls), f"Record {some} with no target and no motion.")

    def _discipline(self) -> Iterator[Finding]:
        moving = [each for each in self.measures if each.moves]
        early = [each.number for each in moving if not each.null and each.overlay_lead < _LEAD]
        yield _per_episode("early motion", early, "move before the overlay has shown for a second")
        yield _per_episode("null motion", [each.number for each in moving if each.null], "move with no target")
        yield _per_episode("dropped frames", [each.number for each in self.measures if each.gaps], "have gaps")

    def _cameras(self) -> Iterator[Finding]:
        for camera, shares in self.coverage().items():
            known = {phase: share for phase, share in shares.items() if share is not None}
            # The jaws hide the target while they carry it, and then it may leave the picture.
            enough = all(known.get(phase, 1) >= _COVERED for phase in ("wait", "reach"))
            detail = ", ".join(f"{phase} {share:.0%}" for phase, share in known.items()) or "no episode has a grasp"
            fix = f"Aim {camera} and the LED at the reach, or use a better detector; then record again."
            yield Finding(f"{camera} overlay", enough if known else None, detail, fix)
            moves = self._aims[camera].moves
            detail = "; ".join(f"it moved by {size:.0%} before episode {number}" for number, size in moves)
            order = [each.number for each in self.measures]
            earlier = order[: order.index(moves[-1][0])] if moves else []
            fix = f"Fix {camera} firmly. " + _record_again(earlier, "are from before it moved")
            yield Finding(f"{camera} aim", not moves, detail or "no move was seen", fix)


def _per_episode(check: str, found: Sequence[int] | Mapping[int, str], what: str) -> Finding:
    numbers = sorted(found)
    listed = " ".join(map(str, numbers[:_LISTED])) + " and more" * (len(numbers) > _LISTED)
    return Finding(check, not numbers, f"episodes {listed} {what}" if numbers else "none", _record_again(numbers, what))


def _record_again(numbers: Sequence[int], what: str) -> str:
    listed = " ".join(map(str, sorted(numbers)))
    return f"Record again those that {what}, after `sevoctl dataset remove RECORDING {listed}`."
