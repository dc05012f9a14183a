import json
import os
import time
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sevod.api import SevodError
from sevod.cli.times import parse_since
from tests.support.processes import run

EXAMPLE = Path(__file__).parents[3] / "etc/simulated-a.toml"


@pytest.mark.parametrize("command", ["status", "estop", "grasp", "logs", "release"])
def test_with_no_daemon_it_says_how_to_start_one(command):
    done = run("sevoctl", command, "--json")
    assert done.returncode == 1
    assert "not running" in json.loads(done.stdout)["error"]
    assert "sevod --sim" in done.stderr


def test_status_imports_nothing_heavy():
    imports = run("sevoctl", "status", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}).stderr.split()
    assert "sevod.client" in imports
    assert not {"numpy", "pydantic", "anyio", "structlog", "rich"} & set(imports)


def test_a_users_text_is_printed_in_an_ascii_locale(tmp_path):
    (grid := tmp_path / "grid.toml").write_text(
        'title = "Küche"\ntrials = { train = 1 }\nseed = 0\nrows = [{ name = "a" }]'
    )
    assert (
        "K\\xfcche"
        in run(
            "sevoctl", "study", grid, "--no-run", cwd=tmp_path, env=os.environ | {"PYTHONIOENCODING": "ascii"}
        ).stdout
    )


def test_the_shell_completes_commands():
    env = os.environ | {"_SEVOCTL_COMPLETE": "complete_bash", "COMP_WORDS": "sevoctl st", "COMP_CWORD": "1"}
    assert sorted(run("sevoctl", env=env).stdout.split()) == ["status", "stop", "study"]


def test_check_passes_or_names_the_mistake_and_starts_nothing(tmp_path):
    options = ("--check", "--socket", tmp_path / "s", "--state-dir", tmp_path / "state")
    assert "is valid" in run("sevod", "--config", EXAMPLE, *options).stdout
    assert list(tmp_path.iterdir()) == []
    done = run("sevod", "--sim", "--robot", "robot_b", *options)
    assert (done.returncode, "Did you mean 'robot-b'" in done.stderr) == (1, True)
    assert "--config FILE, or --sim" in run("sevod").stderr


@pytest.mark.parametrize(("text", "age"), [("90s", 90), ("1H 30m", 5400), (" 1.5d ", 129_600)])
def test_since_takes_an_age(text, age):
    assert time.time() - parse_since(text) == pytest.approx(age, abs=5)


def test_since_takes_a_time_or_a_date():
    assert datetime.fromtimestamp(parse_since("9:05")).strftime("%H:%M") == "09:05"
    assert parse_since("1970-01-02T00:00Z") == 86400


@given(st.text("0123456789:-.TZ smhd", max_size=20) | st.text())
def test_since_gives_a_time_or_says_how_to_write_one(text):
    try:
        assert isinstance(parse_since(text), float)
    except SevodError as error:
        assert "like 10m" in str(error)
