"""A campaign: the trials of one policy on one robot, each on disk as soon as it is judged."""

from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Literal, Self

from sevod import stored
from sevod.api import Model, SevodError

_ABOUT, _TRIALS = "campaign.json", "trials"


class Trial(Model):
    version: Literal[1] = 1
    setting: str
    seed: int
    """On a real robot, simply its number in the setting."""
    target: bool
    """False where no target was put out."""
    mishap: str | None = None
    success: bool
    false_triggers: int
    grasps: list[dict[str, str]]
    """For each, the daemon's `verdict` and the `truth`, which is the operator's or the simulator's."""
    why: str
    seconds: float | None
    """From the order to stop until the last verdict."""

    @property
    def failure(self) -> str | None:
        if self.false_triggers:
            return "false trigger"
        if self.success or not self.target:
            return None
        if not self.grasps:
            return "not confirmed" if self.seconds else "not seen"
        first = self.grasps[0]
        return first["verdict"] if first["verdict"] in ("timeout", "aborted") else first["truth"]

    @property
    def name(self) -> str:
        """Safe as a file's, whatever the operator called the setting."""
        return f"{sha256(self.setting.encode()).hexdigest()[:8]}-{self.seed:06d}"

    @property
    def clip(self) -> str:
        return f"{self.name}.webp"


class Subject(Model):
    """What is on trial."""

    version: Literal[1] = 1
    robot: str
    simulated: bool
    policy: str
    models: str = ""
    """Whatever else decides the results: weights, their compiled forms, the settings."""


@dataclass(frozen=True)
class Campaign:
    folder: Path
    subject: Subject

    @classmethod
    def open(cls, folder: Path) -> Self:
        if not (folder / _ABOUT).is_file():
            raise SevodError(f"{folder} is not a campaign. Name a folder that `sevoctl eval` made.")
        return cls(folder, stored.load(Subject, folder / _ABOUT))

    @classmethod
    def begin(cls, folder: Path, subject: Subject) -> Self:
        """A new one, or one on the same subject."""
        if not (folder / _ABOUT).is_file():
            if folder.exists() and any(path.suffix != ".partial" for path in folder.iterdir()):
                raise SevodError(f"{folder} holds other files. Name a new or empty folder.")
            folder.mkdir(parents=True, exist_ok=True)
            stored.save(subject, folder / _ABOUT)
        campaign = cls.open(folder)
        for name, value in subject:
            if (was := getattr(campaign.subject, name)) != value:
                raise SevodError(f"{folder} is a campaign with {name} {was}, not {value}. Name a new folder.")
        for part in (folder / _TRIALS, campaign.clips):
            part.mkdir(exist_ok=True)
        return campaign

    @property
    def clips(self) -> Path:
        return self.folder / "clips"

    def trials(self, setting: str | None = None) -> list[Trial]:
        found = (stored.load(Trial, path) for path in (self.folder / _TRIALS).glob("*.json"))
        return sorted((each for each in found if setting in (None, each.setting)), key=lambda t: (t.setting, t.seed))

    def add(self, trial: Trial) -> Trial:
        stored.save(trial, self.folder / _TRIALS / f"{trial.name}.json")
        return trial
