"""Transparent bottles."""

import numpy as np

from sevod_sim.scene.shapes import HIDDEN, TARGET, Body, Random, Spec, color, geom, lathe

# Outlines as (share of the radius, share of the height), from the base to the neck.
SHAPES = {
    "straight": [(0.85, 0), (1, 0.03), (1, 0.64), (0.8, 0.76), (0.42, 0.86), (0.42, 0.92)],
    "ribbed": [(0.85, 0), *[(1 - 0.09 * (i % 2), 0.03 + 0.075 * i) for i in range(9)], (0.42, 0.85), (0.42, 0.92)],
    "waisted": [(0.85, 0), (1, 0.04), (1, 0.16), (0.86, 0.28), (1, 0.4), (1, 0.64), (0.42, 0.86), (0.42, 0.92)],
    "shouldered": [(0.9, 0), (1, 0.02), (1, 0.76), (0.85, 0.82), (0.45, 0.85), (0.45, 0.92)],
    "long-necked": [(0.85, 0), (1, 0.03), (1, 0.6), (0.55, 0.74), (0.4, 0.84), (0.4, 0.92)],
}
NEW_SHAPES = {
    "tapered": [(0.9, 0), (1.05, 0.03), (1, 0.45), (0.42, 0.88), (0.42, 0.92)],
    "bulbous": [(0.6, 0), (0.95, 0.1), (1.1, 0.3), (1.05, 0.55), (0.5, 0.72), (0.4, 0.92)],
    "jar-like": [(0.95, 0), (1, 0.02), (1, 0.86), (0.7, 0.9), (0.7, 0.92)],
    "stepped": [(1.1, 0), (1.1, 0.25), (0.95, 0.27), (0.95, 0.6), (0.7, 0.62), (0.7, 0.8), (0.42, 0.82), (0.42, 0.92)],
    "flared": [(0.7, 0), (0.78, 0.05), (1, 0.45), (1.12, 0.7), (0.45, 0.82), (0.42, 0.92)],
}
"""Neither the detector nor any demonstration has these."""


def add_bottle(spec: Spec, name: str, random: Random, new_shape: bool) -> tuple[Body, str]:
    """A free body whose origin is the middle of its base, and the name of its shape."""
    shapes = NEW_SHAPES if new_shape else SHAPES
    shape = str(random.choice(list(shapes)))
    radius, height = random.uniform(0.02, 0.024), random.uniform(0.13, 0.155)
    outline = np.array(shapes[shape]) * (radius, height)
    body = spec.worldbody.add_body(name=name)
    body.add_freejoint(name=name)

    tint = np.array(color(random, (0.85, 1), (0, 0.12))[:3]) * (0.85, 0.95, 1)
    lathe(spec, body, outline, material="glass", rgba=(*tint, random.uniform(0.13, 0.28)))
    water = random.uniform(0.2, 0.55) * height
    lathe(spec, body, [(0.8 * radius, 0.003), (0.8 * radius, water)], material="glass", rgba=(*tint, 0.1))
    cap = (0.95, 0.95, 0.95, 1) if random.random() < 0.4 else color(random, (0.5, 1), (0.5, 1))
    geom(body, "cylinder", (0.5 * radius, 0.04 * height), pos=(0, 0, 0.96 * height), rgba=cap)
    if random.random() < 0.5:
        band = np.linspace(-1, 1, 4) * random.uniform(0.04, 0.09) + 0.5
        lathe(spec, body, [(radius + 0.001, z * height) for z in band], lids=False, rgba=color(random, (0.5, 1)))

    solid = {**TARGET, "group": HIDDEN}
    mass = random.uniform(0.06, 0.11)
    geom(body, "cylinder", (radius, 0.33 * height), pos=(0, 0, 0.33 * height), mass=mass, **solid)
    geom(body, "cylinder", (0.5 * radius, 0.17 * height), pos=(0, 0, 0.83 * height), mass=0.003, **solid)
    return body, shape
