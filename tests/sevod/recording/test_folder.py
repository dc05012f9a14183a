import errno
import io
import json
import multiprocessing
import os
import random
import signal
import time

import cv2
import numpy as np
import pytest

from sevod.api import Frame, SevodError
from sevod.config.load import load_setup
from sevod.recording.episode import About
from sevod.recording.folder import Recording
from sevod.recording.plan import Plan
from sevod.recording.selection import usable
from sevod.recording.timing import gaps, motion_begins

IMAGE = np.full((24, 32, 3), (200, 30, 90), np.uint8)
MASK = np.random.default_rng(0).random((24, 32)) < 0.3
CONTRACT = load_setup(None, sim=True).contract()


@pytest.fixture
def recording(tmp_path):
    with Recording.begin(tmp_path / "recording", CONTRACT) as begun:
        yield begun


def write(recording, number, times=(0, 1 / 30, 2 / 30), taken=None, goals=None):
    with recording.take(number) as take:
        for tick, now in enumerate(times):
            frame = Frame(IMAGE // (tick % 3 + 1), now if taken is None else taken[tick])
            take.add(now, np.full(6, tick), np.full(6, tick + 1 if goals is None else goals[tick]), {"front": frame})
        kept = recording.keep(take.finish(About(null=False, conditions={"light": "dim"})))
    recording.save(kept, lambda _: MASK)
    return recording.episodes()[-1]


def assert_whole(episode):
    assert (len(episode), episode.about.conditions, episode.steps["action"][2, 0]) == (3, {"light": "dim"}, 3)
    for tick in range(3):
        assert np.abs(episode.frame("front", tick).astype(int) - IMAGE // (tick + 1)).max() <= 2
        assert np.array_equal(episode.mask("front", tick), MASK)


def test_an_episode_comes_back_with_raw_frames_and_exact_masks(recording):
    assert_whole(write(recording, 0))


def test_a_version_1_episode_opens_whole(recording):
    """Laid out here by hand, as 0.1.0 wrote it."""
    (folder := recording.folder / "episodes/000007").mkdir()
    frames = [cv2.imencode(".jpg", (IMAGE // n)[..., ::-1], (cv2.IMWRITE_JPEG_QUALITY, 95))[1] for n in (1, 2, 3)]
    masks = [cv2.imencode(".png", MASK.view(np.uint8), (cv2.IMWRITE_PNG_BILEVEL, 1))[1]] * 3
    table = {"time": np.arange(3) / 30, "joints": np.zeros((3, 6)), "action": np.outer([1, 2, 3], np.ones(6))}
    for name, pictures in {"front.mjpeg": frames, "front.masks": masks}.items():
        (folder / name).write_bytes(b"".join(map(bytes, pictures)))
        table[name] = np.cumsum([len(each) for each in pictures])
    np.savez(folder / "steps.npz", **table, **{"front.taken": table["time"]})
    (folder / "episode.json").write_text(json.dumps({"version": 1, "null": False, "conditions": {"light": "dim"}}))
    assert_whole(*usable(Recording.open(recording.folder), keep_gaps=False))
    assert 7 not in [shot.number for shot in recording.missing(recording.plan())]


def record_until_killed(folder, told):
    with Recording.begin(folder, CONTRACT) as recording:
        for kept in recording.unmasked():
            recording.save(kept, lambda _: MASK)
        for shot in recording.missing(recording.plan(episodes=2000)):
            write(recording, shot.number)
            told.send(shot.number)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_after_a_hundred_kills_every_episode_reported_is_whole_and_recording_goes_on(tmp_path):
    moments, reported, folder = random.Random(0), set(), tmp_path / "recording"
    heard, told = multiprocessing.Pipe(duplex=False)
    for kill in range(100):
        process = multiprocessing.get_context("fork").Process(target=record_until_killed, args=(folder, told))
        process.start()
        if kill >= 15:  # the first ones fall while the recording is being begun
            assert heard.poll(20)
        time.sleep(moments.uniform(0, 0.012))
        os.kill(process.pid, signal.SIGKILL)
        process.join()
        assert process.exitcode == -signal.SIGKILL
        while heard.poll():
            reported.add(heard.recv())
    episodes = Recording.open(folder).episodes()
    assert len(reported) >= 85
    assert reported <= {episode.number for episode in episodes}
    for episode in episodes:
        assert_whole(episode)


@pytest.mark.parametrize("failing", range(12))
def test_a_disk_that_fills_at_any_step_leaves_what_was_saved_and_recording_goes_on(recording, monkeypatch, failing):
    write(recording, 0)
    steps, sync = iter(range(100)), os.fsync

    def filling(descriptor):
        if next(steps) >= failing:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        sync(descriptor)

    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(os, "fsync", filling)
        write(recording, 1)
    for kept in recording.unmasked():
        recording.save(kept, lambda _: MASK)
    for shot in recording.missing(Plan(episodes=2)):
        write(recording, shot.number)
    assert [episode.number for episode in recording.episodes()] == [0, 1]
    for episode in recording.episodes():
        assert_whole(episode)


def test_a_take_for_review_replaces_one_that_was_left_there(recording):
    for null in (True, False):
        with recording.take(0) as take:
            take.add(0, np.zeros(6), np.zeros(6), {"front": Frame(IMAGE, 0)})
            held = recording.hold(take.finish(About(null=null, conditions={})))
    assert [episode.about.null for episode in recording.held()] == [False]
    for _ in range(2):
        recording.throw_away(held)
    assert not list(held.folder.parent.iterdir())


def test_a_cameras_own_jpeg_is_stored_untouched(recording):
    sent = cv2.imencode(".jpg", IMAGE, (cv2.IMWRITE_JPEG_QUALITY, 40))[1].tobytes()
    with recording.take(0) as take:
        take.add(0, np.zeros(6), np.zeros(6), {"front": Frame(IMAGE, 0, sent)})
        assert (take.finish(About(null=True, conditions={})).folder / "front.mjpeg").read_bytes() == sent


def test_gaps_are_flagged_and_left_out_unless_asked_for(recording, monkeypatch):
    steady = np.arange(30) / 30
    assert gaps(write(recording, 0, steady), 30) == []
    assert "joints have 1 gaps" in gaps(write(recording, 1, np.delete(steady, 9)), 30)[0]
    assert "stale" in gaps(write(recording, 2, steady, taken=np.minimum(steady, 0.8)), 30)[0]
    assert "15 a second" in gaps(write(recording, 3, steady, taken=steady[::2].repeat(2)), 30)[0]
    monkeypatch.setattr("sys.stderr", said := io.StringIO())
    assert (len(usable(recording, keep_gaps=False)), len(usable(recording, keep_gaps=True))) == (1, 4)
    assert "[1, 2, 3]" in said.getvalue()


@pytest.mark.parametrize("tremor", [0, 0.2, 1.5])
def test_the_wait_ends_where_the_motion_begins_however_the_hand_trembles(recording, tremor):
    goals = np.append(tremor * np.sin(np.arange(45) / 2), 1.2 * np.arange(1, 30))
    assert 38 <= motion_begins(write(recording, 0, np.arange(len(goals)) / 30, goals=goals)) <= 47


def test_a_truncated_copy_is_named(recording):
    write(recording, 0)
    (recording.folder / "episodes/000000/front.mjpeg").write_bytes(b"short")
    with pytest.raises(SevodError, match=r"000000 is damaged.*front\.mjpeg"):
        len(recording.episodes()[0])


def test_it_never_mixes_two_set_ups_shares_a_recording_or_takes_over_a_folder(recording, tmp_path):
    with Recording.begin(tmp_path / "other", CONTRACT):
        pass
    for folder, contract, why in (
        (tmp_path / "other", CONTRACT.model_copy(update={"led": False}), "recorded differently"),
        (recording.folder, CONTRACT, "being recorded"),
        (tmp_path, CONTRACT, "holds other files"),
    ):
        with pytest.raises(SevodError, match=why), Recording.begin(folder, contract):
            pass
