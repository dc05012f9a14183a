import anyio
import av
import numpy as np
import pytest
from mcap.reader import make_reader

from sevod.api import Context, Frame, SevodError
from sevod.config.load import load_setup
from sevod.core.messages import Sighting, Tick
from sevod.daemon.blackbox import BlackBox
from sevod.daemon.supervisor import Supervisor
from sevod.incidents import store, video
from sevod.incidents.reading import Incident, listing

NOISE = np.random.default_rng(0).integers(0, 256, (240, 320, 3), np.uint8)
FAULT = {"state": "fault", "why": "arm: no answer"}


def save(folder, frames, quota_mb=500):
    messages = [Tick(1.0, np.ones(6), np.zeros(6)), *(Sighting("side", Frame(NOISE, 1.0 + at)) for at in range(frames))]
    return store.save(folder, load_setup(None, True, {"incidents.quota_mb": quota_mb}), FAULT, messages, [])


def test_it_is_mcap_in_foxgloves_schemas_for_the_group_alone(tmp_path):
    path = save(tmp_path / "incidents", 2)
    with path.open("rb") as file:
        kinds = {
            channel.topic: (schema.name, schema.encoding, channel.message_encoding)
            for schema, channel, _ in make_reader(file).iter_messages()
        }
    assert kinds["/camera/side"] == ("foxglove.CompressedImage", "jsonschema", "json")
    assert (path.stat().st_mode & 0o777, path.parent.stat().st_mode & 0o777) == (0o640, 0o750)
    assert next(iter(Incident(path).topics["/joints"].values()))["position"]["gripper"] == 1


def test_the_oldest_make_room_and_a_damaged_one_is_named(tmp_path):
    for _ in range(6):
        newest = save(tmp_path, 2, quota_mb=1)
    assert 0.5e6 < sum(path.stat().st_size for path in tmp_path.iterdir()) <= 1e6
    assert newest.name == "000006-fault.mcap"
    with pytest.raises(SevodError, match="larger than the quota"):
        save(tmp_path, 60, quota_mb=1)
    newest.write_bytes(newest.read_bytes()[:999])
    assert [each["kind"] for each in listing(tmp_path)][-2:] == ["fault", "unreadable"]


async def test_what_is_kept_in_memory_is_bounded(tmp_path):
    supervisor = Supervisor(load_setup(None, sim=True), Context("", tmp_path))
    box = BlackBox(supervisor, tmp_path)
    for number in range(1000):
        box._overhear(Sighting(f"camera{number}", Frame(NOISE, 0)))
    assert 200 < len(box._kept) < 64e6 / NOISE.nbytes


async def test_frames_that_came_with_no_jpeg_are_compressed_in_memory(tmp_path):
    box, frame = BlackBox(Supervisor(load_setup(None, sim=True), Context("", tmp_path)), tmp_path), NOISE // 64
    box._overhear(Sighting("side", Frame(frame, 0)))
    with anyio.fail_after(30):
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(box._compress)
            while box._size > frame.nbytes / 2:
                await anyio.sleep(0.05)
            tasks.cancel_scope.cancel()
    incident = Incident(await box._save(FAULT))
    assert np.allclose(incident.frame("side", incident.times("/camera/side")[0]), frame, atol=8)


@pytest.mark.parametrize("name", ["3rd-floor.mcap", "2026-01-05-kitchen.mcap", "000001-fault-keep.mcap"])
def test_a_renamed_one_is_left_alone(tmp_path, name):
    kept = save(tmp_path, 2).rename(tmp_path / name)
    assert [save(tmp_path, 2, quota_mb=1).name[:6] for _ in range(5)][::4] == ["000001", "000005"]
    assert kept.exists()


def test_a_camera_is_black_before_its_first_frame_and_dim_when_that_is_old(tmp_path):
    grey = np.full((240, 320, 3), 200, np.uint8)
    messages = [Sighting("front", Frame(grey, 1.0)), Sighting("side", Frame(grey, 2.5))]
    incident = Incident(store.save(tmp_path, load_setup(None, sim=True), FAULT, messages, []))
    first, *_, last = ([view[-1, -1, 0] for view in views] for _, views in incident.moments(2))
    assert (first[0], first[1], last[0]) == (200, 0, 60)


@pytest.mark.parametrize(("frames", "height"), [(0, 300), (2, 780)])
def test_a_video_needs_no_frames_and_stretches_none(tmp_path, frames, height):
    video.render(Incident(save(tmp_path, frames)), tmp_path / "out.mp4")
    with av.open(tmp_path / "out.mp4") as made:
        picture = next(made.decode(video=0)).to_ndarray(format="gray")
    assert picture.shape == (height, 960)
    assert (picture[: height - 300, :150] < 20).all()
