"""Shrink an ACT checkpoint to the form that ships with the simulator: OpenVINO, with 8-bit weights."""

import argparse
import shutil
from pathlib import Path

from sevod.api import CONTRACT_FILE, REFERENCE_FOLDER, stay_offline
from sevod.paths import cache_dir
from sevod_models.act.checkpoint import EXPORTED, find_checkpoint


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("output", type=Path)
    arguments = parser.parse_args()
    stay_offline(cache_dir())
    import nncf
    import openvino as ov

    from sevod_models.act.export import convert

    checkpoint, output = find_checkpoint(arguments.checkpoint), arguments.output
    model = nncf.compress_weights(convert(checkpoint), mode=nncf.CompressWeightsMode.INT8_ASYM)
    shutil.copytree(checkpoint / REFERENCE_FOLDER, output / REFERENCE_FOLDER, dirs_exist_ok=True)
    shutil.copy(checkpoint / CONTRACT_FILE, output)
    ov.save_model(model, output / EXPORTED, compress_to_fp16=False)


if __name__ == "__main__":
    main()
