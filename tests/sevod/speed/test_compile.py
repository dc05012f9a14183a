"""What is chosen, and what then runs. How fast it is belongs to `sevoctl bench`."""

import subprocess
import sys

import numpy as np
import pytest

from sevod.api import Context, SevodError
from sevod.config.load import load_checkpoint
from sevod.paths import cache_dir
from sevod.speed import compiling, samples
from sevod.speed.compiling import Attempt
from sevod.speed.gates import masks
from sevod_models.policies.export import stages
from sevod_models.runtimes import forms
from sevod_models.yolo.export import stages as detector_stages
from tests.support.graphs import assert_recordable
from tests.support.processes import Daemon, here
from tests.support.recordings import rig, stills, write

WITHOUT_TORCH = """
import sys, numpy
from sevod.api import Context, Observation
from sevod.config.load import load_setup, policy_table
from sevod.paths import cache_dir
from pathlib import Path
setup, context = load_setup(None, True, {"policy": policy_table(Path(sys.argv[1]))}), Context("", cache_dir())
picture = numpy.zeros((96, 128, 3), "uint8")
setup.detector.open(context).detect(picture)
setup.policy.open(context).predict(Observation({"front": picture, "side": picture}, numpy.zeros(6)))
print("torch" in sys.modules)
"""


@pytest.fixture(scope="session")
def frames(tmp_path_factory):
    return write(tmp_path_factory.mktemp("compile") / "frames", stills(33)[:24]).folder


@pytest.fixture
def own_cache(tmp_path_factory, monkeypatch):
    """Apart from the other modules' tests, which must not run what is chosen here."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.getbasetemp() / "compiled"))
    return cache_dir()


@pytest.mark.computing
def test_the_daemon_runs_what_was_chosen_until_the_cache_is_damaged(frames, tmp_path, sockets, own_cache):
    context, driver = Context("detector", own_cache, 2), rig().setup.detector
    images = samples.for_detector(samples.moments(frames))
    true = list(map(rig().detector.detect, images.checking))
    quantized = driver.open_variant("openvino cpu int8", context, images.calibration)
    assert masks(driver, images.checking, true, list(map(quantized.detect, images.checking))).value < 0.05

    tried = [
        Attempt("openvino cpu f32", 9, True, ""),
        Attempt("openvino cpu int8", 5, True, ""),
        Attempt("x", 1, False, ""),
    ]
    assert compiling.choose(driver, context, tried) == "openvino cpu int8"
    with pytest.raises(SevodError, match="No variant passed"):
        compiling.choose(driver, context, tried[2:])
    driver.open_variant("openvino cpu int8", context, images.calibration[:1])  # another try, which is never chosen
    (wrist := tmp_path / "no-policy.toml").write_text('robot = "robot-a-wrist"\nwrist_ablation = true')
    assert "No variant here" in here("compile", "--sim", "--only", "tpu", fails=True)
    assert here("compile", "--config", wrist, "--sim")["detector"]["chosen"] == "openvino cpu int8"
    with Daemon(sockets, "--sim", "--no-autostart") as daemon:
        status = daemon.until(lambda status: status["devices"]["detector"]["ok"])
        assert status["devices"]["detector"]["detail"] == "openvino cpu int8"

    (weights,) = own_cache.glob("models/*/openvino-cpu-int8/scoring.bin")
    weights.write_bytes(weights.read_bytes()[::-1])
    assert driver.chosen(context) is None


def test_compile_measures_checks_and_quantizes_only_with_frames(taught, own_cache):
    options = ("compile", "--policy", taught / "run", "--only", "onnxruntime")
    tried = {each["variant"]: each for each in here(*options)["policy"]["tried"]}
    assert (tried["onnxruntime cpu int8"]["ms"], tried["onnxruntime cpu f32"]["eligible"]) == (None, True)
    driver, context = load_checkpoint(taught / "run"), Context("policy", cache_dir(), 2)
    assert driver.open(context).runtime == "onnxruntime cpu f32"

    seen = samples.for_policy(samples.moments(taught / "recording"), driver.contract())
    floats = driver.open(context)
    for variant in ("onnxruntime cpu int8", "openvino cpu int8 vision"):
        small = driver.open_variant(variant, context, seen.calibration[:4])
        assert 0 < np.abs(small.predict(seen.checking[0]) - floats.predict(seen.checking[0])).mean() < 3


def test_a_compiled_act_and_detector_run_without_torch(taught):
    done = subprocess.run([sys.executable, "-c", WITHOUT_TORCH, taught / "run"], capture_output=True, text=True)
    assert done.stdout == "False\n", done.stderr


def test_no_episode_is_both_calibrated_and_checked_on(frames):
    halves = [{moment.frames["side"].tobytes() for moment in half} for half in vars(samples.moments(frames)).values()]
    assert (len(halves[0]), len(halves[1]), halves[0] & halves[1]) == (12, 12, set())


def test_act_and_the_detector_could_be_recorded_as_cuda_graphs(taught):
    driver = load_checkpoint(taught / "run")
    assert_recordable(stages(driver.checkpoint, driver.contract(), "cpu"))
    assert_recordable(detector_stages(rig().setup.detector.weights, "cpu"))


def test_bench_reports_both_sides_of_one_run(taught, own_cache, monkeypatch):
    monkeypatch.setattr("sevod.speed.race._SECONDS", 0.1)
    (own_cache / "bench").mkdir(parents=True)
    (own_cache / "models").mkdir(exist_ok=True)
    (own_cache / "bench/models").symlink_to(own_cache / "models")  # to spare an export
    driver, context = load_checkpoint(taught / "run"), Context("", own_cache / "bench", 2)
    driver.choose("openvino cpu f32", context)
    (row,) = here("bench", "act", "--policy", taught / "run", "--frames", taught / "recording")["rows"]
    assert (row["name"], row["baseline"], row["accurate"]) == ("act, 2 cameras at 128x96", "LeRobot", True)
    assert row["ratio"] == pytest.approx(row["baseline_ms"] / row["ms"], rel=0.02)
    assert row["peak_mb"] < row["baseline_peak_mb"]


def test_a_choice_for_a_gpu_lapses_when_the_gpu_is_gone(tmp_path, monkeypatch):
    driver, context = rig().setup.detector, Context("", tmp_path)
    monkeypatch.setattr(forms, "has_gpu", lambda: True)
    driver.choose("cuda graph fp16", context)
    assert driver.chosen(context) == "cuda graph fp16"
    monkeypatch.setattr(forms, "has_gpu", lambda: False)
    assert driver.chosen(context) is None


def test_the_services_user_finds_its_cache_outside_systemd(tmp_path, monkeypatch):
    monkeypatch.setattr("sevod.paths.SERVICE_CACHE", tmp_path)
    assert cache_dir() == tmp_path
