import numpy as np
import pytest

from sevod.core.grip import Grip

DENTING = [(width, 2) for width in np.linspace(38, 26, 60)]


@pytest.mark.parametrize(
    ("ending", "slipped"),
    [([(26, goal) for goal in range(2, 26, 3)], False), ([(width, 2) for width in range(26, 2, -5)], True)],
)
def test_a_bottle_that_dents_in_the_jaws_has_not_slipped(ending, slipped):
    grip, held = Grip(), []
    for tick, (width, goal) in enumerate(DENTING + ending):
        grip.update(tick / 30, np.array([width]), np.array([goal]))
        held.append(grip.holding)
    assert all(held[6:60])
    assert (grip.holding, grip.slipped) == (False, slipped)
