"""The audit as a page, with plots and contact sheets."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
from matplotlib.figure import Figure

from sevod import pages
from sevod.api import Finding
from sevod.core.overlay import apply_overlay
from sevod.datasets.audit.judge import BRIGHT_FLOOR, DARK_FLOOR, RED, Audit
from sevod.datasets.audit.measures import PHASES, SMALL
from sevod.recording.episode import Episode
from sevod.recording.folder import Recording

_PICTURES = 96  # on each camera's sheet


def write(recording: Recording, audit: Audit, findings: Sequence[Finding], path: Path) -> None:
    by_floor = sorted(audit.measures, key=lambda each: each.floor)
    chosen = [by_floor[index] for index in np.linspace(0, len(by_floor) - 1, min(_PICTURES, len(by_floor))).astype(int)]
    sheets = {
        camera: [(each.number, _thumbnail(recording, each.number, camera)) for each in chosen]
        for camera in recording.contract.cameras
    }
    title = f"Audit of {recording.folder.absolute().name}"
    pages.write("audit.html", path, title=title, findings=findings, plot=pages.drawn(_plot(audit)), sheets=sheets)


def _thumbnail(recording: Recording, number: int, camera: str) -> str:
    episode = Episode(recording.place_of(number))
    view = apply_overlay(episode.frame(camera, 0), episode.mask(camera, 0), recording.contract.overlay)
    return pages.shown(np.asarray(cv2.resize(view, SMALL, interpolation=cv2.INTER_AREA), np.uint8))


def _plot(audit: Audit) -> Figure:
    figure = Figure((10, 5), layout="constrained")
    *histograms, bars = figure.subplots(2, 2).flat
    shown = {"floor": ("Floor tone", DARK_FLOOR, BRIGHT_FLOOR), "light": ("Brightness",), "redness": ("LED", RED)}
    for axes, (name, (label, *limits)) in zip(histograms, shown.items(), strict=True):
        axes.hist([getattr(each, name) for each in audit.measures], bins=26, range=(0, 260), color="#6fa8dc")
        axes.set(xlabel=f"{label} (level of 255)", ylabel="Episodes")
        for limit in limits:
            axes.axvline(limit, color="black", linestyle=":")
    for camera, shares in audit.coverage().items():
        bars.plot(PHASES, 100 * np.array(list(shares.values()), float), "o-", label=camera.replace("$", ""))
    bars.set(ylim=(0, 105), ylabel="Frames with an overlay (%)")
    bars.legend(frameon=False)
    return figure
