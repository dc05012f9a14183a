"""An animation of the cycle: the robot from outside, and the overlaid views that its policy gets."""

from collections.abc import Iterator

import numpy as np
from PIL import Image as Picture
from PIL import ImageDraw, ImageFont

from sevod.api import SPECTATOR, Image, Scene
from sevod.config.setup import Setup
from sevod.core.overlay import apply_overlay
from sevod.evaluation.lockstep import Lockstep, Rig

FPS = 10
_WIDTH, _HEIGHT = 560, 360


def shots(setup: Setup, seed: int, seconds: float) -> Iterator[Image]:
    cameras, font = setup.robot.policy_cameras, ImageFont.load_default(16)
    inset = (_HEIGHT // len(cameras) * 4 // 3, _HEIGHT // len(cameras))
    with Lockstep(Rig(setup), Scene(setup.sim.setting, seed, endless=True)) as run:
        run.cycle.navigate()
        for _ in range(round(seconds * FPS)):
            list(run.run(1 / FPS))
            shot = Picture.new("RGB", (_WIDTH + inset[0], _HEIGHT))
            shot.paste(Picture.fromarray(run.world.render(SPECTATOR, (_WIDTH, _HEIGHT))))
            labels = {(8, 6): f"{run.cycle.state}: {run.cycle.why}"[:62], (8, _HEIGHT - 26): "simulated"}
            for row, camera in enumerate(cameras):
                view = np.asarray(apply_overlay(*run.masked(camera), setup.settings.overlay))
                shot.paste(Picture.fromarray(view).resize(inset), (_WIDTH, row * inset[1]))
                labels[_WIDTH + 8, row * inset[1] + 6] = camera
            for corner, text in labels.items():
                ImageDraw.Draw(shot).text(corner, text, "white", font, stroke_width=2, stroke_fill="black")
            yield np.asarray(shot)
