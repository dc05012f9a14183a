"""From a `.pt` file to OpenVINO, by Ultralytics' own exporter."""

import json
import os
import shutil
import tempfile
import warnings
from pathlib import Path

from sevod.api import SevodError

MODEL, ABOUT = "model.xml", "about.json"


def export(weights: Path, folder: Path) -> None:
    os.environ["YOLO_VERBOSE"] = "false"  # it logs to stdout, where a command's result goes
    import openvino as ov
    from ultralytics import YOLO

    # The exporter writes beside the weights, and their folder may be read-only.
    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings(action="ignore"):
        try:
            network = YOLO(shutil.copy(weights, Path(scratch) / "weights.pt"))
        except Exception as error:
            raise SevodError(f"{weights} is not an Ultralytics `.pt` model ({error!s:.120}). Copy it again.") from error
        if network.task != "segment":
            raise SevodError(f"{weights} is a {network.task} model and gives no masks. Use a `-seg` model.")
        size = network.overrides.get("imgsz", 640)
        exported = Path(network.export(format="openvino", dynamic=True, imgsz=size, device="cpu", verbose=False))
        ov.save_model(ov.Core().read_model(next(exported.glob("*.xml"))), folder / MODEL, compress_to_fp16=False)
    about = {
        "names": list(network.names.values()),
        "size": size if isinstance(size, int) else max(size),
        "stride": int(max(network.model.stride)),
    }
    (folder / ABOUT).write_text(json.dumps(about))
