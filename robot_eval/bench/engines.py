"""Every engine and precision of a device, checked and timed against eager `generate`."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from itertools import product
from pathlib import Path
from statistics import median
from typing import get_args

import numpy as np

from robot_eval.bench.generators import OurEngine, PlainTransformers, PromptTiming, TimedPrompt
from robot_eval.bench.random_model import random_model
from robot_eval.core.arm_settings import EngineName, EngineSettings, Precision
from robot_eval.core.errors import InputError, first_line
from robot_eval.core.plans import EngineChoice
from robot_eval.core.settings import Settings
from robot_eval.devices.host import describe_hardware
from robot_eval.engines.check import check_engine
from robot_eval.engines.interface import Job
from robot_eval.engines.memory import Load, require_room
from robot_eval.engines.model import Prompt
from robot_eval.engines.registry import engine_module
from robot_eval.engines.selection import candidates, open_engine
from robot_eval.engines.shape import model_config, vocabulary_size
from robot_eval.engines.store import Store
from robot_eval.engines.torch_models import fastest_precision, torch_device
from robot_eval.report.bench import EngineRow, EnginesResult, StreamSpeed
from robot_eval.report.progress import Progress

_PROMPT_TOKENS, _REPLY_TOKENS = 256, 32
_ALONE, _BATCH = 3, 8


def bench_engines(settings: Settings, progress: Progress) -> EnginesResult:
    """One is loaded at a time, so that each has the whole device."""
    store = Store(settings.cache)
    own = store.at_hand(settings.model)
    model = own or random_model(settings.model, store)
    # Random text repeats itself, which would flatter looking ahead.
    engine = settings.engine.model_copy(update={"look_ahead": False})
    first = next(candidates(engine, model, [None]))
    prompts = _random_prompts(model, min(_PROMPT_TOKENS, first.context_tokens - _REPLY_TOKENS))
    rows = {}
    for choice in _choices(first, engine):
        progress.say(f"Checking and timing {choice}.")
        rows[f"{choice.name} {choice.precision}"] = _row(choice, engine, model, store, prompts)

    progress.say("Timing eager generate.")
    baseline, baseline_speed = _eager(first, engine, model, prompts)
    return EnginesResult(
        model=settings.model,
        has_random_weights=own is None,
        device=first.device,
        hardware=describe_hardware(),
        prompt_tokens=len(prompts[0].job.prompt),
        engines=rows,
        baseline=baseline,
        baseline_speed=baseline_speed,
    )


def _eager(
    first: EngineChoice, settings: EngineSettings, model: Path, prompts: Sequence[TimedPrompt]
) -> tuple[str, StreamSpeed | None]:
    """What was timed and its speed, or else why it could not be."""
    try:
        device = torch_device(settings)
        precision = fastest_precision(device)
        choice = first.model_copy(
            update={"name": "torch", "device": device, "precision": precision}
        )
        require_room([Load(choice, settings, model, [None])])
        eager = PlainTransformers(model, None, settings, device, precision)
        speed = _speed(eager.alone, eager.in_batches, prompts)
    except Exception as error:  # The engines keep their figures.
        return f"eager generate could not run: {first_line(error)}", None
    return f"eager generate on {device} in {precision}", speed


def _choices(first: EngineChoice, settings: EngineSettings) -> Iterator[EngineChoice]:
    """All on the first one's device, but for what the settings rule out."""
    for name, precision in product(get_args(EngineName), get_args(Precision)):
        is_wanted = settings.name in ("auto", name) and settings.precision in ("auto", precision)
        if is_wanted and precision in engine_module(name).PRECISIONS[first.device]:
            yield first.model_copy(update={"name": name, "precision": precision})


def _row(
    choice: EngineChoice,
    settings: EngineSettings,
    model: Path,
    store: Store,
    prompts: Sequence[TimedPrompt],
) -> EngineRow:
    module = engine_module(choice.name)
    if obstacle := module.obstacle(choice, model, [None]):
        return EngineRow(outcome="unavailable", reason=obstacle)
    try:
        require_room([Load(choice, settings, model, [None])])
    except InputError as error:
        return EngineRow(outcome="unavailable", reason=str(error))
    try:
        agreement = check_engine(choice, settings, model, [None], store)
        with closing(open_engine(choice, settings, model, store)) as engine:
            ours = OurEngine(engine, None)
            speed = _speed(ours.alone, ours.together, prompts)
            engine.unload(None)
    except Exception as error:  # One engine's fault must not cost the others their figures.
        return EngineRow(outcome="failed", reason=first_line(error))
    return EngineRow(
        outcome="passed",
        agreement=agreement,
        speed=speed,
        weights_mb=module.weight_bytes(choice, model, [None]) / 1e6,
    )


def _speed(
    alone: Callable[[TimedPrompt], PromptTiming],
    together: Callable[[Sequence[TimedPrompt]], None],
    prompts: Sequence[TimedPrompt],
) -> StreamSpeed:
    """Each way is run once before it is timed, since a GPU compiles for every new shape."""
    alone(prompts[-1])
    starts, timings = zip(*((time.perf_counter(), alone(p)) for p in prompts[:_ALONE]), strict=True)
    together(prompts)
    started = time.perf_counter()
    together(prompts)
    batch_s = time.perf_counter() - started
    waits = (timing.first_token_at - start for start, timing in zip(starts, timings, strict=True))
    decoding_s = median(timing.finished_at - timing.first_token_at for timing in timings)
    return StreamSpeed(
        ttft_ms=1000 * median(waits),
        tokens_per_s=(_REPLY_TOKENS - 1) / decoding_s,
        batched_replies_per_s=len(prompts) / batch_s,
    )


def _random_prompts(model: Path, length: int) -> list[TimedPrompt]:
    tokens = np.random.default_rng(0).integers(
        vocabulary_size(model_config(model)), size=(_BATCH, length)
    )
    return [
        TimedPrompt(Prompt("question", "", ()), Job(tuple(row), _REPLY_TOKENS, frozenset()))
        for row in tokens.tolist()
    ]
