import cv2
import numpy as np
import pytest
import torch
import torchvision  # noqa: F401 (its LLVM must load before Mesa's, which other tests draw with)
from ultralytics import YOLO

from sevod.api import Context, SevodError
from sevod.core.overlay import target_mask
from sevod.paths import cache_dir
from sevod_models.yolo.plugin import Yolo

IMAGE = np.random.default_rng(0).integers(0, 256, (96, 128, 3), np.uint8)


def untrained(architecture, path):
    """With its batch norms fitted to noise, so that its outputs vary across a picture."""
    torch.manual_seed(0)
    network = YOLO(architecture).model.train()
    for _ in range(150):
        with torch.no_grad():
            network(torch.rand(1, 3, 96, 128))
    torch.save({"model": network, "train_args": {"imgsz": 128}}, path)
    return path


@pytest.mark.parametrize("architecture", ["yolo11n-seg.yaml", "yolo26n-seg.yaml"])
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
