"""The graphs that CUDA runs, with activations as large as those of real models."""

import numpy as np
import onnx
import onnxruntime
import pytest
import torch
from tiny_models import CONTEXT, reference_model, save_model, varied_jobs

from robot_eval.engines.onnx.decoder import Decoder
from robot_eval.engines.onnx.export import GRAPH, Target
from robot_eval.engines.onnx.kv_cache import KvCache
from robot_eval.engines.onnx_engine import exported
from robot_eval.engines.sampling import Reply
from robot_eval.engines.shape import Shape, model_config
from robot_eval.engines.store import Store

# The largest activation of SmolLM2-360M. Three layers that each add as much pass fp16's 65,504.
OUTLIER = 23_000
PROMPT = varied_jobs()[3].prompt


def model_with_outliers(folder, layers):
    model = reference_model(save_model(folder / "tame", num_hidden_layers=layers, mlp_bias=True))
    for layer in model.model.layers:
        layer.mlp.down_proj.bias.data[7] = OUTLIER
    model.save_pretrained(folder / "model")
    return folder / "model"


@pytest.mark.parametrize("layers", [1, 4])
def test_large_activations_keep_their_logits_in_fp16(tmp_path, layers):
    model, target = model_with_outliers(tmp_path, layers), Target("cpu", "fp16", CONTEXT)
    cache = KvCache(Shape.of(model_config(model)), target)
    cache.allocate(1, 64)
    export = exported(model, None, target, Store(tmp_path))
    logits = Decoder(export, cache, target, threads=1).prefill(0, 0, PROMPT)
    with torch.no_grad():
        expected = reference_model(model)(torch.tensor([PROMPT])).logits[0, -1].numpy()
    assert np.linalg.norm(logits - expected) < 0.01 * np.linalg.norm(expected)


@pytest.mark.parametrize("precision", ["fp16", "int8", "int4"])
def test_no_fused_norm_on_cuda_takes_fp16(tmp_path, precision):
    """A CPU's kernel sums in fp32 whatever its input, so only the graph can show this."""
    model = save_model(tmp_path / "model")
    export = exported(model, None, Target("cuda", precision, CONTEXT), Store(tmp_path))
    graph = onnx.load(export / GRAPH).graph
    types = {constant.name: constant.data_type for constant in graph.initializer}
    fused = [node for node in graph.node if node.op_type == "SkipSimplifiedLayerNormalization"]
    assert [types[node.input[2]] for node in fused] == [onnx.TensorProto.FLOAT] * 4
    # The runtime refuses a node whose inputs differ in type from its scale.
    onnxruntime.InferenceSession(export / GRAPH, providers=["CPUExecutionProvider"])


@pytest.mark.parametrize("overflow", [np.nan, np.inf])
def test_logits_that_overflowed_are_an_error_and_no_reply(overflow):
    with pytest.raises(OverflowError, match=r"engine\.precision"):
        Reply(varied_jobs(1)[0]).choose(np.array([1, overflow, 2], np.float32))
