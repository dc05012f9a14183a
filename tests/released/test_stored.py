"""What a released version's own code wrote still opens whole. Recordings are in tests/sevod/recording."""

import json
from pathlib import Path

from sevod import records
from sevod.api import CONTRACT_FILE, Contract
from sevod.daemon.latch import latched

FIRST = Path(__file__).parent / "0.1.0"


def test_the_log_the_history_and_the_latch():
    worse = [each["event"] for each in records.read(FIRST / records.LOG) if records.matches(each, "warning", 1, None)]
    assert worse == ["verdict", "state"]
    summary = records.summarize(records.read(FIRST / records.HISTORY), since=0)
    assert summary == {"grasps": {"missed": 1}, "faults": {"the base did not stop": 1}, "starts": 1, "crashes": 0}
    assert latched(FIRST) == "the base did not stop"


def test_the_contract():
    written = json.loads((FIRST / CONTRACT_FILE).read_text())
    assert Contract.read(FIRST).model_dump(mode="json", include=set(written)) == written
