"""`python -m training.export [finder|judge]` writes the networks to where Reverie reads them."""

import sys
import tempfile
from pathlib import Path

import onnx
import torch
import zstandard
from onnx import helper, numpy_helper
from onnxruntime.quantization import quantize_dynamic

from app.providers.facts.model import WEIGHTS
from app.providers.facts.published import BLOCK, MATRICES_FILE, Published, quantised
from app.providers.facts.tokens import JUDGE_BASE
from training.networks import NETWORKS
from training.train import checkpoint


def export(name: str) -> None:
    network = NETWORKS[name]().eval()
    network.load_state_dict(checkpoint(name)["network"], strict=False)
    if network.encoder.relative:
        # These are the same for every text.
        for layer in network.encoder.layers:
            layer.fixed_places = [_rounded(each) for each in layer.project(network.encoder.places)]
        for part in network.parameters():
            part.data = _rounded(part) if part.requires_grad else part.data
    with tempfile.TemporaryDirectory() as folder:
        exact, small = Path(folder, "exact.onnx"), Path(folder, "small.onnx")
        torch.onnx.export(
            network,
            (torch.zeros(1, 9, network.encoder.width),),
            exact,
            input_names=["words"],
            dynamic_axes={"words": {1: "tokens"}},
            opset_version=17,
            dynamo=False,
        )
        if name == "judge":
            small.write_bytes(_without_published(onnx.load(exact)).SerializeToString())
        else:
            # Seven bits cannot overflow on processors without VNNI, and they compress better.
            quantize_dynamic(exact, small, ["MatMul"], per_channel=True, reduce_range=True)
        (WEIGHTS / f"{name}.onnx.zst").write_bytes(zstandard.compress(small.read_bytes(), 12))


def _rounded(values: torch.Tensor) -> torch.Tensor:
    """They then take half the room when compressed."""
    return values.detach().bfloat16().float().contiguous()


def _without_published(model: onnx.ModelProto) -> onnx.ModelProto:
    """Makes the graph read each published matrix from the file that `write_matrices` writes.

    Each block of activations gets a scale of its own, because DeBERTa has a few very large ones.
    """
    published, offset = Published(JUDGE_BASE), 0
    by_start = {tensor.raw_data[:64]: tensor for tensor in model.graph.initializer}
    for name in published.matrix_names:
        matrix = published.matrix(name)
        (weights, scales), tensor = quantised(matrix), by_start[matrix[:16, 0].tobytes()]
        (node,) = (node for node in model.graph.node if tensor.name in node.input)
        tensor.CopyFrom(numpy_helper.from_array(weights, tensor.name))
        onnx.external_data_helper.set_external_data(tensor, MATRICES_FILE, offset, weights.size)
        tensor.ClearField("raw_data")
        offset += weights.size
        model.graph.initializer.append(numpy_helper.from_array(scales, f"{name}.scales"))
        sizes = {"N": len(matrix), "K": matrix.shape[1], "bits": 8, "block_size": BLOCK}
        inputs, options = [*node.input, f"{name}.scales"], sizes | {"accuracy_level": 4}
        node.CopyFrom(
            helper.make_node("MatMulNBits", inputs, node.output, domain="com.microsoft", **options)
        )
    model.opset_import.append(helper.make_opsetid("com.microsoft", 1))
    return model


if __name__ == "__main__":
    for each in sys.argv[1:] or NETWORKS:
        export(each)
