import numpy as np
import pytest

from sevod.api import Frame, SevodError
from sevod.config.load import load_setup
from sevod.learning.recording import About, Recording

IMAGE = np.full((24, 32, 3), (200, 30, 90), np.uint8)
MASK = np.random.default_rng(0).random((24, 32)) < 0.3


@pytest.fixture
def recording(tmp_path):
    return Recording.begin(tmp_path / "recording", load_setup(None, sim=True).contract())


def write(recording, number, keep=True, fail=False):
    with recording.write(number) as episode:
        for tick in range(3):
            episode.add(
                tick / 30, np.full(6, tick), np.full(6, tick + 1), {"front": (Frame(IMAGE // (tick + 1), tick), MASK)}
            )
        if fail:
            raise OSError("No space left on device")
        if keep:
            episode.keep(About(null=False, conditions={"light": "dim"}))


def test_an_episode_comes_back_with_raw_frames_and_exact_masks(recording):
    write(recording, 0)
    (episode,) = Recording.open(recording.folder).episodes()
    assert (len(episode), episode.about.conditions, episode.steps["action"][2, 0]) == (3, {"light": "dim"}, 3)
    assert np.abs(episode.frame("front", 1).astype(int) - IMAGE // 2).max() <= 2
    assert np.array_equal(episode.mask("front", 2), MASK)


def test_an_episode_is_whole_or_absent(recording):
    write(recording, 0, keep=False)
    with pytest.raises(OSError, match="No space"):
        write(recording, 1, fail=True)
    assert list((recording.folder / "episodes").iterdir()) == []


def test_a_truncated_copy_is_named(recording):
    write(recording, 0)
    (recording.folder / "episodes/000000/front.mjpeg").write_bytes(b"short")
    with pytest.raises(SevodError, match=r"000000 is damaged.*front\.mjpeg"):
        len(recording.episodes()[0])


def test_it_never_mixes_two_set_ups_or_takes_over_a_folder(recording, tmp_path):
    with pytest.raises(SevodError, match="recorded differently"):
        Recording.begin(recording.folder, recording.contract.model_copy(update={"led": False}))
    with pytest.raises(SevodError, match="holds other files"):
        Recording.begin(tmp_path, recording.contract)
