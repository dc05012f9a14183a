"""What both robots are built from. Pins are header positions that are plain GPIO on both boards."""

from typing import Any


def hardware(board: str) -> dict[str, dict[str, Any]]:
    return {
        "camera": {"type": "opencv"},
        "arm": {"type": "so101", "calibration": "calibration/follower.json"},
        "leader": {"type": "so101", "calibration": "calibration/leader.json"},
        "light": {"type": "gpio", "board": board, "pin": 29},
        "chassis": {"type": "gpio", "board": board, "pin": 31, "signal": "pulse"},
        "estop": {"type": "gpio", "board": board, "pin": 7},
        "detector": {"type": "yolo"},
    }
