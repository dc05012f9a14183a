"""The network in two stages. Most frames hold no target, and for those the boxes and masks are never computed."""

from pathlib import Path
from typing import Any

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from numpy.typing import NDArray

from sevod.api import Image, SevodError
from sevod_models.runtime import compile_model

type Floats = NDArray[np.float32]


class Network:
    def __init__(self, path: Path, classes: int, shape: tuple[int, ...] | None, threads: int, half: bool) -> None:
        """For pictures of one `shape`, which is a third faster, or of any."""
        model = _taking_bytes(path)
        model.reshape([1, *(shape or (-1, -1, 3))])
        scoring, outlining = _split(model, classes)
        self._scoring = compile_model(scoring, threads, half)
        self._outlining = compile_model(outlining, threads, half)

    def run(self, picture: Image, label: int, confidence: float) -> tuple[Floats, Floats] | None:
        """Ultralytics' two outputs, valid until the next run; None if nothing scores as `label`."""
        scores, *features = self._scoring.infer([picture[None]], share_inputs=True, share_outputs=True).to_tuple()
        best = scores[0, label].max()
        if not np.isfinite(best):
            raise SevodError("the detector returned a score that is not a finite number")
        if best <= confidence:
            return None
        outputs = self._outlining.infer(features, share_inputs=True, share_outputs=True)
        return outputs[0][0], outputs[1][0]


def _taking_bytes(path: Path) -> Any:
    """The model with its input's conversion folded in: one RGB picture, as bytes."""
    steps = ov.preprocess.PrePostProcessor(ov.Core().read_model(path))
    steps.input().tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC"))
    steps.input().model().set_layout(ov.Layout("NCHW"))
    steps.input().preprocess().convert_element_type(ov.Type.f32).scale(255)
    return steps.build()


def _split(model: Any, classes: int) -> tuple[Any, Any]:
    """Everything that the class scores depend on, and the rest. The first hands the second what they share."""
    nodes = model.get_ordered_ops()
    # Activations inside the network have four axes; only the scores are (batch, class, anchor).
    scores = next(node for node in nodes if node.get_type_name() == "Sigmoid" and _is_scores(node, classes))
    first, unvisited = set(), [scores]
    while unvisited:
        if (node := unvisited.pop()).get_name() not in first:
            first.add(node.get_name())
            unvisited += [value.get_node() for value in node.input_values()]
    shared, inputs = [], []
    for node in nodes:
        if node.get_name() not in first or node.get_type_name() == "Constant":
            continue
        for value in node.outputs():
            if later := [port for port in value.get_target_inputs() if port.get_node().get_name() not in first]:
                shared.append(value)
                inputs.append(ops.parameter(value.get_partial_shape(), value.get_element_type()))
                for port in later:
                    port.replace_source_output(inputs[-1].output(0))
    scoring = ov.Model([ops.result(value) for value in (scores.output(0), *shared)], model.get_parameters())
    return scoring, ov.Model(model.get_results(), inputs)


def _is_scores(node: Any, classes: int) -> bool:
    shape = node.get_output_partial_shape(0)
    return len(shape) == 3 and shape[1].compatible(ov.Dimension(classes))
