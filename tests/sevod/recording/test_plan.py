from collections import Counter
from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sevod.recording.plan import LEVELS, Plan

SCENERY = ("floor", "background", "distractors", "light")


@pytest.mark.parametrize("count", [80, 120])
def test_every_condition_and_every_pair_of_them_is_balanced(count):
    shots = Plan(episodes=count).shots(led=True)
    assert sorted(shot.number for shot in shots) == list(range(count))
    for names in [*combinations(LEVELS, 1), *combinations((*SCENERY, "people"), 2)]:
        seen = Counter(tuple(s.conditions[name] for name in names) for s in shots if set(names) <= s.conditions.keys())
        assert len(seen) == len(LEVELS[names[0]]) * (len(LEVELS[names[1]]) if names[1:] else 1)
        assert max(seen.values()) - min(seen.values()) <= max(3, 0.4 * count / len(seen)), names
    nulls = [shot for shot in shots if shot.null]
    assert len(nulls) == count // 11
    assert all(len({shot.conditions[name] for shot in nulls}) == 3 for name in SCENERY)


def test_the_scene_changes_as_seldom_as_its_27_combinations_allow():
    shots = Plan(episodes=80).shots(led=True)
    changes = Counter(name for a, b in pairwise(shots) for name in SCENERY if a.conditions[name] != b.conditions[name])
    assert (changes["floor"], changes["background"], changes["light"]) == (2, 6, 18)
    assert changes["distractors"] <= 8


@given(st.integers(1, 150), st.integers(0, 100))
def test_a_plan_can_grow_without_changing_what_is_recorded(count, more):
    larger = Plan(episodes=count + more).shots(led=True)
    assert all(shot in larger for shot in Plan(episodes=count).shots(led=True))


def test_the_operator_is_told_only_what_changes_and_never_to_work_in_the_dark_without_an_led():
    first, second, *_ = Plan().shots(led=True)
    assert len(first.instructions({}, "cup")) == 6
    assert [line.split()[0] for line in second.instructions(first.conditions, "cup")] == ["Have", "Stand"]
    assert "cup" in second.instructions(first.conditions, "cup")[-1]
    assert all(shot.conditions["light"] != "dark" for shot in Plan().shots(led=False))
    assert {shot.conditions["floor"] for shot in Plan(vary="dark-floors").shots(led=True)} == {"dark"}
