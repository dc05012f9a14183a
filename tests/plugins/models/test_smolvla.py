"""SmolVLA on its real architecture. The weights are random: `lerobot/smolvla_base` is too large for a test."""

import json
import shutil
from contextlib import closing

import numpy as np
import pytest
from huggingface_hub import snapshot_download

from sevod.api import CONTRACT_FILE, CameraContract, Context, Observation, SevodError
from sevod.config.load import load_checkpoint, load_setup
from sevod.learning.untrained import make_untrained
from sevod_models.policies.export import stages
from sevod_models.remote.plugin import Remote
from tests.support.graphs import assert_recordable
from tests.support.processes import Daemon, here
from tests.support.serving import free_address, serving

# Shallow, for the tests that would take minutes at full depth.
SHALLOW = {"num_vlm_layers": 2, "resize_imgs_with_padding": (128, 128), "num_steps": 3}


@pytest.fixture(scope="session")
def language_model(tmp_path_factory):
    try:
        return snapshot_download("HuggingFaceTB/SmolVLM2-500M-Video-Instruct", allow_patterns=["*.json", "*.txt"])
    except OSError as error:
        pytest.skip(f"SmolVLM2's config cannot be downloaded: {error}")


def base(folder, language_model, **options):
    """As the published base: three cameras under names of its own, and no contract."""
    cameras = {f"camera{number}": CameraContract() for number in (1, 2, 3)}
    contract = load_setup(None, sim=True).contract().model_copy(update={"cameras": cameras}).seen_at((256, 256), True)
    make_untrained("smolvla", contract, folder, {"vlm_model_name": str(language_model), **options})
    (folder / CONTRACT_FILE).unlink()
    return folder


@pytest.fixture(scope="session")
def tuned(taught, language_model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("smolvla")
    config = json.loads((small := shutil.copytree(language_model, folder / "vlm") / "config.json").read_text())
    config["vision_config"]["num_hidden_layers"] = config["text_config"]["num_hidden_layers"] = 2
    small.write_text(json.dumps(config))
    options = ["--preset", "smolvla", "--base", base(folder / "base", small.parent, **SHALLOW), "--steps", 1]
    here("train", taught / "recording", folder / "run", *options, "--batch-size", 1)
    # The robot has the checkpoint alone.
    shutil.rmtree(small.parent)
    shutil.rmtree(folder / "base")
    return folder / "run"


@pytest.mark.upstream
def test_the_full_model_has_the_papers_table(language_model, tmp_path):
    seen = here("inspect", base(tmp_path, language_model))
    assert (round(seen["parameters"] / 1e6, 2), round(seen["trainable"] / seen["parameters"], 3)) == (450.05, 0.222)
    assert [round(part["parameters"] / 1e6, 1) for part in seen["components"]][1:] == [11.8, 251.9, 98.2, 1.6]
    shutil.rmtree(tmp_path)


def test_it_gets_its_task_text_and_renamed_cameras_and_compiles_to_the_same_goals(tuned, tmp_path):
    driver, random = load_checkpoint(tuned), np.random.default_rng(0)
    images = {camera: random.integers(0, 256, (240, 320, 3), np.uint8) for camera in ("front", "side")}
    seen = Observation(images, random.uniform(-50, 50, 6), seed=1)
    stock = driver.open(Context("policy", tmp_path, 2))
    goals = stock.predict(seen)
    assert stock.checkpoint.cameras == {"front": "observation.images.camera1", "side": "observation.images.camera2"}
    assert (goals.shape, stock.task) == ((50, 6), "pick up the bottle and place it on the side.")
    compiled = driver.open_variant("openvino cpu f32", Context("policy", tmp_path, 2))
    assert np.abs(compiled.predict(seen) - goals).max() < 0.01

    swapped = Observation({"front": images["side"], "side": images["front"] // 4}, seen.joints, seed=1)
    assert (
        np.abs(compiled.predict(swapped) - stock.predict(swapped)).max()
        < 0.01
        < np.abs(stock.predict(swapped) - goals).max()
    )
    stock.task = "wave"
    assert np.abs(stock.predict(seen) - goals).max() > 0.01


@pytest.mark.upstream
def test_it_is_served_to_another_computer_under_its_renamed_cameras(tuned, tmp_path):
    seen = Observation(dict.fromkeys(("front", "side"), np.zeros((240, 320, 3), np.uint8)), np.zeros(6))
    driver = Remote(checkpoint=tuned, server=free_address())
    with serving(tuned, driver.server), closing(driver.open(Context("policy", tmp_path))) as remote:
        goals = remote.predict(seen)
    assert (goals.shape, np.isfinite(goals).all()) == ((50, 6), True)


def test_it_could_be_recorded_as_cuda_graphs(tuned):
    driver = load_checkpoint(tuned)
    assert_recordable(stages(driver.checkpoint, driver.contract(), "cpu"))


def test_a_plain_one_must_be_given_its_task(tuned, tmp_path):
    source = load_checkpoint(tuned).checkpoint
    plain = shutil.copytree(
        source, tmp_path / "plain", ignore=shutil.ignore_patterns(CONTRACT_FILE, "model.safetensors")
    )
    (plain / "model.safetensors").touch()
    stated = {"overlay": True, "led": True, "joint_units": "degrees", "fps": 30}
    table = {"type": "smolvla", "checkpoint": str(plain), "trained_with": stated}
    with pytest.raises(SevodError, match="needs the task text"):
        load_setup(None, True, {"policy": table})
    with pytest.raises(SevodError, match='Say `type = "smolvla"`'):
        load_setup(None, True, {"policy": table | {"type": "act"}})
    assert (
        load_setup(None, True, {"policy": table | {"trained_with": stated | {"task": "lift"}}}).policy.contract().task
        == "lift"
    )


@pytest.mark.computing
def test_it_moves_the_arm_in_the_daemon_offline(tuned, sockets):
    (config := sockets / "brief.toml").write_text("[timing]\ngrasp_timeout = 2")
    arguments = ("--sim", "--no-autostart", "--config", config, "--policy", tuned)
    with Daemon(sockets, *arguments, env={"HF_HUB_OFFLINE": "1", "HF_HOME": str(sockets)}) as daemon:
        rest = daemon.until("idle")["joints"]
        daemon.client.navigate()
        status = daemon.until(
            lambda now: now["state"] == "grasp" and any(abs(now["joints"][j] - rest[j]) > 9 for j in rest)
        )
        assert (status["devices"]["policy"]["type"], status["faults"]) == ("smolvla", 0)
