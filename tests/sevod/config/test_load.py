import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sevod.api import CONTRACT_FILE, ArmDriver, SevodError
from sevod.config.load import load_setup
from sevod.config.plugins import Plugin, load_plugins
from sevod.core.settings import Settings

EXAMPLES = Path(__file__).parents[3] / "etc"
GOOD = (EXAMPLES / "simulated-a.toml").read_text()
PLUGINS = load_plugins()


class RealArm(ArmDriver):
    type = "real"

    def open(self, context):
        raise AssertionError("checking a config must not touch hardware")


@pytest.fixture
def load(tmp_path):
    def load(text, sim=False, extra=()):
        (tmp_path / "robot.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_setup(tmp_path / "robot.toml", sim, plugins=[*PLUGINS, *extra])

    return load


@pytest.mark.parametrize("name", ["robot-a", "robot-b"])
def test_the_examples_load_with_the_shipped_models(name):
    setup = load_setup(EXAMPLES / f"simulated-{name[-1]}.toml")
    assert (setup.robot.name, setup.policy.contract().robot) == (name, name)


@pytest.mark.parametrize("name", ["robot-a", "robot-b"])
def test_the_hardware_examples_have_valid_keys_and_use_the_pulse(load, name, tmp_path):
    text = (EXAMPLES / f"{name}.toml").read_text()
    (tmp_path / "yolov8n-seg.pt").touch()
    assert load(text, sim=True).robot.name == name
    assert 'signal = "pulse"' in text


def test_the_first_example_shows_the_defaults(load):
    assert load(GOOD).settings == Settings()


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("autostart =", "autostrat =", "autostrat: unknown key. Did you mean 'autostart'?"),
        ("[chassis]", "[Chassis]", "Chassis: unknown key. Did you mean 'chassis'?"),
        ("settle =", "setle =", "timing.setle: unknown key. Did you mean 'settle'?"),
        ("width =", "widht =", "cameras.front.widht: unknown key. Did you mean 'width'?"),
        ("[cameras.side]", "[cameras.sied]", "cameras.sied: robot-a has no such camera. Did you mean 'side'?"),
        (
            'robot = "robot-a"',
            'robot = "Robot_A"',
            "robot: no installed plugin provides 'Robot_A'. Did you mean 'robot-a'?",
        ),
        (
            '[arm]\ntype = "sim"',
            '[arm]\ntype = "simm"',
            "arm.type: no installed plugin provides 'simm'. Did you mean 'sim'?",
        ),
        ('[arm]\ntype = "sim"', "", "arm: missing. Add a [arm] table"),
        ('"similar"', '"simlar"', "sim.setting: 'simlar' is not valid. Did you mean 'similar'?"),
        ("alpha = 0.45", "alpha = 45", "overlay.alpha: 45 is not valid: input should be less than or equal to 1"),
        ("speed = 150.0", "speed = nan", "limits.speed: nan is not valid"),
        ("led = true", 'led = "yes"', "led: 'yes' is not valid"),
        ("fps = 30", "fps = 30\nrest_pose = [0, 0]", "rest_pose: needs one value for each of shoulder_pan"),
        ("fps = 30", "fps = 30\nrest_pose = [0, 0, 0, 0, 0, 500]", "rest_pose: 500.0 is outside the range of gripper"),
        ("floor = 0.005", "floor = 0.5", "limits: the rest pose is below"),
        ("floor = 0.005", "keep_out = [{lo = [0, 0, 0]}]", "limits.keep_out.0.lo: unknown key. Did you mean 'low'?"),
        ("# [detector]\n# type", "[detector]\ntype", "detector: there are no weights at"),
        ("fps = 30", "fps = ", "not valid TOML: Invalid value (at line 8"),
        ("fps = 30", "fps = " + "[" * 5000, "nested far too deeply"),
        ("fps = 30", "#" * 300_000, "larger than 256 KiB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_names_the_file_the_key_and_the_nearest_choice(load, old, new, expected):
    with pytest.raises(SevodError) as raised:
        load(GOOD.replace(old, new))
    assert f"robot.toml: {expected}" in str(raised.value)


def test_a_file_saved_on_windows_is_the_same(load):
    assert load(GOOD.replace("\n", "\r\n").encode("utf-8-sig")) == load(GOOD)
    with pytest.raises(SevodError, match="Save it again as UTF-8"):
        load(GOOD.encode("utf-16"))


def test_real_motors_never_act_on_a_simulation_and_sim_swaps_them(load):
    text = GOOD.replace('[arm]\ntype = "sim"', '[arm]\ntype = "real"')
    extra = [Plugin("real", "", "", drivers={("arm", "real"): RealArm})]
    with pytest.raises(SevodError, match="arm: is real, but other devices are simulated"):
        load(text, extra=extra)
    assert load(text, sim=True, extra=extra).arm.type == "sim"


def test_a_broken_plugin_matters_only_when_something_is_missing(load):
    extra = [Plugin("servo", "", "", error="ImportError: no libservo")]
    assert load(GOOD, extra=extra).robot.name == "robot-a"
    with pytest.raises(SevodError, match="'servo' failed to load: ImportError: no libservo"):
        load(GOOD.replace('[arm]\ntype = "sim"', '[arm]\ntype = "servo"'), extra=extra)


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("alpha = 0.45", "alpha = 0.6", "overlay.alpha: the policy was trained with 0.45, the robot has 0.6"),
        ("led = true", "led = false", "led: the policy was trained with true, the robot has false"),
        (
            "width = 320",
            "width = 640",
            "cameras.front.size: the policy was trained with [320, 240], the robot has [640, 240]",
        ),
        ("fps = 30", "fps = 20", "fps: the policy was trained with 30, the robot has 20"),
        ("fps = 30", "rest_pose = [9, -98, 92, 50, -87, 2]", "rest_pose: the policy was trained with [0.0"),
    ],
)
def test_a_contract_that_does_not_fit_is_refused_with_both_sides(load, old, new, expected):
    with pytest.raises(SevodError) as raised:
        load(GOOD.replace(old, new))
    assert expected in str(raised.value)


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"joint_units": "normalized"}, 'trained with "normalized", the robot has "degrees"'),
        ({"cameras": {"camera1": {}}}, r'trained with \["camera1"\], the robot has \["front", "side"\]'),
        ({"detector": {"weights_sha256": "0", "target": "bottle", "confidence": 0.5}}, "detector.weights_sha256"),
        ({"version": 2}, "upgrade sevod"),
    ],
)
def test_another_robots_checkpoint_is_refused(load, tmp_path, change, expected):
    contract = shutil.copytree(load(GOOD).policy.checkpoint, tmp_path / "other") / CONTRACT_FILE
    contract.write_text(json.dumps(json.loads(contract.read_text()) | change))
    with pytest.raises(SevodError, match=expected):
        load(GOOD + '[policy]\ntype = "act"\ncheckpoint = "other"\n')


KEYS = st.sampled_from(
    ["robot", "cameras", "front", "type", "arm", "limits", "keep_out", "zones", "reach", "sim", "policy"]
)
VALUES = st.sampled_from(["1", "-inf", "true", '"sim"', '"\\u0000"', "[]", "[[1, 2]]", "{}", "[{}]", "2027-01-02"])


@given(st.lists(st.tuples(st.lists(KEYS, min_size=1, max_size=3), VALUES), max_size=3), st.booleans())
def test_any_toml_loads_or_gets_a_clear_error(tmp_path_factory, lines, sim):
    path = tmp_path_factory.getbasetemp() / "any.toml"
    path.write_text("\n".join(f"{'.'.join(keys)} = {value}" for keys, value in lines))
    try:
        assert load_setup(path, sim, plugins=PLUGINS).simulator
    except SevodError as error:
        assert str(error).startswith(f"{path}: ")
