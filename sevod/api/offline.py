import os
from pathlib import Path


def stay_offline(cache_dir: Path) -> None:
    """Switch off the model libraries' telemetry, downloads and self-installation. Call before importing them."""
    settings = cache_dir / "ultralytics"
    settings.mkdir(parents=True, exist_ok=True)
    os.environ.update(
        HF_HUB_DISABLE_TELEMETRY="1",
        OPENVINO_TELEMETRY_OPTOUT="1",
        ORT_DISABLE_TELEMETRY="1",
        YOLO_AUTOINSTALL="false",
        YOLO_CONFIG_DIR=str(settings),
        YOLO_OFFLINE="1",
    )
