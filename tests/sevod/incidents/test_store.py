import numpy as np
import pytest
from mcap.reader import make_reader

from sevod.api import Context, Frame, SevodError
from sevod.config.load import load_setup
from sevod.core.messages import Sighting, Tick
from sevod.daemon.blackbox import BlackBox
from sevod.daemon.supervisor import Supervisor
from sevod.incidents import store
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
