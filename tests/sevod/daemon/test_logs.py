import json
import threading

import pytest

from sevod.daemon.journal import Journal
from sevod.daemon.latch import Latch, latched
from sevod.daemon.readers import reading
from sevod.logformat import formatter

HOSTILE = "one\n12:00:00 [error] forged \x1b[2J\x9b"


@pytest.mark.parametrize("as_json", [False, True])
def test_text_stays_on_its_line(as_json):
    line = formatter(as_json, colors=False)(
        {"event": "state", "level": "info", "why": HOSTILE, "timestamp": "2027-01-02T10:00Z"}
    )
    assert line.isprintable()
    assert {True: json.dumps, False: repr}[as_json](HOSTILE) in line


def test_a_stuck_reader_loses_old_records_and_holds_up_nobody():
    journal, entered, unstuck, seen = Journal(10), threading.Event(), threading.Event(), []

    def reader(record):
        entered.set()
        unstuck.wait()
        seen.append(record["n"])

    with reading(journal, reader, failed=pytest.fail):
        for number in range(1000):
            journal.append({"n": number})
            entered.wait()
        unstuck.set()
    assert seen == [0, *range(990, 1000)]


def test_a_latch_that_cannot_be_read_counts_as_set(tmp_path):
    assert latched(tmp_path / "state") is None
    (tmp_path / "state").write_text("no longer a folder")
    assert latched(tmp_path / "state") == "emergency stop"


async def test_a_latch_keeps_its_cause_and_is_set_even_on_a_full_disk(tmp_path, monkeypatch):
    def no_space(*_):
        raise OSError("No space left on device")

    latch = Latch(tmp_path)
    await latch.set("the base did not stop")
    assert latched(tmp_path) == "the base did not stop"
    assert (await latch.clear(), latched(tmp_path)) == (True, None)
    monkeypatch.setattr("pathlib.Path.write_text", no_space)
    await latch.set("emergency stop")
    assert latched(tmp_path) == "emergency stop"
