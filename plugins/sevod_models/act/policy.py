from functools import partial
from pathlib import Path

import numpy as np

from sevod.api import Context, Joints, Observation
from sevod_models.act.checkpoint import EXPORTED, JOINTS
from sevod_models.apart import export_apart
from sevod_models.cache import cached
from sevod_models.runtime import compile_model, runtime_name


class ActPolicy:
    def __init__(self, checkpoint: Path, context: Context) -> None:
        folder = checkpoint
        if not (checkpoint / EXPORTED).is_file():
            sources = sorted(path for path in checkpoint.iterdir() if path.suffix in (".json", ".safetensors"))
            folder = cached(context.cache_dir, sources, partial(export_apart, "sevod_models.act.export", checkpoint))
        # Full precision: nothing here has measured what less would do to this policy's goals.
        self._request = compile_model(folder / EXPORTED, context.threads, half=False)
        self.runtime = runtime_name(half=False)

    def predict(self, observation: Observation) -> Joints:
        inputs = {JOINTS: observation.joints.astype(np.float32), **observation.images}
        return np.array(self._request.infer(inputs)[0], np.float64)

    def close(self) -> None:
        """OpenVINO frees the model with this object."""
