import pytest

from sevod.core.gate import Gate, Look
from tests.support.bench import SHAPE, thing

ZONE = ((0.2, 0.4), (0.8, 0.4), (0.8, 0.9), (0.2, 0.9))
BOTTLE = thing((0.5, 0.6))


def opens_at(sights, cameras=("front",), since=0):
    """The first of these looks, ten a second, after which the gate is open."""
    gate = Gate(dict.fromkeys(cameras, ZONE), "bottle", 1.0, since, steady=True)
    for index, detections in enumerate(sights):
        gate.add(Look("front", index / 10, SHAPE, detections))
        if gate.open:
            return index
    return None


@pytest.mark.parametrize(
    ("sights", "expected"),
    [
        pytest.param([[BOTTLE]] * 30, 10, id="steady"),
        pytest.param([[BOTTLE]] * 6 + [[]] + [[BOTTLE]] * 30, 10, id="one blink"),
        pytest.param([[BOTTLE]] * 10 + [[]] * 30, None, id="taken away"),
        pytest.param([[BOTTLE]] * 8 + [[thing((0.5, 0.6), "person")]] + [[BOTTLE]] * 30, 19, id="hidden by a hand"),
        pytest.param([[BOTTLE], []] * 30, None, id="flicker"),
        pytest.param([[thing((0.5, 0.3))]] * 30, None, id="too far"),
        pytest.param([[thing((0.25 + step / 200, 0.6))] for step in range(60)], None, id="moving"),
        pytest.param([[BOTTLE, thing((0.57, 0.6), "person")]] * 30, None, id="touched"),
        pytest.param([[BOTTLE, thing((0.57, 0.6), "person")]] * 5 + [[BOTTLE]] * 30, 15, id="put down"),
        pytest.param([[BOTTLE, thing((0.75, 0.6), "person")]] * 30, 10, id="bystander"),
        pytest.param([[BOTTLE, thing((0.3, 0.8))], [thing((0.3, 0.8)), BOTTLE]] * 15, 10, id="two bottles"),
        pytest.param([[thing((0.5, 0.6), "person")]] * 30, None, id="only a person"),
    ],
)
def test_what_opens_the_gate(sights, expected):
    assert opens_at(sights) == expected


def test_every_camera_must_agree():
    assert opens_at([[BOTTLE]] * 30, cameras=("front", "side")) is None


def test_frames_from_before_the_base_settled_do_not_count():
    assert opens_at([[BOTTLE]] * 30, since=0.5) == 15
