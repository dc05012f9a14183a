"""The boards' real libraries, each in a process of its own, over an emulated header."""

import subprocess
import sys
import textwrap

import pytest

from sevod.api import Context, SevodError
from sevod_hardware.gpio.plugin import GpioChassis, GpioLight
from tests.wire.header import Header, install_library
from tests.wire.robot import BUTTON, LED, STOP_LINE, beneath

PRELUDE = """
import os, pathlib, sys
from sevod.api import Context
from sevod_hardware.gpio.plugin import *
board, context = sys.argv[1], Context("pin", pathlib.Path(sys.argv[2]))
"""


@pytest.fixture(scope="module", params=["pi", "jetson"])
def library(request, tmp_path_factory):
    return request.param, install_library(request.param, tmp_path_factory.mktemp(request.param))


@pytest.fixture
def header(library, tmp_path):
    board, folder = library
    header = Header(tmp_path / "dev", board)

    def run(script):
        command = [sys.executable, "-c", PRELUDE + textwrap.dedent(script), board, tmp_path / "cache"]
        # From a directory that cannot be written to, as under systemd.
        done = subprocess.run(
            command, env=beneath(header.folder, folder, board), cwd="/proc", capture_output=True, text=True
        )
        assert done.stderr == ""
        return done.stdout.split()

    header.run = run
    return header


@pytest.mark.parametrize(("active_low", "levels"), [(False, "010"), (True, "101")])
def test_the_led_starts_and_ends_off_with_either_polarity(header, active_low, levels):
    printed = header.run(f"""
        light = GpioLight(board=board, pin={LED}, active_low={active_low}).open(context)
        light.set(True)
        light.close()
        light.close()
        print(os.getcwd())
    """)
    assert (header.levels(LED), printed) == (levels, ["/proc"])


@pytest.mark.parametrize(
    ("signal", "levels"), [("pulse", "0" + "1010" + "00" + "1"), ("level", "0" + "1111" + "00" + "1")]
)
def test_a_pulse_needs_a_live_host_and_a_level_outlasts_a_dead_one(header, signal, levels):
    chassis = f'GpioChassis(board=board, pin={STOP_LINE}, signal="{signal}").open(context)'
    header.run(f"""
        line = {chassis}
        for drive in [True] * 4 + [False] * 2 + [True]:
            line.permit(drive)
        os._exit(0)
    """)
    assert header.levels(STOP_LINE) == levels
    assert header.run(f"print({chassis}.moving())") == ["None"]
    assert header.levels(STOP_LINE) == levels + "0"


@pytest.mark.parametrize(
    ("level", "pressed"), [(0, "False"), (1, "True"), (None, "True")], ids=["closed", "pressed", "cut"]
)
def test_an_open_circuit_is_a_press(header, level, pressed):
    if level is not None:
        header.drive(BUTTON, level)
    assert header.run(f"print(GpioButton(board=board, pin={BUTTON}).open(context).pressed())") == [pressed]


def test_releasing_two_pins_closes_nobody_elses_file(header):
    assert header.run(f"""
        pins = [GpioLight(board=board, pin=pin).open(context) for pin in ({LED}, {STOP_LINE})]
        pins[0].close()
        files = [os.open(os.devnull, os.O_RDONLY) for _ in range(4)]
        pins[1].close()
        print(all(os.path.exists(f"/proc/self/fd/{{each}}") for each in files))
    """) == ["True"]


def test_a_missing_or_stub_library_names_the_fix(tmp_path, monkeypatch):
    with pytest.raises(SevodError, match="`pi` extra"):
        GpioLight(board="pi", pin=LED).check()
    (tmp_path / "Jetson").mkdir()
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("LG_WD", "")
    with pytest.raises(SevodError, match="`jetson` extra"):
        GpioLight(board="jetson", pin=LED).open(Context("light", tmp_path))


def test_the_config_must_choose_between_pulse_and_level():
    with pytest.raises(ValueError, match="signal"):
        GpioChassis(board="pi", pin=STOP_LINE)
