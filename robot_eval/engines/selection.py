"""Which engine, device and precision run a model."""

import ctypes
import sys
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import get_args

from robot_eval.core.arm_settings import Device, EngineName, EngineSettings
from robot_eval.core.errors import InputError, first_line
from robot_eval.core.plans import Agreement, EngineChoice
from robot_eval.engines.check import FailedCheckError, check_engine
from robot_eval.engines.interface import Engine
from robot_eval.engines.memory import Load, require_room
from robot_eval.engines.registry import Adapters, engine_module
from robot_eval.engines.sessions import thread_count
from robot_eval.engines.shape import context_length
from robot_eval.engines.store import Store

_FIX = "Set engine.device, engine.name or engine.precision to auto."


def candidates(settings: EngineSettings, model: Path, adapters: Adapters) -> Iterator[EngineChoice]:
    """A GPU before a CPU, and on either, the engines in the order of their registration."""
    devices: list[Device] = [settings.device] if settings.device != "auto" else ["cuda", "cpu"]
    names = [settings.name] if settings.name != "auto" else get_args(EngineName)
    threads, context = (
        thread_count(settings.threads),
        context_length(model, settings.context_tokens),
    )
    found = False
    for device in devices:
        if device == "cuda" and not has_cuda_device():
            obstacles = ["this machine has no CUDA device"]
            continue
        obstacles = []
        for name in names:
            try:
                module = engine_module(name)
            except ImportError as error:
                obstacles.append(f"{name}: {first_line(error)}")
                continue
            named = settings.precision
            for precision in module.default_precisions(device) if named == "auto" else [named]:
                choice = EngineChoice(
                    name=name,
                    device=device,
                    precision=precision,
                    threads=threads,
                    context_tokens=context,
                )
                if precision not in module.PRECISIONS[device]:
                    obstacles.append(f"{name}: it runs {', '.join(module.PRECISIONS[device])}")
                elif obstacle := module.obstacle(choice, model, adapters):
                    obstacles.append(f"{name}: {obstacle}")
                else:
                    found = True
                    yield choice
    if not found:
        raise InputError(f"Cannot run on {device} ({'; '.join(dict.fromkeys(obstacles))}). {_FIX}")


def check_all(loads: Sequence[Load], store: Store) -> list[tuple[EngineChoice, Agreement]]:
    """For each, its own choice, or else the first other candidate that passes the check."""
    require_room(loads)
    checked = [_first_to_pass(load, store) for load in loads]
    pairs = zip(loads, checked, strict=True)
    require_room([load._replace(choice=choice) for load, (choice, _) in pairs])
    return checked


def _first_to_pass(load: Load, store: Store) -> tuple[EngineChoice, Agreement]:
    first, settings, model, adapters = load
    others = (choice for choice in candidates(settings, model, adapters) if choice != first)
    failed: dict[str, str] = {}
    for choice in chain([first], others):
        if failed:
            print(f"Warning: {[*failed.values()][-1]}. Trying {choice}.", file=sys.stderr)
            require_room([load._replace(choice=choice)])
        try:
            agreement = check_engine(choice, settings, model, adapters, store)
        except FailedCheckError as error:
            failed[str(choice)] = f"{choice} failed its check: {error}"
        else:
            return choice, agreement.model_copy(update={"failed_before": tuple(failed)})
    is_named = {settings.name, settings.device, settings.precision} != {"auto"}
    fix = _FIX if is_named else "Install the libraries again, or choose another model."
    raise InputError(f"{'; '.join(failed.values())}. {fix}")


def open_engine(
    choice: EngineChoice, settings: EngineSettings, model: Path, store: Store
) -> Engine:
    return engine_module(choice.name).open_engine(choice, settings, model, store)


def has_cuda_device() -> bool:
    """Asks the driver, which takes milliseconds where importing torch takes seconds."""
    try:
        return bool(ctypes.CDLL("libcuda.so.1").cuInit(0) == 0)
    except OSError:
        return False
