"""An engine's check on first use: whether its next tokens are as likely as the reference's.

A wrong kernel gives fluent nonsense rather than an error. The comparison runs in a process of its
own, which may crash, and which leaves no CUDA context behind.
"""

import signal
import subprocess
import sys
from importlib.metadata import distributions
from pathlib import Path

from robot_eval.core.answers import Frozen
from robot_eval.core.arm_settings import EngineSettings, Precision
from robot_eval.core.hashes import hash_of
from robot_eval.core.plans import ENGINE_TRAITS, Agreement, EngineChoice
from robot_eval.devices.host import describe_hardware, text_of
from robot_eval.engines.content_cache import ContentCache
from robot_eval.engines.registry import Adapters, engine_module
from robot_eval.engines.samples import hash_of_samples
from robot_eval.engines.store import Store, hash_of_model

# In nats. Rounding stays well below these, and a wrong kernel gives several nats.
DIVERGENCE_LIMITS: dict[Precision, float] = {
    "fp32": 0.001,
    "fp16": 0.02,
    "bf16": 0.1,
    "int8": 0.1,
    "int4": 0.6,
}
_LIBRARIES = ("onnxruntime", "onnxruntime-gpu", "torch", "transformers", "peft")


class FailedCheckError(Exception):
    """The engine crashed, or disagrees with the reference."""


class ComparisonJob(Frozen):
    """What the other process is to compare."""

    choice: EngineChoice
    settings: EngineSettings
    model: Path
    adapters: tuple[Path | None, ...]
    cache: Path


def check_engine(
    choice: EngineChoice, settings: EngineSettings, model: Path, adapters: Adapters, store: Store
) -> Agreement:
    """The agreement of the adapter that agrees least."""
    keys = {adapter: _key(choice, model, adapter, store) for adapter in adapters}
    cache = ContentCache(store.root / "checks")
    results = {adapter: cache.get(key) for adapter, key in keys.items()}
    if unchecked := tuple(adapter for adapter, result in results.items() if result is None):
        comparison = ComparisonJob(
            choice=choice, settings=settings, model=model, adapters=unchecked, cache=store.root
        )
        for adapter, result in zip(unchecked, _compare(comparison), strict=True):
            results[adapter] = result
            cache.put(keys[adapter], result)
    agreements = map(Agreement.model_validate_json, filter(None, results.values()))
    worst = max(agreements, key=lambda agreement: agreement.divergence)
    if worst.divergence > (limit := DIVERGENCE_LIMITS[choice.precision]):
        raise FailedCheckError(
            f"it chooses the reference's token {worst.same_token:.0%} of the time, and diverges "
            f"by {worst.divergence:.2g} nats where {limit} is allowed"
        )
    return worst


def _compare(comparison: ComparisonJob) -> list[bytes]:
    """A crash is never cached, since its cause may be a GPU that was full."""
    done = subprocess.run(
        [sys.executable, "-m", "robot_eval.engines.comparison"],
        input=comparison.model_dump_json().encode(),
        capture_output=True,
    )
    if done.returncode < 0:
        raise FailedCheckError(f"it crashed ({signal.strsignal(-done.returncode)})")
    if done.returncode:
        cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise FailedCheckError(cause.rstrip("."))
    return done.stdout.splitlines()[-len(comparison.adapters) :]


def _key(choice: EngineChoice, model: Path, adapter: Path | None, store: Store) -> str:
    module, hardware = engine_module(choice.name), describe_hardware()
    driver = Path("/proc/driver/nvidia")
    return hash_of(
        choice.model_dump(include=set(ENGINE_TRAITS)),
        module.REVISION,
        module.prepare(choice, model, adapter, store),
        [hash_of_model(folder) for folder in (model, adapter) if folder],
        hash_of_samples(model, adapter),
        [found.version for name in _LIBRARIES for found in distributions(name=name)],
        [hardware["board"], hardware["cpu"]],
        [
            text_of(file)
            for file in (driver / "version", *sorted(driver.glob("gpus/*/information")))
        ],
    )
