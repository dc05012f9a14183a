import csv
import json
import os
import pty
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from PIL import Image

from sevod.evaluation import attended
from sevod.evaluation.campaign import Campaign, Subject, Trial
from sevod.evaluation.figures import summarize
from sevod.evaluation.study import SHIPPED, Study, load_grid
from tests.support.processes import Daemon, here, run, sevoctl, wait_for


def campaign(folder, **settings):
    made = Campaign.begin(folder, Subject(robot="robot-a", simulated=False, policy="<i>p</i>"))
    for setting, (placed, count) in settings.items():
        for number in range(count):
            truth = "placed" if number < placed else "dropped"
            facts = {"target": True, "success": number < placed, "false_triggers": 0, "why": "=1+1", "seconds": 9.0}
            made.add(Trial(setting=setting, seed=number, grasps=[{"verdict": "placed", "truth": truth}], **facts))
    return made


def test_the_figures_are_the_textbooks(tmp_path):
    found = summarize(campaign(tmp_path, hall=(81, 263)).trials())
    assert found["interval"] == [25.5, 36.6]  # Newcombe (1998), table II
    assert (found["failures"], found["verdicts_right"], found["cycle_s"]) == ({"dropped": 182}, 81, 9)


def test_two_campaigns_are_compared_in_plain_words(tmp_path):
    campaign(tmp_path / "old", hall=(17, 20), lab=(2, 20), attic=(1, 1))
    campaign(tmp_path / "new", hall=(19, 20), lab=(18, 20))
    words = {row["setting"]: row["word"] for row in here("report", tmp_path / "old", tmp_path / "new")["settings"]}
    assert words == {"hall": "the difference could be chance", "lab": "the second is better, by more than chance"}


def test_users_text_stays_text_in_the_page_and_the_sheet(tmp_path):
    campaign(tmp_path, **{"=cmd|$\\x$ <script>/../": (1, 2)})
    here("report", tmp_path)
    page = (tmp_path / "report.html").read_text()
    assert ("<script>" in page, "<i>" in page, "&lt;script&gt;" in page) == (False, False, True)
    rows = list(csv.DictReader((tmp_path / "trials.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["setting"][:2], row["why"], row["failure"]) for row in rows] == [
        ("'=", "'=1+1", ""),
        ("'=", "'=1+1", "dropped"),
    ]


def test_a_simulated_campaign_goes_on_where_it_stopped_and_films_its_failures(tmp_path):
    (tmp_path / "once.toml").write_text("tries = 1")
    command = ("eval", "--sim", "trials", "--config", "once.toml", "--seed", 7000, "--mishaps", 1, "--trials")
    assert sevoctl(*command, 1, cwd=tmp_path)["failures"] == {"missed": 1}
    (first,) = (tmp_path / "trials/trials").iterdir()
    stored = first.stat().st_mtime_ns
    assert (sevoctl(*command, 2, cwd=tmp_path)["successes"], first.stat().st_mtime_ns) == (1, stored)
    (clip,) = (tmp_path / "trials/clips").iterdir()
    assert (Image.open(clip).n_frames > 20, clip.name in (tmp_path / "trials/report.html").read_text()) == (True, True)
    assert "Name a new folder" in run("sevoctl", *command, 2, "--robot", "robot-b", cwd=tmp_path).stderr


def test_an_operator_judges_trials_on_the_running_robot_and_may_leave_at_any_time(sockets):
    with Daemon(sockets, "--sim", "--no-autostart") as daemon:
        daemon.until("idle")
        command = ("eval", sockets / "trials", "--socket", daemon.socket, "--setting", "My kitchen", "--trials", 2)
        # The operator overrules the daemon, mistypes once, and then the connection ends.
        first = sevoctl(*command, input="\r\nwhat\nD\r\n")
        assert [trial["grasps"] for trial in first["results"]] == [[{"verdict": "placed", "truth": "dropped"}]]
        assert Image.open(next((sockets / "trials/clips").iterdir())).n_frames > 20
        # The bottle has gone by now.
        assert sevoctl(*command, input="\n\n")["failures"] == {"dropped": 1, "not confirmed": 1}
        assert sevoctl("incidents", "--socket", daemon.socket)["incidents"] == []
        # Nobody is asked to reach into a robot that drives, and a trial with no grasp can be void too.
        daemon.client.navigate()
        assert (sevoctl(*command[:-1], 3, input="")["trials"], daemon.client.status()["state"]) == (2, "idle")
        daemon.client.call("zones", {"zones": {"reach": {"side": [[0, 0], [0.1, 0], [0.1, 0.1]]}}})
        assert "Name a new folder" in run("sevoctl", *command, input="").stderr
        assert sevoctl("eval", sockets / "other", *command[2:], input="\nv\n")["trials"] == 0


def test_what_was_typed_ahead_answers_no_question(monkeypatch, capsys):
    keyboard, terminal = pty.openpty()
    with os.fdopen(keyboard, "wb", 0) as keys, os.fdopen(terminal) as stdin, ThreadPoolExecutor() as pool:
        monkeypatch.setattr(sys, "stdin", stdin)
        keys.write(b"\n")
        answer = pool.submit(attended._ask, "Stand clear.", ("", "quit"))
        wait_for(lambda: "Stand clear" in capsys.readouterr().err)
        keys.write(b"q\n")
        assert answer.result(10) == "quit"


def test_a_setting_that_could_not_be_stored_is_refused_before_any_trial(tmp_path):
    assert "not a name" in here("eval", tmp_path, "--setting", "k\udcfcche", fails=True)


def test_a_rows_config_is_laid_over_the_grids_key_by_key_and_a_mistyped_setting_is_refused(tmp_path):
    (path := tmp_path / "grid.toml").write_text(
        """
        title = "t"
        trials = { similar = 1 }
        seed = 0
        config.overlay.alpha = 0.3
        rows = [{ name = "r", config.overlay.color = [0, 255, 0], train.overlay = false }]
        """
    )
    Study(load_grid(path), tmp_path).results()
    tables = [tomllib.loads(each.read_text())["overlay"] for each in tmp_path.glob("config-*.toml")]
    assert sorted(map(sorted, tables)) == [["alpha", "color"], ["alpha", "color", "enabled"]]
    path.write_text(path.read_text().replace("similar", "simlar"))
    assert "Did you mean" in here("study", path, tmp_path / "work", fails=True)


@pytest.mark.parametrize("path", sorted(SHIPPED.glob("*.toml")), ids=lambda path: path.stem)
def test_a_shipped_grid_loads_and_says_what_has_not_been_run(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (name := Path(path.stem)).mkdir()  # as a study's folder may be called
    rows = Study(load_grid(name), tmp_path / "nowhere").results()
    assert {cell for row in rows for cell in row["cells"].values()} == {None}
    assert not (tmp_path / "nowhere").exists()


def test_a_study_shares_recordings_and_resumes(taught, tmp_path):
    (tmp_path / "grid.toml").write_text(f"""
        title = "tiny"
        trials = {{ train = 1 }}
        seed = 0
        record = {{ episodes = 1 }}
        train = {{ steps = 1, batch_size = 1, base = "{taught}/resnet.safetensors" }}
        rows = [{{ name = "with" }}, {{ name = "without", train = {{ overlay = false }} }}]
        [config]
        robot = "robot-a-wrist"
        wrist_ablation = true
        tries = 1
        timing.grasp_timeout = 0.5
        cameras.front = {{ type = "sim", fps = 2 }}
        cameras.side = {{ type = "sim", fps = 2 }}
        cameras.wrist = {{ type = "sim", fps = 2 }}
    """)

    def logs():
        return {path.name: path.stat().st_mtime_ns for path in (tmp_path / "study").glob("*.log")}

    rows = sevoctl("study", "grid.toml", cwd=tmp_path)["rows"]
    assert [row["cells"]["train"]["trials"] for row in rows] == [1, 1]
    assert sorted(name.partition("-")[0] for name in logs()) == ["eval", "eval", "record", "train", "train"]
    contracts = [
        json.loads(path.read_text()) for path in tmp_path.glob("study/train-*/checkpoints/last/*/sevo_contract.json")
    ]
    assert sorted((each["overlay"]["enabled"], len(each["cameras"])) for each in contracts) == [(False, 3), (True, 3)]
    before = logs()
    assert (sevoctl("study", "grid.toml", cwd=tmp_path)["rows"], logs()) == (rows, before)
