"""Each defect, planted in a simulated set. No episode has tags, so the audit has only pixels and joints."""

from dataclasses import replace

import numpy as np
import pytest

from sevod.datasets.audit.judge import Audit
from tests.support.processes import run, sevoctl
from tests.support.recordings import FPS, stills, write

COUNT = 33


def failures(tmp_path, episodes):
    audit = Audit((recording := write(tmp_path / "set", episodes)).contract)
    for episode in recording.chronologically():
        audit.add(episode)
    return {finding.check: finding for finding in audit.findings() if finding.ok is False}


def changed(**changes):
    """The planned set, with its sixth grasp changed."""
    chosen = [still for still in stills(COUNT) if not still.null][5]
    return [replace(still, **changes) if still is chosen else still for still in stills(COUNT)], chosen.number


def test_a_set_that_follows_the_plan_passes_and_gets_a_page(tmp_path):
    write(tmp_path / "<b>", stills(COUNT))
    result = sevoctl("dataset", "audit", "<b>", "--report", "audit.html", cwd=tmp_path)
    assert (result["ok"], result["next"]) == (True, [f"Record {80 - COUNT} more."])
    assert result["coverage"]["side"]["reach"] > 0.9
    page = (tmp_path / "audit.html").read_text()
    assert (page.count("data:image/jpeg"), page.count("data:image/png"), "<b>" in page) == (2 * COUNT, 1, False)


def test_the_papers_own_mistake_is_caught_and_the_advice_comes_last(tmp_path):
    write(tmp_path / "dark", stills(COUNT, "dark-floors"))
    done = run("sevoctl", "dataset", "audit", "dark", cwd=tmp_path)
    assert done.returncode == 1
    assert [line.split()[1] for line in done.stdout.splitlines() if line.startswith("FAIL")] == ["floor"]
    assert "on a bright floor" in done.stdout.splitlines()[-1]
    assert "--relight" in done.stdout.splitlines()[-1]


def test_one_room_in_one_light(tmp_path):
    assert {"floor tone", "brightness", "null episodes"} <= failures(tmp_path, stills(22, "nothing")).keys()


def test_one_background_whatever_the_light(tmp_path):
    first = stills(COUNT)[0]
    lit = [
        {name: ((f * (1 - n / 30)).astype(np.uint8), mask) for name, (f, mask) in first.views.items()}
        for n in range(24)
    ]
    assert "background" in failures(tmp_path, [replace(first, number=n, views=views) for n, views in enumerate(lit)])


def test_no_led(tmp_path):
    assert "LED" in failures(tmp_path, stills(22, led=False))


def test_a_camera_that_does_not_see_the_target(tmp_path):
    def blind(still):
        frame, mask = still.views["side"]
        return replace(still, views=still.views | {"side": (frame, np.zeros_like(mask))})

    assert failures(tmp_path, map(blind, stills(COUNT))).keys() == {"side overlay"}


@pytest.mark.parametrize(
    ("check", "changes"),
    [
        ("early motion", {"unmasked": FPS}),
        ("null motion", {"unmasked": 1000}),
        ("dropped frames", {"frozen": range(15, 20)}),
    ],
)
def test_one_bad_episode_is_named(tmp_path, check, changes):
    episodes, number = changed(**changes)
    found = failures(tmp_path, episodes)
    assert found.keys() == {check}
    assert found[check].fix.endswith(f"RECORDING {number}`.")


@pytest.mark.parametrize(("camera", "shift", "since"), [("front", (0, -14), 8), ("side", (12, -6), 20)])
def test_a_camera_that_moved(tmp_path, camera, shift, since):
    def bumped(still):
        moved = (np.pad(each, [(20, 20)] * 2 + [(0, 0)] * (each.ndim - 2), "edge") for each in still.views[camera])
        view = [each[20 - shift[0] :, 20 - shift[1] :][:240, :320].copy() for each in moved]
        return replace(still, views=still.views | {camera: view})

    episodes = stills(COUNT)
    found = failures(tmp_path, [*episodes[:since], *map(bumped, episodes[since:])])
    assert found.keys() == {f"{camera} aim"}
    # A move goes unseen in the dark, so a few more may be listed.
    listed = set(map(int, found[f"{camera} aim"].fix.partition("RECORDING")[2].rstrip("`.").split()))
    assert {each.number for each in episodes[:since]} <= listed <= {each.number for each in episodes[: since + 5]}


def test_a_damaged_episode_is_listed_and_the_rest_are_judged(tmp_path):
    recording = write(tmp_path / "set", stills(COUNT)[:3])
    (recording.episodes()[1].folder / "steps.npz").write_text("")
    audit = Audit(recording.contract)
    for episode in recording.chronologically():
        audit.add(episode)
    assert (list(audit.damaged), len(audit.measures), audit.findings()[0].ok) == (
        [recording.episodes()[1].number],
        2,
        False,
    )


def test_a_recording_that_train_would_refuse_is_not_called_ready(tmp_path):
    recording = write(tmp_path / "set", stills(COUNT)[:2])
    (last := recording.episodes()[1].folder).rename(tmp_path / "set/unmasked" / last.name)
    assert "FAIL  masks" in run("sevoctl", "dataset", "audit", "set", cwd=tmp_path).stdout
