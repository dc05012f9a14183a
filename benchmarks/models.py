"""sevod's detector and policy beside the stock libraries: the same weights and inputs, taken in turn."""

import argparse
import os
import shutil
import statistics
import tempfile
import time
from pathlib import Path

import cv2
import numpy as np

from sevod.api import Context, Observation, Overlay, stay_offline
from sevod.core.overlay import apply_overlay, target_mask
from sevod.paths import cache_dir
from sevod_models.act.checkpoint import find_checkpoint
from sevod_models.act.plugin import Act
from sevod_models.yolo.plugin import Yolo

CONTEXT = Context("benchmark", cache_dir(), len(os.sched_getaffinity(0)))
PAUSE = 0.05  # for the last contender's threads to stop spinning


def race(title, contenders, inputs, rounds=3):
    times = {name: [] for name in contenders}
    for _ in range(rounds + 1):
        for name, work in contenders.items():
            time.sleep(PAUSE)
            for each in inputs:
                began = time.perf_counter()
                work(each)
                times[name].append((time.perf_counter() - began) * 1000)
    means = {name: statistics.mean(values[len(inputs) :]) for name, values in times.items()}
    print(title)
    for name, ms in means.items():
        print(f"  {name:32} {ms:7.1f} ms  {ms / means['sevod']:.1f}x")


def perception(weights, photos, scratch):
    import torch
    from ultralytics import YOLO

    detector, copy = Yolo(weights=weights).open(CONTEXT), shutil.copy(weights, scratch)

    def ours(image):
        return apply_overlay(image, target_mask(detector.detect(image), "bottle", image.shape), Overlay())

    def stock(model):
        bottle = next(index for index, name in model.names.items() if name == "bottle")

        def work(image):
            torch.set_num_threads(CONTEXT.threads)
            bgr = cv2.cvtColor(image, cv2.COLOR_RGB2BGR)
            masks = model.predict(bgr, imgsz=(480, 640), classes=[bottle], retina_masks=True, verbose=False)[0].masks
            return image if masks is None else apply_overlay(image, masks.data.numpy().any(axis=0), Overlay())

        return work

    exported = YOLO(copy).export(format="openvino", imgsz=(480, 640), verbose=False)
    contenders = {"sevod": ours, "Ultralytics .pt": stock(YOLO(copy))}
    contenders["Ultralytics OpenVINO export"] = stock(YOLO(exported, task="segment"))
    pictures = [cv2.imread(path, cv2.IMREAD_COLOR_RGB) for path in sorted(photos.iterdir())]
    race("Detector and overlay, 640x480", contenders, [cv2.resize(each, (640, 480)) for each in pictures])
    race("The same, 4000x3000", contenders, [cv2.resize(each, (4000, 3000)) for each in pictures], rounds=1)


def policy(checkpoint):
    import torch

    from sevod_models.act.export import Stock

    ours, stock = Act(checkpoint=checkpoint).open(CONTEXT), Stock(find_checkpoint(checkpoint))
    random, shape = np.random.default_rng(0), (*stock.size[::-1], 3)
    inputs = [
        Observation({name: random.integers(0, 256, shape, np.uint8) for name in stock.cameras}, np.zeros(6))
        for _ in range(20)
    ]

    def lerobot(seen):
        return stock(torch.tensor(seen.joints).float(), *map(torch.from_numpy, seen.images.values()))

    race(
        f"ACT, one chunk, {len(stock.cameras)} cameras at {stock.size}",
        {"sevod": ours.predict, "LeRobot": lerobot},
        inputs,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path, help="a YOLO segmentation model")
    parser.add_argument("photos", type=Path)
    parser.add_argument("--checkpoint", type=Path, help="a LeRobot ACT checkpoint")
    options = parser.parse_args()
    stay_offline(cache_dir())
    with tempfile.TemporaryDirectory() as scratch:
        perception(options.weights.absolute(), options.photos, scratch)
    if options.checkpoint:
        policy(options.checkpoint.absolute())


if __name__ == "__main__":
    main()
