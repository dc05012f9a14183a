"""Record, train and run a checkpoint, all very briefly."""

import json
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
import torch
from safetensors.torch import load_file

from sevod.api import CONTRACT_FILE, Context, Observation, SevodError
from sevod.config.load import load_setup
from sevod.core.overlay import policy_view
from sevod.learning.dataset import RecordedFrames
from sevod.learning.relight import _cluttered, relight
from sevod.learning.shortcuts import speed_up
from sevod.paths import cache_dir
from sevod.recording.folder import Recording
from sevod_models.policies.stock import Stock
from tests.support.processes import BIN, here, run, sevoctl, wait_for


def setup_with(checkpoint, **options):
    return load_setup(None, True, {"policy": {"type": "act", "checkpoint": str(checkpoint), **options}})


def test_training_sees_what_the_daemon_shows_and_skips_the_wait(taught):
    recording, contract = Recording.open(taught / "recording"), setup_with(taught / "run").policy.contract()
    episode, first = recording.episodes()[0], RecordedFrames(recording.episodes(), contract, 50)[0]
    assert np.ptp(episode.steps["action"][:30], axis=0).max() < 1
    assert np.abs(first["action"][10] - first["action"][0]).max() > 5
    tick = np.flatnonzero((episode.steps["action"][:-49].astype(np.float32) == first["action"][0]).all(axis=1))[-1]
    assert episode.mask("side", tick).any()
    view = policy_view(episode.frame("side", tick), episode.mask("side", tick), contract)
    assert np.array_equal(first["observation.images.side"], view.transpose(2, 0, 1))


def test_training_starts_from_the_backbone_it_is_given(taught):
    trained = load_file(taught / "run/checkpoints/last/pretrained_model/model.safetensors")
    given = load_file(taught / "resnet.safetensors")
    assert torch.allclose(trained["model.backbone.conv1.weight"], given["conv1.weight"], atol=1e-3)


def test_a_base_that_is_no_resnet_is_refused(taught, tmp_path):
    options = ("--base", taught / "run/checkpoints/last/pretrained_model/model.safetensors", "--steps", 1)
    assert "not a ResNet-18" in here("train", taught / "recording", tmp_path / "run", *options, fails=True)


def test_a_new_checkpoint_is_compiled_and_evaluated_in_one_go(taught):
    (taught / "brief.toml").write_text("tries = 1\n[timing]\ngrasp_timeout = 1")
    result = sevoctl("eval", "--sim", "--policy", "run", "--config", "brief.toml", "--trials", 1, cwd=taught)
    assert (result["grasps"], result["successes"]) == (1, 0)


def test_the_compiled_checkpoint_gives_lerobots_own_goals(taught):
    driver, random = setup_with(taught / "run").policy, np.random.default_rng(0)
    images = {camera: random.integers(0, 256, (96, 128, 3), np.uint8) for camera in ("front", "side")}
    joints = random.uniform(-50, 50, 6)
    ours = driver.open(Context("policy", cache_dir())).predict(Observation(images, joints))
    stock = Stock(taught / "run/checkpoints/last/pretrained_model", None)
    theirs = stock(torch.tensor(joints).float(), *(torch.tensor(images[camera]) for camera in stock.cameras))
    assert ours.shape == (40, 6)
    assert np.abs(ours - theirs[0].numpy()).max() < 0.01


def test_a_plain_checkpoint_runs_once_the_config_says_how_it_was_trained(taught):
    plain = shutil.copytree(taught / "run/checkpoints/last/pretrained_model", taught / "plain")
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


def test_cameras_are_matched_through_the_checkpoints_own_renames_and_never_by_order(taught):
    renamed = shutil.copytree(taught / "run/checkpoints/last/pretrained_model", taught / "renamed")
    (renamed / CONTRACT_FILE).unlink()
    config, steps = renamed / "config.json", renamed / "policy_preprocessor.json"
    config.write_text(config.read_text().replace("images.side", "images.camera2"))
    stated = {"overlay": True, "led": True, "joint_units": "degrees", "fps": 30}
    with pytest.raises(SevodError, match=r'\["camera2", "front"\], the robot has \["front", "side"\]'):
        setup_with(renamed, trained_with=stated)
    rename = '"rename_map": {"observation.images.side": "observation.images.camera2"}'
    steps.write_text(steps.read_text().replace('"rename_map": {}', rename))
    assert list(setup_with(renamed, trained_with=stated).policy.contract().cameras) == ["front", "side"]


def test_nothing_is_overwritten(taught):
    stored = (taught / "recording/episodes/000000/steps.npz").stat().st_mtime_ns
    assert sevoctl("record", "--sim", taught / "recording", "--episodes", 2)["episodes"] == 2
    assert (taught / "recording/episodes/000000/steps.npz").stat().st_mtime_ns == stored
    assert "begun with steps 2, not 6000" in run("sevoctl", "train", taught / "recording", taught / "run").stderr
    assert "exists already" in run("sevoctl", "train", taught / "recording", taught / "recording").stderr


def test_the_teacher_waits_for_the_overlay_and_follows_the_plan(taught):
    episodes = Recording.open(taught / "recording").episodes()
    assert [episode.about.conditions["floor"] for episode in episodes] == ["dark", "medium"]
    assert here("dataset", "list", taught / "recording")["episodes"][0]["gaps"] == []
    assert all(episode.mask("front", tick).any() for episode in episodes for tick in range(30))


def test_relighting_changes_the_room_and_leaves_the_overlay_yellow(taught):
    recording = Recording.open(taught / "recording")
    episode, contract, random = recording.episodes()[0], recording.contract, np.random.default_rng(0)
    raw, mask = episode.frame("side", 0), episode.mask("side", 0)
    views = np.array([policy_view(relight(raw, random), mask, contract) for _ in range(300)])
    floors = views[:, ~mask].mean(axis=(1, 2))
    assert (raw.mean() < 100, floors.min() < raw.mean() / 2, (floors > 150).mean() > 0.1) == (True, True, True)
    assert views[:, mask, :2].min() >= 115
    assert views[:, mask, 2].max() <= 140
    frames = RecordedFrames([episode], contract.seen_at((32, 24), True), 50, relit=True)
    assert len({frames[0]["observation.images.side"].tobytes() for _ in range(12)}) > 3


def test_relighting_stands_yellow_things_about_and_leaves_its_frame_alone():
    random, grey = np.random.default_rng(0), np.full((240, 320, 3), 90, np.uint8)
    rooms = np.array([_cluttered(grey, random) for _ in range(40)])
    yellow = (rooms[..., :2].min(axis=-1) > 4 * rooms[..., 2].astype(int)).any(axis=(1, 2))
    assert 10 < yellow.sum() < 35
    assert 0.005 < (rooms != 90).mean() < 0.1
    assert (grey == 90).all()


def test_the_shortcuts_leave_the_loss_and_the_gradients_as_lerobots(taught):
    stock = Stock(taught / "run/checkpoints/last/pretrained_model", None)
    torch.manual_seed(0)
    batch = {f"observation.images.{camera}": torch.rand(2, 3, 96, 128) for camera in stock.cameras}
    batch |= {
        "observation.state": torch.rand(2, 6),
        "action": torch.rand(2, 50, 6),
        "action_is_pad": torch.zeros(2, 50) > 0,
    }

    def gradient():
        return torch.autograd.grad(stock.policy(batch)[0], stock.policy.model.backbone.conv1.weight)[0]

    before = gradient()
    speed_up(stock.policy.model)
    assert (gradient() - before).norm() < 0.01 * before.norm()


def test_a_killed_run_resumes_elsewhere_and_ends_as_an_unbroken_one(taught, tmp_path):
    options = ["--steps", "6", "--batch-size", "2", "--base", taught / "resnet.safetensors"]
    with subprocess.Popen(
        [BIN / "sevoctl", "train", taught / "recording", tmp_path / "cut", *options], stderr=subprocess.DEVNULL
    ) as cut:
        wait_for((tmp_path / "cut/checkpoints/000002/pretrained_model" / CONTRACT_FILE).exists, 400)
        cut.kill()
    first = (tmp_path / "cut/checkpoints/000001/pretrained_model/model.safetensors").stat().st_mtime_ns
    assert not (tmp_path / "cut/checkpoints/000006").exists()
    moved = shutil.copytree(tmp_path / "cut", tmp_path / "moved")  # which follows links, as scp does
    results = [
        here("train", shutil.copytree(taught / "recording", tmp_path / f"for-{output.name}"), output, *options)
        for output in (moved, tmp_path / "whole")
    ]
    resumed, whole = (load_file(f"{result['checkpoint']}/model.safetensors") for result in results)
    assert (moved / "checkpoints/000001/pretrained_model/model.safetensors").stat().st_mtime_ns == first
    assert all(torch.allclose(resumed[name], whole[name], atol=3e-3) for name in whole)
    assert [path.parent.name for path in moved.glob("checkpoints/0*/training_state")] == ["000006"]


@pytest.mark.upstream
def test_two_processes_train_one_policy_under_torchrun(taught, tmp_path):
    options = ["--steps", 2, "--batch-size", 1, "--base", taught / "resnet.safetensors", "--json"]
    launch = ["--standalone", "--local-addr=127.0.0.1", "--nproc-per-node=2", "--no-python", BIN / "sevoctl"]
    done = run("torchrun", *launch, "train", taught / "recording", tmp_path / "run", *options)
    assert (done.returncode, done.stdout.count('checkpoint":')) == (0, 1), done.stderr
    assert '"dp_world_size": 2' in (tmp_path / "run/checkpoints/last/training_state/training_step.json").read_text()
    assert setup_with(tmp_path / "run").policy.contract().input_size == (128, 96)


def test_the_papers_act_has_the_papers_size_and_recipe(taught, tmp_path):
    options = ["--preset", "act", "--steps", 1, "--batch-size", 1, "--base", taught / "resnet.safetensors"]
    checkpoint = here("train", taught / "recording", tmp_path / "run", *options)["checkpoint"]
    seen = here("inspect", tmp_path / "run")
    assert (round(seen["parameters"] / 1e6, 2), seen["trainable"]) == (51.60, seen["parameters"])
    assert seen["contract"]["input_size"] == [320, 240]
    config = json.loads(Path(checkpoint, "train_config.json").read_text())
    assert (config["optimizer"]["lr"], config["optimizer"]["weight_decay"], config["scheduler"]) == (1e-5, 0, None)
    assert not config["trackio"]["enable"]


@pytest.mark.upstream
def test_an_export_is_a_quarter_of_the_size_and_gives_nearly_the_same_goals(taught, tmp_path):
    here("policy", "export", taught / "run", tmp_path / "small")
    images = {camera: np.full((96, 128, 3), level, np.uint8) for camera, level in (("front", 0), ("side", 200))}
    whole, small = (
        setup_with(each).policy.open(Context("policy", cache_dir())).predict(Observation(images, np.zeros(6)))
        for each in (taught / "run", tmp_path / "small")
    )
    assert np.abs(whole - small).mean() < 1
    assert (tmp_path / "small/policy.bin").stat().st_size < 12_500_000
