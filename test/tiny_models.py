"""Real architectures with random weights, small enough to compare token by token."""

import peft
import torch
import transformers

from robot_eval.engines.interface import Job

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
VOCABULARY = 96
CONTEXT = 640
LLAMA3_ROPE = {
    "rope_type": "llama3",
    "rope_theta": 10_000.0,
    "factor": 8.0,
    "low_freq_factor": 1.0,
    "high_freq_factor": 4.0,
    "original_max_position_embeddings": 64,
}


def save_model(folder, family="llama", seed=0, **changes):
    torch.manual_seed(seed)
    sizes = {
        "vocab_size": VOCABULARY,
        "hidden_size": 64,
        "intermediate_size": 96,
        "num_hidden_layers": 2,
        "num_attention_heads": 4,
        "num_key_value_heads": 2,
        "max_position_embeddings": CONTEXT,
        "bos_token_id": None,
        "eos_token_id": None,
    }
    config = transformers.AutoConfig.for_model(family, **sizes | changes)
    model = transformers.AutoModelForCausalLM.from_config(config)
    # Norms start as ones and biases as zeros, which would hide an export that drops them.
    for weight in model.parameters():
        weight.data += 0.2 * torch.randn_like(weight)
    model.save_pretrained(folder)
    return folder


def save_adapter(folder, model, seed=1, **changes):
    torch.manual_seed(seed)
    options = {"r": 4, "lora_alpha": 8, "target_modules": "all-linear", "init_lora_weights": False}
    base = transformers.AutoModelForCausalLM.from_pretrained(model)
    peft.get_peft_model(base, peft.LoraConfig(**options | changes)).save_pretrained(folder)
    return folder


def save_trained_adapter(folder, model, config):
    """Moves every weight that training would, and gives the model as training left it."""
    torch.manual_seed(1)
    trained = peft.get_peft_model(reference_model(model), config)
    for weight in trained.parameters():
        if weight.requires_grad:
            weight.data += 0.1 * torch.randn_like(weight)
    trained.save_pretrained(folder)
    return trained.eval()


def reference_model(model, adapter=None):
    loaded = transformers.AutoModelForCausalLM.from_pretrained(model, dtype=torch.float32)
    return (peft.PeftModel.from_pretrained(loaded, adapter) if adapter else loaded).eval()


def reference_tokens(model, adapter, jobs):
    """What transformers and peft make of each job alone."""
    return tokens_from(reference_model(model, adapter), jobs)


def tokens_from(loaded, jobs):
    outputs = [
        loaded.generate(
            input_ids=torch.tensor([job.prompt]),
            attention_mask=torch.ones(1, len(job.prompt), dtype=torch.long),
            max_new_tokens=job.max_tokens,
            eos_token_id=list(job.stop_tokens) or None,
            pad_token_id=0,
            do_sample=False,
        )[0, len(job.prompt) :]
        for job in jobs
    ]
    return [tuple(output.tolist()) for output in outputs]


def varied_jobs(count=9, **changes):
    """Two shared openings, uneven prompts and uneven replies."""
    generator = torch.Generator().manual_seed(0)

    def tokens(length):
        return tuple(torch.randint(1, VOCABULARY, (length,), generator=generator).tolist())

    openings = [tokens(20), tokens(31)]
    return [
        Job(
            **{
                "prompt": openings[index % 2] + tokens(300 if index == 4 else 1 + 3 * index),
                "shared": len(openings[index % 2]),
                "max_tokens": 1 + (index * 7) % 24,
                "stop_tokens": frozenset({5, 6}),
                "seed": index,
            }
            | changes
        )
        for index in range(count)
    ]
