"""A Llama of one layer with random weights, and a LoRA for it, as files for llama-server."""

import string

import gguf
import numpy as np

WIDTH, RANK = 64, 4
CHATML = (
    "{% for message in messages %}<|im_start|>{{ message.role }}\n{{ message.content }}<|im_end|>\n"
    "{% endfor %}{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)
WITH_TOOLS = (
    "{% if tools %}<|im_start|>system\n<tools>{{ tools | tojson }}</tools><|im_end|>\n{% endif %}"
    "{% for message in messages %}<|im_start|>{{ message.role }}\n{{ message.content or '' }}"
    "{% for call in message.tool_calls or [] %}{{ '\n' }}<tool_call>\n"
    '{"name": "{{ call.function.name }}", "arguments": {{ call.function.arguments | tojson }}}\n'
    "</tool_call>{% endfor %}<|im_end|>\n"
    "{% endfor %}{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)
NORMS = ("output_norm", "blk.0.attn_norm", "blk.0.ffn_norm")
PROJECTIONS = ("attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down")
KINDS = {
    "<unk>": gguf.TokenType.UNKNOWN,
    **dict.fromkeys(["<s>", "</s>", "<|im_start|>", "<|im_end|>"], gguf.TokenType.CONTROL),
    **{f"<0x{byte:02X}>": gguf.TokenType.BYTE for byte in range(256)},
    **dict.fromkeys(string.ascii_letters, gguf.TokenType.NORMAL),
}


def _llama(path, kinds, template):
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_context_length(8192)
    writer.add_block_count(1)
    writer.add_embedding_length(WIDTH)
    writer.add_feed_forward_length(WIDTH)
    writer.add_head_count(2)
    writer.add_layer_norm_rms_eps(1e-5)
    writer.add_tokenizer_model("llama")
    writer.add_token_list(list(kinds))
    writer.add_token_types(list(kinds.values()))
    writer.add_chat_template(template)
    return writer


def save_scripted_gguf(path, pieces):
    """A model that says these pieces, a token each, whatever it is asked."""
    kinds = KINDS | dict.fromkeys(pieces, gguf.TokenType.USER_DEFINED)
    ids = [list(kinds).index(piece) for piece in (*pieces, "<|im_end|>")]
    # Each piece's embedding is its place in the script, and any other token's is the start.
    places = np.zeros(len(kinds), int)
    places[ids[:-1]] = range(1, len(ids))
    output = np.zeros((len(kinds), WIDTH))
    output[ids, range(len(ids))] = 5
    tensors = {"token_embd.weight": np.eye(WIDTH)[places], "output.weight": output}
    tensors |= {f"{norm}.weight": np.ones(WIDTH) for norm in NORMS}
    tensors |= {f"blk.0.{name}.weight": np.zeros((WIDTH, WIDTH)) for name in PROJECTIONS}
    _write(_llama(path, kinds, WITH_TOOLS), tensors)


def save_gguf_model(path):
    writer, random = _llama(path, KINDS, CHATML), np.random.default_rng(0)
    # Only letters can win, so every reply is text.
    is_letter = np.array([[kind == gguf.TokenType.NORMAL] for kind in KINDS.values()])
    tensors = {
        "token_embd.weight": random.normal(0, 1, (len(KINDS), WIDTH)),
        "output.weight": random.normal(0, 0.5, (len(KINDS), WIDTH)) * is_letter,
    }
    for norm in NORMS:
        tensors[f"{norm}.weight"] = np.ones(WIDTH)
    for name in PROJECTIONS:
        tensors[f"blk.0.{name}.weight"] = random.normal(0, 0.2, (WIDTH, WIDTH))
    _write(writer, tensors)


def save_gguf_adapter(path):
    writer, random = gguf.GGUFWriter(path, "llama"), np.random.default_rng(1)
    writer.add_type(gguf.GGUFType.ADAPTER)
    writer.add_string(gguf.Keys.Adapter.TYPE, "lora")
    writer.add_float32(gguf.Keys.Adapter.LORA_ALPHA, RANK)
    tensors = {
        f"blk.0.{name}.weight.lora_{half}": random.normal(0, 0.3, shape)
        for name in PROJECTIONS
        for half, shape in (("a", (RANK, WIDTH)), ("b", (WIDTH, RANK)))
    }
    _write(writer, tensors)


def _write(writer, tensors):
    for name, values in tensors.items():
        writer.add_tensor(name, values.astype(np.float32))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
