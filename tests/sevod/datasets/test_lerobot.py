"""To and from LeRobot's own format."""

import json
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from lerobot.datasets import LeRobotDataset

from sevod.api import CONTRACT_FILE, Contract, digest
from sevod.config.load import load_setup, policy_table
from sevod.core.overlay import overlap, policy_view
from sevod.recording.folder import Recording
from sevod.recording.timing import motion_begins
from tests.support.processes import here, run
from tests.support.recordings import rig, stills, write

SIDE = "observation.images.side"


@pytest.fixture(scope="module")
def recording(tmp_path_factory):
    return write(tmp_path_factory.mktemp("lerobot") / "recording", stills(3), fps=30)


def exported(recording, folder, *options):
    here("dataset", "export", recording.folder, folder, *options)
    return LeRobotDataset("local/test", root=folder, video_backend="pyav", return_uint8=True)


@pytest.mark.parametrize("overlay", ["--overlay", "--no-overlay"])
def test_before_compression_its_frames_are_those_that_the_daemon_gives_a_policy(recording, tmp_path, overlay):
    dataset = exported(recording, tmp_path / "out", "--no-videos", "--size", "101X75", overlay)
    episode, contract = recording.episodes()[0], Contract.read(tmp_path / "out/meta")
    raw, tick = episode.frame("side", 0), motion_begins(episode)
    stored = (dataset[0][SIDE].float() * (255 if dataset[0][SIDE].is_floating_point() else 1)).round().permute(1, 2, 0)
    assert np.array_equal(stored.numpy(), policy_view(raw, episode.mask("side", tick), contract))
    assert (contract.input_size, contract.overlay.enabled) == ((101, 75), overlay == "--overlay")
    assert np.allclose(dataset[1]["action"], episode.steps["action"][tick + 1])
    assert dataset[0]["task"] == contract.task


@pytest.mark.upstream
def test_stock_lerobot_trains_on_it_and_the_result_runs_with_the_exports_contract(recording, tmp_path):
    assert exported(recording, tmp_path / "out", "--size", "64x48").num_episodes == 3
    tiny = ["dim_model=32", "dim_feedforward=32", "pretrained_backbone_weights=null", "push_to_hub=false", "device=cpu"]
    done = run(
        "lerobot-train",
        *("--dataset.repo_id=local/test", f"--dataset.root={tmp_path}/out", "--dataset.video_backend=pyav"),
        *(f"--policy.{option}" for option in ("type=act", *tiny)),
        *("--steps=1", "--batch_size=2", "--num_workers=0", "--trackio.enable=false", f"--output_dir={tmp_path}/run"),
        tracebacks=True,
    )
    assert done.returncode == 0, done.stderr
    shutil.copy(tmp_path / "out/meta" / CONTRACT_FILE, policy_table(tmp_path / "run")["checkpoint"])
    assert load_setup(None, True, {"policy": policy_table(tmp_path / "run")}).policy.contract().input_size == (64, 48)


@pytest.mark.parametrize("kind", ["--videos", "--no-videos"])
def test_an_import_computes_the_masks_and_leaves_its_source_alone(recording, tmp_path, kind):
    exported(recording, source := tmp_path / "plain", "--no-overlay", "--keep-wait", kind)
    (source / "meta" / CONTRACT_FILE).unlink()

    def state():
        return [
            (path, path.stat().st_mtime_ns, path.is_file() and digest([path])) for path in sorted(source.rglob("*"))
        ]

    before, options = state(), ["--weights", rig().setup.detector.weights, "--confidence", 0.5, "--camera", "side=left"]
    here("dataset", "import", source, tmp_path / "in", *options, "--joint-units", "degrees")
    imported = Recording.open(tmp_path / "in")
    assert state() == before
    assert (list(imported.contract.cameras), imported.contract.task) == (["left"], recording.contract.task)
    for ours, theirs in zip(recording.episodes(), imported.episodes(), strict=True):
        assert np.allclose(ours.steps["action"], theirs.steps["action"], atol=1e-4)
        assert overlap(ours.mask("side", len(ours) - 1), theirs.mask("left", len(ours) - 1)) > 0.85


def test_normalized_joints_become_degrees_and_two_sources_are_never_mixed(recording, tmp_path):
    for name, options in (("one", ()), ("other", ("--keep-wait",))):
        exported(recording, tmp_path / name, "--no-overlay", "--size", "32x24", *options)
    config = Path(__file__).parents[3] / "etc/simulated-a.toml"
    options = (tmp_path / "in", "--config", config, "--joint-units", "normalized")
    here("dataset", "import", tmp_path / "one", *options)
    ranges = [*(joint.range for joint in rig().setup.robot.arm.joints[:-1]), (-100, 100)]
    given, stored = (each.episodes()[0].steps["action"][-1] for each in (recording, Recording.open(tmp_path / "in")))
    assert np.allclose(
        stored, [np.interp(value, (-100, 100), ends) for value, ends in zip(given, ranges, strict=True)], atol=1e-3
    )
    assert "from elsewhere" in here("dataset", "import", tmp_path / "other", *options, fails=True)
    assert "other units" in here("dataset", "import", tmp_path / "one", *options[:-1], "degrees", fails=True)

    tasks = pd.DataFrame({"task_index": [0, 1]}, index=pd.Index(["lift it", "drop it"], name="task"))
    tasks.to_parquet(tmp_path / "other/meta/tasks.parquet")
    assert "--task" in here("dataset", "import", tmp_path / "other", *options, fails=True)
    stats = json.loads((path := tmp_path / "one/meta/stats.json").read_text())
    stats["observation.state"]["max"][0] = 150
    path.write_text(json.dumps(stats))
    assert "not normalized" in here("dataset", "import", tmp_path / "one", *options, fails=True)


def test_what_was_recorded_without_the_overlay_is_never_given_one(recording):
    plain = recording.contract.seen_at(None, overlay=False)
    assert not plain.seen_at(None, overlay=True).overlay.enabled


def test_what_would_go_wrong_is_refused(recording, tmp_path):
    exported(recording, tmp_path / "painted", "--size", "32x24")
    weights = ("--weights", rig().setup.detector.weights)
    for arguments, why in (
        (("export", recording.folder, tmp_path / "painted"), "Name a new folder"),
        (("export", recording.folder, tmp_path / "odd", "--size", "33x24"), "even width"),
        (("export", recording.folder, tmp_path / "odd", "--size", "big"), "such as 320x240"),
        (("import", tmp_path / "painted", tmp_path / "in", *weights), "painted in already"),
        (("import", tmp_path / "painted", tmp_path / "painted/in", *weights), "inside the source"),
        (("import", tmp_path, tmp_path.parent / "in", *weights), "not a LeRobot dataset"),
        (("remove", recording.folder, 0, 99), "no episode 99"),
    ):
        assert why in here("dataset", *arguments, fails=True)
    assert len(recording.episodes()) == 3


def test_a_removal_can_be_undone_even_after_its_place_was_recorded_again(recording, tmp_path):
    folder = shutil.copytree(recording.folder, tmp_path / "copy")

    def numbers():
        return [episode["number"] for episode in here("dataset", "list", folder)["episodes"]]

    here("dataset", "remove", folder, 0)
    here("dataset", "remove", folder, 1, 2)
    assert numbers() == []
    here("dataset", "restore", folder)
    assert numbers() == [1, 2]
    shutil.copytree(folder / "episodes/000001", folder / "episodes/000000")
    assert here("dataset", "restore", folder)["restored"] == [80]
    assert numbers() == [0, 1, 2, 80]
    (folder / "episodes/000001").rename(unmasked := folder / "unmasked/000001")
    here("dataset", "remove", folder, 1)
    assert not unmasked.exists()
    here("dataset", "restore", folder)
    assert (unmasked.is_dir(), numbers()) == (True, [0, 2, 80])
    assert "Nothing has been removed" in here("dataset", "restore", folder, fails=True)
