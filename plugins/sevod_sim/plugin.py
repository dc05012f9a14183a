"""MuJoCo is imported only by the process that runs a world."""

from pathlib import Path
from typing import Any

from sevod.api import Driver, Robot, Scene, SevodError, Simulator, Stage, World, hookimpl
from sevod_sim.twins import SimArm, SimCamera, SimChassis, SimLeader, SimLight

_WEIGHTS = Path(__file__).parent / "weights"


class Mujoco:
    def models(self, robot: Robot) -> dict[str, dict[str, Any]]:
        # docs/results.md says how the higher bar was chosen.
        bars = {"confidence": 0.5, "grasp_confidence": 0.76}
        tables = {"detector": {"type": "yolo", "weights": str(_WEIGHTS / "detector.pt"), **bars}}
        if (_WEIGHTS / robot.name).is_dir():
            tables["policy"] = {"type": "act", "checkpoint": str(_WEIGHTS / robot.name)}
        return tables

    def world(self, robot: Robot, scene: Scene) -> World:
        _require_egl()
        from sevod_sim.world import MujocoWorld

        return MujocoWorld(robot, scene)

    def serve(self, robot: Robot, scene: Scene, address: Path) -> Stage:
        _require_egl()
        from sevod_sim.server import Server

        return Server(robot, scene, address)


def _require_egl() -> None:
    try:
        import mujoco

        mujoco.GLContext(16, 16).free()
    except Exception as error:
        raise SevodError(
            f"The simulator cannot draw, because EGL is missing or broken ({error!s:.120}). "
            "On Debian or Ubuntu: sudo apt-get install libegl1 libegl-mesa0 libgl1-mesa-dri libopengl0"
        ) from error


@hookimpl
def sevod_simulator() -> Simulator:
    return Mujoco()


@hookimpl
def sevod_drivers() -> list[type[Driver[Any]]]:
    return [SimCamera, SimLight, SimChassis, SimArm, SimLeader]
