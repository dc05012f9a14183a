"""Record, train and run a checkpoint, all very briefly."""

import shutil

import numpy as np
import pytest
import torch
import torchvision
from safetensors.torch import load_file, save_file

from sevod.api import CONTRACT_FILE, Context, Observation, SevodError
from sevod.config.load import load_setup
from sevod.core.overlay import policy_view
from sevod.learning.dataset import RecordedFrames
from sevod.learning.recording import Recording
from sevod.paths import cache_dir
from sevod_models.act.export import Stock
from tests.support.processes import run, sevoctl


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("learning")
    assert sevoctl("record", "--sim", "recording", "--episodes", 2, cwd=folder)["episodes"] == 2
    save_file(torchvision.models.resnet18().state_dict(), folder / "resnet.safetensors")
    sevoctl(
        "train", "recording", "run", "--steps", 2, "--batch-size", 2, "--backbone", "resnet.safetensors", cwd=folder
    )
    return folder


def setup_with(checkpoint, **options):
    return load_setup(None, True, {"policy": {"type": "act", "checkpoint": str(checkpoint), **options}})


def test_training_sees_what_the_daemon_shows_and_skips_the_wait(folder):
    recording, contract = Recording.open(folder / "recording"), setup_with(folder / "run").policy.contract()
    episode, first = recording.episodes()[0], RecordedFrames(recording, contract.input_size, 50)[0]
    assert np.ptp(episode.steps["action"][:30], axis=0).max() < 1
    assert np.abs(first["action"][10] - first["action"][0]).max() > 5
    tick = np.flatnonzero((episode.steps["action"][:-49].astype(np.float32) == first["action"][0]).all(axis=1))[-1]
    assert episode.mask("side", tick).any()
    view = policy_view(episode.frame("side", tick), episode.mask("side", tick), contract)
    assert np.array_equal(first["observation.images.side"], view.transpose(2, 0, 1))


def test_training_starts_from_the_backbone_it_is_given(folder):
    trained = load_file(folder / "run/checkpoints/last/pretrained_model/model.safetensors")
    given = load_file(folder / "resnet.safetensors")
    assert torch.allclose(trained["model.backbone.conv1.weight"], given["conv1.weight"], atol=1e-3)


def test_a_new_checkpoint_is_compiled_and_evaluated_in_one_go(folder):
    (folder / "brief.toml").write_text("tries = 1\n[timing]\ngrasp_timeout = 1")
    result = sevoctl("eval", "--sim", "--policy", "run", "--config", "brief.toml", "--trials", 1, cwd=folder)
    assert (result["grasps"], result["successes"]) == (1, 0)


def test_the_compiled_checkpoint_gives_lerobots_own_goals(folder):
    driver, random = setup_with(folder / "run").policy, np.random.default_rng(0)
    images = {camera: random.integers(0, 256, (96, 128, 3), np.uint8) for camera in ("front", "side")}
    joints = random.uniform(-50, 50, 6)
    ours = driver.open(Context("policy", cache_dir())).predict(Observation(images, joints))
    stock = Stock(folder / "run/checkpoints/last/pretrained_model")
    theirs = stock(torch.tensor(joints).float(), *(torch.tensor(images[camera]) for camera in stock.cameras))
    assert ours.shape == (40, 6)
    assert np.abs(ours - theirs.numpy()).max() < 0.01


def test_a_plain_checkpoint_runs_once_the_config_says_how_it_was_trained(folder):
    plain = shutil.copytree(folder / "run/checkpoints/last/pretrained_model", folder / "plain")
    (plain / CONTRACT_FILE).unlink()
    with pytest.raises(SevodError, match=r"\[policy.trained_with\]"):
        setup_with(plain)
    stated = {"overlay": True, "led": True, "joint_units": "degrees", "fps": 30}
    assert setup_with(plain, trained_with=stated).policy.contract().input_size == (128, 96)
    with pytest.raises(SevodError, match=r"overlay\.enabled"):
        setup_with(plain, trained_with=stated | {"overlay": False})

    config = plain / "config.json"
    assert setup_with(plain, trained_with=stated).warnings() == []
    config.write_text(config.read_text().replace('"n_action_steps": 40', '"n_action_steps": 20'))
    assert "would keep it at rest" in setup_with(plain, trained_with=stated).warnings()[0][1]


def test_cameras_are_matched_through_the_checkpoints_own_renames_and_never_by_order(folder):
    renamed = shutil.copytree(folder / "run/checkpoints/last/pretrained_model", folder / "renamed")
    (renamed / CONTRACT_FILE).unlink()
    config, steps = renamed / "config.json", renamed / "policy_preprocessor.json"
    config.write_text(config.read_text().replace("images.side", "images.camera2"))
    stated = {"overlay": True, "led": True, "joint_units": "degrees", "fps": 30}
    with pytest.raises(SevodError, match=r'\["camera2", "front"\], the robot has \["front", "side"\]'):
        setup_with(renamed, trained_with=stated)
    rename = '"rename_map": {"observation.images.side": "observation.images.camera2"}'
    steps.write_text(steps.read_text().replace('"rename_map": {}', rename))
    assert list(setup_with(renamed, trained_with=stated).policy.contract().cameras) == ["front", "side"]


def test_nothing_is_overwritten(folder):
    stored = (folder / "recording/episodes/000000/steps.npz").stat().st_mtime_ns
    assert sevoctl("record", "--sim", folder / "recording", "--episodes", 2)["episodes"] == 2
    assert (folder / "recording/episodes/000000/steps.npz").stat().st_mtime_ns == stored
    assert "exists already" in run("sevoctl", "train", folder / "recording", folder / "run").stderr
