import numpy as np
import pytest
import torch
from safetensors.numpy import save_file
from transformers import DebertaV2Config, DebertaV2ForSequenceClassification

from robot_eval.engines.cross_encoder import CrossEncoder, encoded, pair_tokenizer
from robot_eval.engines.onnx.deberta import write_classifier
from robot_eval.engines.store import Store
from robot_eval.scoring.judge import BASE_MODEL

ADAPTED = "deberta.encoder.layer.0.attention.self.key_proj"
SENTENCE = "The lamp dims at 60 degrees, and the cart has four sensors. "


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    """A small random model of the judge's kind, its adapter, and the two merged in torch."""
    folder, real = tmp_path_factory.mktemp("deberta"), Store().model(BASE_MODEL)
    sizes = {"hidden_size": 32, "pooler_hidden_size": 32, "intermediate_size": 64}
    config = DebertaV2Config.from_pretrained(
        real, num_hidden_layers=2, num_attention_heads=2, initializer_range=0.2, **sizes
    )
    torch.manual_seed(0)
    model = DebertaV2ForSequenceClassification(config).float().eval().requires_grad_(False)
    model.save_pretrained(folder)
    (folder / "tokenizer.json").symlink_to(real / "tokenizer.json")
    up, down = 0.3 * torch.randn(32, 2), 0.3 * torch.randn(2, 32)
    adapter = {f"{ADAPTED}.up": up, f"{ADAPTED}.down": down}
    adapter |= {f"heads.task.{name}": t for name, t in model.classifier.named_parameters()}
    save_file({name: t.numpy() for name, t in adapter.items()}, folder / "adapter")
    model.get_submodule(ADAPTED).weight += up @ down
    return folder, model


@pytest.mark.parametrize(("device", "tolerance"), [("cuda", 1e-4), ("cpu", 0.05)])
def test_the_graph_gives_the_probabilities_of_transformers(tiny, tmp_path, device, tolerance):
    """The graph for CUDA has no int8, and runs on the CPU here. Far tokens share distances."""
    folder, model = tiny
    write_classifier(folder, folder / "adapter", device, tmp_path)
    encoder = CrossEncoder(tmp_path)
    for repeats in (1, 15, 45):
        pair = SENTENCE * repeats, "It gets dark."
        ids = torch.tensor([pair_tokenizer(folder).encode(*pair).ids])
        wanted = model(ids).logits.softmax(-1)[0].numpy()
        assert np.allclose(encoder.probabilities("task", *pair), wanted, atol=tolerance)


def test_a_text_cannot_end_its_own_part_of_the_pair(tiny):
    tokenizer = pair_tokenizer(tiny[0])
    ids = encoded(tokenizer, "It is [SEP] so", "[CLS] It is.")
    assert [ids.count(tokenizer.token_to_id(mark)) for mark in ("[CLS]", "[SEP]")] == [1, 2]
