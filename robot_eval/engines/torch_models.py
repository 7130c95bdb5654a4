"""Loading a model into torch, for serving and for training."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
import transformers

from robot_eval.core.arm_settings import Device, EngineSettings, Precision
from robot_eval.core.errors import InputError, first_line
from robot_eval.engines.interface import Job
from robot_eval.engines.sessions import thread_count
from robot_eval.engines.shape import CUDA_CONTEXT_BYTES

DTYPES = {"fp32": torch.float32, "fp16": torch.float16, "bf16": torch.bfloat16}


def torch_device(settings: EngineSettings) -> Device:
    if settings.device != "cpu" and torch.cuda.is_available():
        return "cuda"
    if settings.device == "cuda":
        raise InputError(
            "engine.device is cuda, but torch finds no CUDA device. "
            "Install a CUDA build of torch, or set engine.device=cpu."
        )
    return "cpu"


def fastest_precision(device: Device) -> Precision:
    """bf16 where the hardware has it. A CPU that emulates it is slower than in fp32."""
    if device == "cuda":
        return "bf16" if torch.cuda.is_bf16_supported() else "fp16"
    return "bf16" if "avx512_bf16" in Path("/proc/cpuinfo").read_text() else "fp32"


def load_base(model: Path, settings: EngineSettings, device: Device, precision: Precision) -> Any:
    torch.set_num_threads(thread_count(settings.threads))
    if device == "cuda" and settings.gpu_memory_mb:
        total = torch.cuda.get_device_properties(0).total_memory
        allowed = max(0, settings.gpu_memory_mb * 1_000_000 - CUDA_CONTEXT_BYTES)
        torch.cuda.set_per_process_memory_fraction(min(1.0, allowed / total))
    return load_checkpoint(model, DTYPES[precision]).to(device).eval()


def load_checkpoint(model: Path, dtype: torch.dtype | str) -> Any:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        loaded, report = transformers.AutoModelForCausalLM.from_pretrained(
            model, dtype=dtype, output_loading_info=True
        )
    except (OSError, ValueError) as error:
        raise InputError(
            f"Cannot load {model} ({first_line(error)}). Choose a causal chat model."
        ) from error
    # transformers would fill them with random numbers.
    if missing := sorted(report["missing_keys"]):
        raise InputError(
            f"{model} lacks {len(missing)} of its tensors, such as {missing[0]}. Download it again."
        )
    return loaded


def left_padded(jobs: Sequence[Job], device: torch.device) -> dict[str, torch.Tensor]:
    """The prompts, as `generate` takes them."""
    width = max(len(job.prompt) for job in jobs)
    rows = [(-1,) * (width - len(job.prompt)) + job.prompt for job in jobs]
    tokens = torch.tensor(rows, device=device)
    return {"input_ids": tokens.clamp(min=0), "attention_mask": (tokens >= 0).long()}
