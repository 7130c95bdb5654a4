"""ONNX Runtime sessions that stay within the threads and memory they are given."""

import os
import sys
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from typing import Any

import onnxruntime
import psutil

from robot_eval.core.arm_settings import Device
from robot_eval.core.errors import InputError

CUDA_PROVIDER = "CUDAExecutionProvider"


def thread_count(limit: int | None) -> int:
    """One thread per physical core that this process may use, unless the settings say fewer."""
    allowed = len(psutil.Process().cpu_affinity())
    return limit or min(allowed, psutil.cpu_count(logical=False) or allowed)


def open_session(
    graph: Path | bytes,
    *,
    threads: int | None = None,
    device: Device = "cpu",
    gpu_bytes: int | None = None,
) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = thread_count(threads)
    options.log_severity_level = 3
    # Shapes change with every call, so a recorded memory pattern would only hold memory.
    options.enable_mem_pattern = False
    # An idle session's spinning threads would take the cores from the one that is working.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    if device == "cpu":
        # On a CPU, the plain kernel attends to one new token in 60% of the flash kernel's time.
        os.environ.setdefault("ORT_GQA_DISABLE_FLASH_ATTENTION", "1")
        return onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
    _load_cuda_libraries()
    # By default, the memory pool would double each time that it grows.
    cap = {"arena_extend_strategy": "kSameAsRequested"} | (
        {"gpu_mem_limit": str(gpu_bytes)} if gpu_bytes else {}
    )
    session = onnxruntime.InferenceSession(graph, options, [(CUDA_PROVIDER, cap)])
    # ONNX Runtime moves to the CPU with no more than a warning.
    if CUDA_PROVIDER not in session.get_providers():
        raise InputError(
            "ONNX Runtime could not start CUDA. Check the driver, or set engine.device=cpu."
        )
    session.disable_fallback()
    return session


@cache
def _load_cuda_libraries() -> None:
    """From pip's NVIDIA packages, where the system's loader does not look.

    ONNX Runtime before 1.21 cannot, and JetPack has them in the system.
    """
    if hasattr(onnxruntime, "preload_dlls"):
        # It prints what it did not find, and stdout may be for JSON.
        with redirect_stdout(sys.stderr):
            onnxruntime.preload_dlls()
