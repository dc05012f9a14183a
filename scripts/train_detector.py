"""Train the simulator's YOLOv8n-seg from scratch, on renders labelled by the simulator."""

import argparse
import multiprocessing
import os
from collections.abc import Iterator
from pathlib import Path

import cv2
import mujoco
import numpy as np

from sevod.api import PERSON, Image, Robot, Scene, stay_offline
from sevod.paths import cache_dir
from sevod_robots.robot_a import ROBOT_A
from sevod_robots.robot_b import ROBOT_B
from sevod_sim.scene import route
from sevod_sim.scene.people import HAND
from sevod_sim.world import MujocoWorld

SIZE = (320, 240)
CLASSES = ("bottle", PERSON)
FEWEST_PIXELS = 25


def rearrange(world: MujocoWorld, robot: Robot, random: np.random.Generator) -> None:
    """Scatter the spare bottles, the decoys and the hand through the cameras' view."""

    def somewhere() -> np.ndarray:
        near = random.uniform(robot.reach.low, robot.reach.high) * (1, 1, 0)
        point = near if random.random() < 0.4 else random.uniform((0.25, -0.35, 0), (0.9, 0.35, 0))
        return route.beside(world.chassis.distance, point)

    names = [world.model.body(index).name for index in range(world.model.nbody)]
    for name in (name for name in names if name.startswith("decoy")):
        world.put(name, somewhere() - (0, 0, random.random() < 0.55), random.uniform(0, 7))
    for name in world.built.bottles[1:]:
        heading, lying = random.uniform(0, 7), random.random() < 0.15
        turn = np.zeros(4)
        mujoco.mju_euler2Quat(turn, [heading, lying * np.pi / 2, 0], "zyx")
        place = somewhere() + np.array([0, 0, 0.022 * lying]) if random.random() < 0.45 else (9, 9, 0)
        world.data.joint(name).qpos[:] = [*place, *turn]
    hand = somewhere() + np.array([0, 0, random.uniform(0.04, 0.15) if random.random() < 0.25 else -2])
    world.put(HAND, hand, world.chassis.distance / route.RADIUS + random.uniform(-1.8, 1.8))
    mujoco.mj_forward(world.model, world.data)


def moments(world: MujocoWorld, robot: Robot, random: np.random.Generator) -> Iterator[None]:
    """Stop at a few moments of a demonstration: two at rest, two in motion."""
    goals = world.demonstration(30) if world.built.bottles else np.tile(robot.arm.rest, (60, 1))
    chosen = {0, 1, *random.integers(2, len(goals), 2)}
    for tick, goal in enumerate(goals[: max(chosen) + 1]):
        if tick in chosen:
            physics = world.data.qpos.copy()
            world.light.set(random.random() < 0.9 or world.conditions()["light"] == "dark")
            rearrange(world, robot, random)
            yield
            world.data.qpos[:] = physics
        world.arm.write(goal)
        world.advance(1 / 30)


def label_lines(world: MujocoWorld, camera: str) -> Iterator[str]:
    from ultralytics.data.converter import merge_multi_segment

    bodies = world.renderer.bodies(camera, SIZE)
    people = [list(walker.poses(0)) for walker in world.built.walkers] + [[HAND]]
    for label, names in [(0, [name]) for name in world.built.bottles] + [(1, parts) for parts in people]:
        mask = np.isin(bodies, [world.model.body(name).id for name in names]).astype(np.uint8)
        outlines = [
            part for part in cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0] if len(part) > 2
        ]
        if mask.sum() >= FEWEST_PIXELS and outlines:
            pieces = merge_multi_segment([part.ravel() for part in outlines]) if len(outlines) > 1 else outlines[0]
            points = (np.concatenate(pieces).reshape(-1, 2) + 0.5) / SIZE
            yield f"{label} " + " ".join(f"{value:.4f}" for value in points.ravel())


def save(image: Image, lines: list[str], folder: Path, name: str) -> None:
    cv2.imwrite(str(folder / "images" / f"{name}.png"), image[..., ::-1])
    (folder / "labels" / f"{name}.txt").write_text("\n".join(lines))


def render_scene(job: tuple[int, Path]) -> None:
    seed, folder = job
    random = np.random.default_rng(seed)
    robot = (ROBOT_A, ROBOT_B)[seed % 2]
    setting = "extreme" if random.random() < 0.3 else "varied"
    world = MujocoWorld(robot, Scene(setting, seed, start_in_reach=True, target=random.random() < 0.7), for_labels=True)
    for moment, _ in enumerate(moments(world, robot, random)):
        for camera in random.choice(list(robot.cameras), 2, replace=False).tolist():
            save(world.render(camera, SIZE), list(label_lines(world, camera)), folder, f"{seed}-{moment}-{camera}")
    world.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="folder for the renders and the run; ends up holding detector.pt")
    parser.add_argument("--scenes", type=int, default=3500)
    parser.add_argument("--minutes", type=float, default=6, help="of training; the default suits a fast GPU")
    arguments = parser.parse_args()
    work, cores = arguments.work.absolute(), len(os.sched_getaffinity(0))
    stay_offline(cache_dir())

    for part in ("train/images", "train/labels", "val/images", "val/labels"):
        (work / part).mkdir(parents=True)
    jobs = [(seed, work / ("train" if seed % 41 else "val")) for seed in range(arguments.scenes)]
    with multiprocessing.get_context("spawn").Pool(cores) as pool:
        pool.map(render_scene, jobs, chunksize=4)
    (work / "data.yaml").write_text(f"train: train/images\nval: val/images\nnames: {list(CLASSES)}\n")

    import torch
    from ultralytics import YOLO

    model = YOLO("yolov8n-seg.yaml")
    model.train(
        data=work / "data.yaml",
        project=work,
        time=arguments.minutes / 60,
        imgsz=SIZE[0],
        batch=64,
        workers=cores,
        optimizer="AdamW",
        lr0=0.003,
        warmup_epochs=1,
        warmup_bias_lr=0,
        mosaic=0,
        scale=0.25,
        pretrained=False,
        deterministic=False,
        plots=False,
        val=False,
    )
    # The network alone: Ultralytics' own checkpoint also holds this computer's paths.
    network = torch.load(model.trainer.last, weights_only=False)["model"]
    network.args = {"task": "segment", "imgsz": SIZE[0]}
    torch.save({"model": network, "train_args": network.args}, work / "detector.pt")


if __name__ == "__main__":
    main()
