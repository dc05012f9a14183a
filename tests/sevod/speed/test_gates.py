from dataclasses import replace

import numpy as np

from sevod.speed import gates
from sevod_models.yolo.plugin import Yolo
from tests.support.bench import SHAPE, thing

IMAGES, BOTTLE, ELSEWHERE = [np.zeros(SHAPE, np.uint8)] * 40, thing((0.5, 0.5)), thing((0.2, 0.8))


def verdict(true, found, **bars):
    return gates.masks(
        Yolo(**bars), IMAGES, true + [[BOTTLE]] * (40 - len(true)), found + [[BOTTLE]] * (40 - len(found))
    ).passed


def test_a_detector_may_lose_or_invent_only_what_is_doubtful():
    doubtful = replace(ELSEWHERE, score=0.3)
    assert verdict([[BOTTLE, doubtful], []], [[BOTTLE], [doubtful]])
    assert not verdict([[BOTTLE, ELSEWHERE]], [[BOTTLE]])
    assert not verdict([[]], [[replace(ELSEWHERE, score=0.4)]])
    assert not verdict([[BOTTLE, replace(ELSEWHERE, label="person")]], [[BOTTLE]])
    assert not verdict([[BOTTLE]], [[replace(BOTTLE, score=0.6)]], grasp_confidence=0.72)
    assert not verdict([], [[thing((0.505, 0.5))]] * 40)
    assert not verdict([[]] * 38, [[]] * 38)  # too few frames to tell


def test_a_policy_is_judged_in_degrees_or_by_its_range():
    true = [np.linspace(0, 100, 50)[:, None] * np.ones(6)]
    assert [gates.degrees([], true, [true[0] + error]).passed for error in (0.49, 0.51, np.nan)] == [True, False, False]
    once = np.eye(50, 6)
    assert [gates.spread_of_actions([], true, [true[0] + error * once]).passed for error in (1.9, 2.1)] == [True, False]
    assert [gates.spread_of_actions([], [once], [once + error]).passed for error in (0.49, 0.51)] == [True, False]
