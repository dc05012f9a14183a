import shutil

import cv2
import numpy as np
import pytest

from sevod.config.load import load_setup
from tests.support.processes import run, sevoctl


@pytest.fixture(scope="module")
def simulated():
    """The shipped detector's options, and a picture in which it finds a bottle."""
    setup = load_setup(None, sim=True)
    return ("--weights", setup.detector.weights), setup.policy.checkpoint / "sevo_reference/front.jpg"


def test_real_photos_match_ultralytics_masks_and_equation_2(testdata, tmp_path):
    from ultralytics import YOLO

    weights = testdata / "yolov8n-seg-coco-test.pt"
    result = sevoctl(
        "overlay", testdata / "photos", tmp_path / "out", "--weights", weights, "--mask", tmp_path / "masks"
    )
    assert (result["frames"], result["with_target"]) == (32, 7)
    stock = YOLO(weights)
    for photo in (testdata / "photos").iterdir():
        image = cv2.imread(photo)
        mask = cv2.imread(tmp_path / "masks" / f"{photo.stem}.png", cv2.IMREAD_GRAYSCALE) > 0
        theirs = stock.predict(image, retina_masks=True, classes=[39], verbose=False)[0].masks
        expected = np.zeros_like(mask) if theirs is None else theirs.data.numpy().any(axis=0)
        assert (mask & expected).sum() >= 0.9 * (mask | expected).sum(), photo.name
        weight = 0.45 * mask[..., None]
        painted = cv2.imread(tmp_path / "out" / f"{photo.stem}.png")
        assert np.array_equal(painted, np.rint((1 - weight) * image + weight * np.array([0, 255, 255])))


def test_a_photo_at_twelve_times_the_size_gets_the_same_mask(simulated, tmp_path):
    options, photo = simulated
    cv2.imwrite(tmp_path / "large.PNG", cv2.resize(cv2.imread(photo), None, fx=12, fy=12))
    shares = []
    for source in (photo, tmp_path / "large.PNG"):
        sevoctl("overlay", source, tmp_path / "out.jpg", "--mask", tmp_path / "mask.png", *options)
        shares.append((cv2.imread(tmp_path / "mask.png") > 0).mean())
    assert shares[0] > 0.005
    assert shares[1] == pytest.approx(shares[0], rel=0.15)


def test_a_video_keeps_its_length_and_rate(simulated, tmp_path):
    options, photo = simulated
    writer = cv2.VideoWriter(tmp_path / "in.avi", cv2.VideoWriter.fourcc(*"MJPG"), 12, (320, 240))
    for frame in [cv2.imread(photo)] * 4 + [np.zeros((240, 320, 3), np.uint8)] * 2:
        writer.write(frame)
    writer.release()
    result = sevoctl("overlay", tmp_path / "in.avi", tmp_path / "out.mp4", *options)
    video = cv2.VideoCapture(tmp_path / "out.mp4")
    assert (result["with_target"], video.get(cv2.CAP_PROP_FRAME_COUNT), video.get(cv2.CAP_PROP_FPS)) == (4, 6, 12)


def test_a_folder_loses_nothing_to_name_clashes_or_a_bad_file(simulated, tmp_path):
    options, photo = simulated
    for name in ("a.jpg", "a.JPEG", "b.jpg"):
        shutil.copy(photo, tmp_path / name)
    (tmp_path / "empty.jpg").touch()
    for _ in range(2):
        done = run("sevoctl", "overlay", tmp_path, tmp_path / "out", *options)
        assert (done.returncode, "could not read: empty.jpg" in done.stderr) == (1, True)
        assert sorted(path.name for path in (tmp_path / "out").glob("*.png")) == ["a.JPEG.png", "a.jpg.png", "b.png"]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["in.jpg", "./in.jpg"], "must all differ"),
        (["absent.jpg", "out.png"], "There is no absent.jpg"),
        (["in.jpg", "out.txt"], "must end in one of"),
        (["notes.txt", "out.mp4"], "Cannot open notes.txt"),
        (["in.jpg", "out.png", "--target", "botle"], "Did you mean 'bottle'"),
        (["in.jpg", "out.png", "--weights", "absent.pt"], "there are no weights"),
    ],
)
def test_bad_input_gets_a_clear_error_and_changes_nothing(simulated, tmp_path, arguments, expected):
    options, photo = simulated
    shutil.copy(photo, tmp_path / "in.jpg")
    (tmp_path / "notes.txt").write_text("hello")
    done = run("sevoctl", "overlay", *options, *arguments, cwd=tmp_path)
    assert (done.returncode, expected in done.stderr) == (1, True), done.stderr
    assert (len(list(tmp_path.iterdir())), (tmp_path / "in.jpg").read_bytes()) == (2, photo.read_bytes())
