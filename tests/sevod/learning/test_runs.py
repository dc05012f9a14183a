"""A run's folder, after what happens to it between computers and on bad disks."""

import shutil
from pathlib import Path
from unittest import mock

import pytest
import torch
from lerobot.scripts import lerobot_train
from safetensors import SafetensorError

from sevod.api import CONTRACT_FILE, find_checkpoint
from sevod.learning import runs
from sevod.learning.presets import PRESETS
from tests.support.processes import here


@pytest.fixture
def train(taught, tmp_path):
    def command(*options, fails=False):
        usual = ("--steps", 2, "--batch-size", 2, "--base", taught / "resnet.safetensors")
        return here("train", taught / "recording", tmp_path / "run", *usual, *options, fails=fails)

    return command


@pytest.fixture
def copied(taught, tmp_path):
    """As scp leaves it: `last` is a folder."""
    return shutil.copytree(taught / "run", tmp_path / "run") / "checkpoints"


def test_a_batch_that_does_not_fit_can_be_made_smaller_even_on_a_disk_without_links(train, tmp_path):
    with mock.patch.object(lerobot_train, "update_policy", side_effect=torch.OutOfMemoryError):
        assert "smaller --batch-size" in train(fails=True)
    with mock.patch.object(Path, "symlink_to", side_effect=PermissionError):
        assert train("--batch-size", 1)["checkpoint"] == str(tmp_path / "run/checkpoints/000002/pretrained_model")


def test_a_save_on_a_full_disk_gives_its_space_back(train, tmp_path):
    with mock.patch("lerobot.optim.optimizers.save_file", side_effect=SafetensorError("No space left on device")):
        assert "Free some space" in train(fails=True)
    assert not list((tmp_path / "run/checkpoints").iterdir())


def test_the_only_copy_of_the_last_weights_is_never_deleted(train, copied):
    shutil.rmtree(copied / "000002")
    assert "Rename it to its step" in train(fails=True)
    (copied / "last").rename(copied / "2")
    assert Path(train()["checkpoint"]).resolve() == copied / "2/pretrained_model"


def test_a_run_that_lost_its_state_says_so(train, copied):
    shutil.rmtree(copied / "000002")
    shutil.rmtree(copied / "last")
    assert "no training_state to resume from" in train(fails=True)


def test_the_base_may_be_left_out_later_but_not_changed(train, copied, taught):
    assert "another --base" in train("--base", copied / "000001/pretrained_model/model.safetensors", fails=True)
    assert here("train", taught / "recording", copied.parent, "--steps", 2, "--batch-size", 2)["steps"] == 2


@pytest.mark.parametrize("config", ["", '{"model_type": "smolvlm"}', '{"type": "act"}'])
def test_a_base_that_is_no_smolvla_is_refused(train, tmp_path, config):
    (tmp_path / "config.json").write_text(config)
    (tmp_path / "model.safetensors").touch()
    assert "not a SmolVLA checkpoint" in train("--preset", "smolvla", "--base", tmp_path, fails=True)


def test_one_command_at_a_time_trains_into_a_folder(train, tmp_path):
    with runs.begun(tmp_path / "run", PRESETS["act"]):
        assert "is being trained into" in train(fails=True)


def test_a_checkpoint_that_was_cut_short_is_passed_over(copied):
    (copied / "000001").rename(copied / "1")
    assert find_checkpoint(copied.parent) == copied / "000002/pretrained_model"
    (copied / "000002/pretrained_model" / CONTRACT_FILE).unlink()
    assert find_checkpoint(copied.parent) == copied / "1/pretrained_model"
