"""Bottle-sized things that are not bottles. The unseen kinds appear only in evaluation rooms."""

from typing import Any

import numpy as np

from sevod_sim.scene.shapes import Body, Random, Spec, color, geom, lathe, rod, turned

SEEN = ("can", "box", "mug", "tumbler", "ball", "stack", "turned")
UNSEEN = ("spray can", "candle", "carton", "cone", "hourglass", "torch")


def add_decoy(spec: Spec, body: Body, kind: str, random: Random, yellow: bool = False) -> None:
    radius, height = random.uniform(0.018, 0.032), random.uniform(0.09, 0.17)
    # Yellow is the overlay's colour, so it is over-represented on purpose.
    paint = (1, 0.9, 0.05, 1) if random.random() < 0.15 or yellow else color(random)
    trim = color(random)
    body.quat = turned(random.uniform(0, np.pi))

    def column(width: float, low: float, high: float, rgba: tuple[float, ...]) -> None:
        rod(body, (0, 0, low * height), (0, 0, high * height), width * radius, rgba=rgba)

    def outline(points: list[tuple[float, float]], **options: Any) -> None:
        lathe(spec, body, np.array(points) * (radius, height), **{"rgba": paint, **options})

    match kind:
        case "can":
            column(1, 0, 0.8, paint)
            column(1.02, 0.3, 0.5, trim)
            column(0.9, 0.8, 0.82, (0.7, 0.7, 0.72, 1))
        case "box":
            geom(body, "box", (radius, random.uniform(0.012, 0.04), height / 2), pos=(0, 0, height / 2), rgba=paint)
        case "mug":
            column(1.3, 0, 0.6, paint)
            rod(body, (1.7 * radius, 0, 0.02), (1.7 * radius, 0, 0.45 * height), 0.005, rgba=paint)
        case "tumbler":
            outline([(0.9, 0), (1.3, 0.7)], material="glass", rgba=(0.85, 0.92, 1, random.uniform(0.15, 0.4)))
        case "ball":
            geom(body, "ellipsoid", (1.3 * radius, 1.3 * radius, height / 3), pos=(0, 0, height / 3), rgba=paint)
        case "stack":
            levels = [0, *np.sort(random.uniform(0.2, 0.95, 2)), 1]
            for index, rgba in enumerate([paint, paint if random.random() < 0.5 else trim, color(random)]):
                column(random.uniform(0.3, 1.2), levels[index], levels[index + 1] + 0.01, rgba)
        case "turned":
            outline(list(zip(random.uniform(0.3, 1.4, 5), np.linspace(0, 1, 5), strict=True)))
        case "spray can":
            outline([(1, 0), (1, 0.75), (0.6, 0.85)])
            column(0.25, 0.85, 0.97, (0.95, 0.95, 0.95, 1))
        case "candle":
            column(1.5, 0, 0.06, trim)
            column(0.7, 0.06, 0.9, (0.95, 0.92, 0.8, 1))
            column(0.1, 0.9, 1, (1, 0.7, 0.2, 1))
        case "carton":
            geom(body, "box", (radius, radius, 0.4 * height), pos=(0, 0, 0.4 * height), rgba=paint)
            roof = (radius, 0.7 * radius, 0.7 * radius)
            geom(body, "box", roof, pos=(0, 0, 0.8 * height), quat=(0.924, 0.383, 0, 0), rgba=trim)
        case "cone":
            outline([(1.6, 0), (1.6, 0.04), (1.1, 0.05), (0.2, 1)])
        case "hourglass":
            outline([(1, 0.06), (0.9, 0.3), (0.15, 0.5), (0.9, 0.7), (1, 0.94)])
            column(1.2, 0, 0.06, trim)
            column(1.2, 0.94, 1, trim)
        case "torch":
            outline([(1.1, 0), (1.1, 0.15), (0.65, 0.3), (0.65, 1)])
            column(0.68, 0.55, 0.65, trim)
        case _:
            raise ValueError(kind)
