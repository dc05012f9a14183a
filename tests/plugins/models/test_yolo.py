import shutil
from pathlib import Path

import cv2
import numpy as np
import pytest
import torch
from ultralytics import YOLO

from sevod.api import Context, SevodError
from sevod.core.overlay import overlap, target_mask
from sevod.paths import cache_dir
from sevod_models.yolo.plugin import Yolo
from tests.support.recordings import rig, stills

IMAGE = np.random.default_rng(0).integers(0, 256, (96, 128, 3), np.uint8)


def untrained(architecture, path):
    """With its batch norms fitted to noise, so that its outputs vary across a picture."""
    torch.manual_seed(0)
    network = YOLO(architecture).model.train()
    torch.optim.swa_utils.update_bn(torch.rand(4, 2, 3, 96, 128), network)
    torch.save({"model": network, "train_args": {"imgsz": 128}}, path)
    return path


@pytest.mark.parametrize("architecture", ["yolo11n-seg.yaml", "yolo26n-seg.yaml"])
@pytest.mark.upstream
def test_other_segmentation_families_give_ultralytics_own_best_mask(architecture, tmp_path):
    weights = untrained(architecture, tmp_path / "model.pt")
    theirs = YOLO(weights).predict(IMAGE[..., ::-1], retina_masks=True, conf=1e-4, verbose=False)[0]
    name, score = theirs.names[int(theirs.boxes.cls[0])], float(theirs.boxes.conf[0])
    driver = Yolo(weights=weights, target=name, confidence=0.9 * score, precision="f32")
    found = driver.open(Context("detector", tmp_path)).detect(IMAGE)
    masks, expected = [target_mask([each], name, IMAGE.shape) for each in found], theirs.masks.data[0].numpy() > 0
    assert found[0].score == pytest.approx(score, rel=0.02)
    assert max((mask & expected).sum() / (mask | expected).sum() for mask in masks) >= 0.9


def test_a_model_without_masks_is_refused(tmp_path):
    with pytest.raises(SevodError, match="gives no masks"):
        Yolo(weights=untrained("yolov8n.yaml", tmp_path / "model.pt")).open(Context("detector", tmp_path))


@pytest.mark.parametrize("precision", ["auto", "f32"])
def test_a_bottle_at_the_top_edge_is_not_shifted_by_padding(testdata, precision):
    weights, photo = testdata / "yolov8n-seg-coco-test.pt", cv2.imread(testdata / "photos/000000000283.jpg")
    frame = np.full((480, 640, 3), 128, np.uint8)
    frame[:320, 200:414] = cv2.resize(photo, (214, 320))
    expected = YOLO(weights).predict(frame, retina_masks=True, classes=[39], verbose=False)[0].masks.data.numpy().any(0)
    found = Yolo(weights=weights, precision=precision).open(Context("detector", cache_dir())).detect(frame[..., ::-1])
    mask = target_mask(found, "bottle", frame.shape)
    assert (mask & expected).sum() >= 0.95 * (mask | expected).sum()


def test_boxes_and_masks_from_patches_are_those_of_the_whole_network(testdata):
    weights = testdata / "yolov8n-seg-coco-test.pt"
    ours, stock = Yolo(weights=weights, precision="f32").open(Context("detector", cache_dir(), 2)), YOLO(weights)
    for name in ("138", "142", "241", "283", "436", "643"):
        frame = cv2.resize(cv2.imread(testdata / f"photos/000000000{name}.jpg"), (640, 480))
        theirs, found = (
            stock.predict(frame, retina_masks=True, classes=[0, 39], verbose=False)[0],
            ours.detect(frame[..., ::-1]),
        )
        expected = theirs.masks.data.numpy() > 0 if 39 in theirs.boxes.cls else []
        assert len(found) == len(expected)
        for detection, mask in zip(found, expected, strict=True):
            assert overlap(target_mask([detection], detection.label, frame.shape), mask) > 0.99


def test_a_model_that_ultralytics_exported_runs_and_keeps_its_sources_contract(tmp_path):
    """A TensorRT engine takes the same path, but needs a GPU."""
    source = shutil.copy(rig().setup.detector.weights, tmp_path / "model.pt")
    driver = Yolo(weights=Path(YOLO(source).export(format="onnx", simplify=False, verbose=False)), confidence=0.5)
    frame, mask = stills(3)[0].views["side"]
    assert (
        overlap(target_mask(driver.open(Context("detector", tmp_path)).detect(frame), "bottle", frame.shape), mask)
        > 0.9
    )
    assert driver.contract() == rig().setup.detector.contract()
