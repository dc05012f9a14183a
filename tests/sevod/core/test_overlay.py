import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from sevod.api import Overlay
from sevod.core.overlay import apply_overlay, target_mask
from tests.support.bench import SHAPE, thing


@given(
    st.data(), st.tuples(st.integers(1, 12), st.integers(1, 12)), st.floats(0, 1), st.tuples(*[st.integers(0, 255)] * 3)
)
def test_it_is_equation_2_and_leaves_the_frame_alone(data, shape, alpha, color):
    image, mask = data.draw(arrays(np.uint8, (*shape, 3))), data.draw(arrays(bool, shape))
    original, weight = image.copy(), alpha * mask[..., None]
    painted = apply_overlay(image, mask, Overlay(alpha=alpha, color=color))
    assert np.array_equal(painted, np.rint((1 - weight) * original + weight * np.array(color)))
    assert np.array_equal(image, original)


def test_the_default_is_the_papers_yellow():
    image, mask = np.array([[[0, 0, 0], [200, 100, 40]]], np.uint8), np.ones((1, 2), bool)
    assert apply_overlay(image, mask, Overlay()).tolist() == [[[115, 115, 0], [225, 170, 22]]]
    assert apply_overlay(image, mask, Overlay(enabled=False)).tolist() == image.tolist()


def test_only_targets_are_masked():
    detections = [thing((0.2, 0.5)), thing((0.2, 0.625)), thing((0.8, 0.5), "person")]
    assert target_mask(detections, "bottle", SHAPE).sum() == 20 * 90
