from sevod import records


def event(hour, name, **fields):
    return {"event": name, "timestamp": f"1970-01-01T{hour:02}:00:00Z", **fields}


HISTORY = [
    event(1, "started"),
    event(1, "verdict", verdict="placed"),
    event(3, "shift"),
    event(3, "verdict", verdict="missed"),
    event(4, "state", state="fault", previous="grasp", why="front: unplugged"),
    event(4, "state", state="fault", previous="fault", why="side: unplugged"),
    event(5, "started"),
    event(6, "stopped"),
    event(7, "started"),
    event(8, "verdict", verdict="placed"),
]


def test_a_summary_counts_across_restarts_and_tells_crashes_from_stops():
    summary = records.summarize(HISTORY, since=2 * 3600)
    assert summary == {
        "grasps": {"missed": 1, "placed": 1},
        "faults": {"front: unplugged": 1},
        "starts": 2,
        "crashes": 1,
    }
    assert records.verdicts_this_shift(HISTORY) == ["missed", "placed"]


def test_a_torn_line_loses_only_itself(tmp_path):
    path = tmp_path / "history"
    records.append(path, HISTORY[0])
    path.write_bytes(path.read_bytes() + b'\n{"version": 1, "eve\0\0\xff')
    records.append(path, HISTORY[1])
    assert list(records.read(path)) == HISTORY[:2]


def test_the_files_stay_bounded_and_keep_the_newest(tmp_path):
    for number in range(200):
        records.append(tmp_path / "log", {"number": number, "text": "x" * 100_000})
    numbers = [record["number"] for record in records.read(tmp_path / "log")]
    assert numbers == list(range(120, 200))
