"""An incident as a video: the cameras above, and the joints with their goals below."""

from pathlib import Path

import av
import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from sevod.api import Image
from sevod.incidents.reading import Incident
from sevod.incidents.writing import EVENTS, JOINTS
from sevod.pages.clips import side_by_side

_FPS, _WIDTH, _PLOT_HEIGHT = 10, 960, 300
_LEFT, _RIGHT = 0.06, 0.85  # of the plot's axes, in fractions of the width


def render(incident: Incident, path: Path) -> None:
    first, last = incident.span
    plot, moments = _plot(incident, first, last), incident.moments(_FPS)
    with av.open(path, "w", "mp4", options={"movflags": "faststart"}) as container:
        stream = container.add_stream("libx264", _FPS, options={"preset": "veryfast"})
        for now, views in moments:
            picture = np.vstack([_row(views), plot])
            cursor = round(_WIDTH * (_LEFT + (_RIGHT - _LEFT) * (now - first) / max(1, last - first)))
            picture[-_PLOT_HEIGHT:, cursor : cursor + 2] = (220, 30, 30)
            stream.height, stream.width = picture.shape[:2]
            container.mux(stream.encode(av.VideoFrame.from_ndarray(picture, "rgb24")))
        container.mux(stream.encode())


def _row(views: list[Image]) -> Image:
    """As wide as the plot, and of an even height. An idle robot's incident may have no views."""
    if not views:
        return np.empty((0, _WIDTH, 3), np.uint8)
    row = side_by_side(views, min(480, int(_WIDTH / sum(view.shape[1] / view.shape[0] for view in views)) // 2 * 2))
    spare = max(0, _WIDTH - row.shape[1])
    return np.pad(row[:, :_WIDTH], ((0, 0), (spare // 2, spare - spare // 2), (0, 0)))


def _plot(incident: Incident, first: int, last: int) -> Image:
    figure = Figure((_WIDTH / 100, _PLOT_HEIGHT / 100), dpi=100)
    axes, ticks = figure.add_axes((_LEFT, 0.16, _RIGHT - _LEFT, 0.72)), incident.topics[JOINTS]
    seconds = (np.array(list(ticks)) - last) / 1e9
    for joint in next(iter(ticks.values()))["position"] if ticks else ():
        (line,) = axes.plot(seconds, [tick["position"][joint] for tick in ticks.values()], label=joint)
        axes.plot(seconds, [tick["goal"][joint] for tick in ticks.values()], ":", color=line.get_color())
    for now, event in incident.topics[EVENTS].items():
        if event["name"] == "state":
            state, at = event["message"].split()[0].removeprefix("state="), (now - last) / 1e9
            axes.axvline(at, color="grey", linewidth=0.6)
            axes.text(at, 0.02, state, transform=axes.get_xaxis_transform(), rotation=90, fontsize=8, ha="right")
    axes.set(xlim=((first - last - 1) / 1e9, 0), xlabel="Seconds; goals are dotted", ylabel="Degrees")
    label = " (simulated)" * (incident.about["simulated"] == "yes")
    axes.set_title(f"{incident.about['kind']}{label}: {incident.about['why']}"[:120], fontsize=10, parse_math=False)
    if ticks:
        axes.legend(loc="center left", bbox_to_anchor=(1, 0.5), fontsize=8, frameon=False)
    (canvas := FigureCanvasAgg(figure)).draw()  # type: ignore[no-untyped-call]
    return np.asarray(canvas.buffer_rgba())[..., :3].copy()  # type: ignore[no-untyped-call]
