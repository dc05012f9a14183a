"""Pictures of a world. OpenGL ties a renderer to the thread that made it."""

from contextlib import AbstractContextManager
from typing import Any

import mujoco
import numpy as np

from sevod.api import SPECTATOR, Image


class Renderer:
    def __init__(self, model: Any, data: Any, lock: AbstractContextManager[Any]) -> None:
        self._model, self._data, self._lock = model, data, lock
        self._renderers: dict[tuple[tuple[int, int], bool], Any] = {}

    def picture(self, camera: str, size: tuple[int, int]) -> Image:
        return np.asarray(self._aimed(camera, size).render())

    def bodies(self, camera: str, size: tuple[int, int]) -> np.typing.NDArray[np.int32]:
        """The id of the body at each pixel, for labels."""
        renderer = self._aimed(camera, size)
        renderer.enable_segmentation_rendering()
        geoms = renderer.render()[..., 0]
        renderer.disable_segmentation_rendering()
        return np.where(geoms < 0, 0, self._model.geom_bodyid[geoms])

    def close(self) -> None:
        while self._renderers:
            self._renderers.popitem()[1].close()

    def _aimed(self, camera: str, size: tuple[int, int]) -> Any:
        fine = camera == SPECTATOR
        if (size, fine) not in self._renderers:
            visual = self._model.vis
            visual.global_.offwidth, visual.global_.offheight = size
            # The robot's own cameras must be cheap: with no GPU, they share the cores with both models.
            visual.quality.shadowsize, visual.quality.offsamples = (2048, 4) if fine else (1024, 0)
            self._renderers[size, fine] = mujoco.Renderer(self._model, size[1], size[0], max_geom=600)
        renderer = self._renderers[size, fine]
        # Physics waits only for this copy of the scene, not for the drawing.
        with self._lock:
            renderer.update_scene(self._data, self._spectator() if camera == SPECTATOR else camera)
        return renderer

    def _spectator(self) -> Any:
        cart, view = self._data.body("cart"), mujoco.MjvCamera()
        view.lookat = cart.xpos + cart.xmat.reshape(3, 3) @ (0.17, 0, 0.13)
        view.azimuth = np.degrees(np.arctan2(cart.xmat[3], cart.xmat[0])) + 138
        view.distance, view.elevation = 0.92, -24
        return view
