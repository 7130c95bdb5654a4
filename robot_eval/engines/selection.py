"""Which engine, device and precision run a model."""

import ctypes
from collections.abc import Collection
from pathlib import Path
from typing import Literal

import onnxruntime

from robot_eval.core.arm_settings import Device, EngineSettings, Precision
from robot_eval.core.errors import InputError
from robot_eval.core.plans import EngineChoice
from robot_eval.engines.interface import Engine
from robot_eval.engines.onnx.engine import OnnxEngine
from robot_eval.engines.onnx.export import Target
from robot_eval.engines.onnx.support import why_unsupported
from robot_eval.engines.sessions import CUDA_PROVIDER, thread_count
from robot_eval.engines.shape import context_length
from robot_eval.engines.store import Store

# The first of each is the default.
_ONNX_PRECISIONS: dict[Device, tuple[Precision, ...]] = {
    "cpu": ("int8", "fp32"),
    "cuda": ("fp16", "int8"),
}


def choose_engine(
    settings: EngineSettings, model: Path, adapters: Collection[Path | None]
) -> EngineChoice:
    """`auto` takes a GPU before a CPU, and on either, ONNX Runtime before torch."""
    context = context_length(model, settings.context_tokens)

    def choice(name: Literal["onnx", "torch"], device: Device, default: Precision) -> EngineChoice:
        return EngineChoice(
            name=name,
            device=device,
            precision=default if settings.precision == "auto" else settings.precision,
            threads=thread_count(settings.threads),
            context_tokens=context,
        )

    devices: list[Device] = [settings.device] if settings.device != "auto" else ["cuda", "cpu"]
    for device in devices:
        if device == "cuda" and not has_cuda_device():
            obstacles = ["this machine has no CUDA device"]
            continue
        obstacles = []
        if settings.name != "torch":
            obstacle = _onnx_obstacle(settings, device) or why_unsupported(model, adapters, context)
            if not obstacle:
                return choice("onnx", device, _ONNX_PRECISIONS[device][0])
            obstacles.append(f"onnx: {obstacle}")
        if settings.name != "onnx":
            from robot_eval.engines import torch_models

            if not (obstacle := torch_models.obstacle(settings, device)):
                return choice("torch", device, torch_models.fastest_precision(device))
            obstacles.append(f"torch: {obstacle}")
    raise InputError(
        f"Cannot run on {devices[-1]} ({'; '.join(obstacles)}). "
        "Set engine.device, engine.name or engine.precision to auto."
    )


def onnx_target(choice: EngineChoice) -> Target:
    return Target(choice.device, choice.precision, choice.context_tokens)


def open_engine(
    choice: EngineChoice, settings: EngineSettings, model: Path, store: Store
) -> Engine:
    if choice.name == "onnx":
        return OnnxEngine(model, onnx_target(choice), settings, store)
    from robot_eval.engines.torch_engine import TorchEngine

    on_gpu = choice.device == "cuda"
    return TorchEngine(model, choice.device, choice.precision, settings, static_cache=on_gpu)


def has_cuda_device() -> bool:
    """Asks the driver, which takes milliseconds where importing torch takes seconds."""
    try:
        return bool(ctypes.CDLL("libcuda.so.1").cuInit(0) == 0)
    except OSError:
        return False


def _onnx_obstacle(settings: EngineSettings, device: Device) -> str | None:
    if device == "cuda" and CUDA_PROVIDER not in onnxruntime.get_available_providers():
        return "onnxruntime-gpu is not installed"
    if settings.precision not in ("auto", *_ONNX_PRECISIONS[device]):
        return f"it runs {' or '.join(_ONNX_PRECISIONS[device])} there"
    return None
