"""Speed on a suite's prompts: one stream at a time, and all together."""

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from statistics import median
from threading import Event
from typing import NamedTuple, get_args

from robot_eval.assistant.arm import Arm
from robot_eval.assistant.host import ArmHost
from robot_eval.assistant.plan import plan_arms, prepare_plans
from robot_eval.assistant.prompter import Query, TooLongError
from robot_eval.bench.bandwidth import read_bandwidth
from robot_eval.bench.generators import (
    OurEngine,
    PlainTransformers,
    PromptTiming,
    Server,
    TimedPrompt,
)
from robot_eval.core.arm_settings import EngineName, Precision
from robot_eval.core.errors import InputError
from robot_eval.core.plans import LocalPlan
from robot_eval.core.settings import Settings
from robot_eval.core.validation import validated
from robot_eval.devices.host import describe_hardware
from robot_eval.engines.endpoint.key import check_one_server
from robot_eval.engines.local import LocalModel
from robot_eval.engines.registry import engine_module
from robot_eval.engines.selection import candidates, open_engine
from robot_eval.engines.store import Store
from robot_eval.engines.torch_models import fastest_precision, torch_device
from robot_eval.fleet.schedule import shuffled
from robot_eval.knowledge.library import collect
from robot_eval.report.bench import BenchResult, StreamResult
from robot_eval.report.progress import Progress
from robot_eval.suite.loading import load_suite

Batcher = Callable[[Sequence[TimedPrompt]], None]


class _Generator(NamedTuple):
    alone: Callable[[TimedPrompt], PromptTiming]
    # Read once per token. None where that is not so, or not known.
    weight_bytes: int | None = None


def bench(
    settings: Settings,
    progress: Progress,
    *,
    endpoints: Sequence[str],
    streams: int,
    whole_suite: bool,
) -> BenchResult:
    """Times the arms that have the adapter on, or the base arm if it is the only one."""
    served = {f"endpoint{n}": {"endpoint": {"url": url}} for n, url in enumerate(endpoints)}
    check_one_server(validated(Settings, {"own_arms": served}, "--endpoint"))
    items = shuffled(load_suite(settings.suite), settings.seed)
    store = Store(settings.cache)
    # The peers have no grammar, so ours gets none either.
    settings = settings.model_copy(update={"constrain_orders": False})
    plans = prepare_plans(settings, plan_arms(settings, store), store)
    local = {name: its.model for name, its in plans.items() if isinstance(its.model, LocalPlan)}
    if not local:
        raise InputError("No arm runs on this machine. Give a server to time as --endpoint.")
    plan = max(local.values(), key=lambda model: model.adapter is not None)
    names, adapter = [name for name in local if local[name] == plan], plan.adapter
    host = ArmHost(settings, plans, collect(settings.documents, store))
    progress.say("Finding each reply's length, and loading the models.")
    queries = [Query(item.question) for item in (items if whole_suite else items[:streams])]
    workloads = [at_natural_lengths(host.open(name), queries) for name in names]
    for name in names:
        host.close(name)

    device = torch_device(settings.engine)
    precisions: list[Precision] = ["fp32", fastest_precision(device)]
    plain = {
        f"transformers + peft {precision}": PlainTransformers(
            plan.model, adapter, settings.engine, device, precision
        )
        for precision in dict.fromkeys(precisions)
    }
    generators, batchers = _our_engines(settings, plan, store)
    generators |= {name: _Generator(loop.alone, loop.weight_bytes) for name, loop in plain.items()}
    generators |= {url: _Generator(Server(url, settings.model).alone) for url in endpoints}

    bandwidth = read_bandwidth(device)
    lone = [prompt for prompts in workloads for prompt in prompts[:streams]]
    one_stream = _time_alone(generators, lone, bandwidth, progress)
    best = max(plain, key=lambda name: one_stream[name].tokens_per_s)
    batchers |= {f"{best}, batched": plain[best].in_batches, best: plain[best].one_by_one}
    return BenchResult(
        model=settings.model,
        hardware=describe_hardware(),
        engine=plan.engine,
        bandwidth_gb_per_s=bandwidth / 1e9,
        baseline=best,
        stream_prompts=len(lone),
        one_stream=one_stream,
        suite_prompts=sum(map(len, workloads)) if whole_suite else 0,
        suite_seconds=_time_together(batchers, workloads, progress) if whole_suite else {},
    )


def at_natural_lengths(arm: Arm, queries: Sequence[Query]) -> list[TimedPrompt]:
    """Fixes each reply at the length that the arm gives it, so that all do the same work."""
    model = arm.prompter.model
    assert isinstance(model, LocalModel)
    try:
        prompts = [prompt for query in queries for prompt in arm.first_prompts(query)]
    except TooLongError as error:
        raise InputError(str(error)) from error
    jobs = [model.job(replace(prompt, temperature=0)) for prompt in prompts]
    replies = dict(model.engine.generate(model.adapter, jobs, Event()))
    lengths = (max(2, len(replies[index].tokens)) for index in range(len(jobs)))
    return [
        TimedPrompt(prompt, replace(job, max_tokens=length, stop_tokens=frozenset()))
        for prompt, job, length in zip(prompts, jobs, lengths, strict=True)
    ]


def _our_engines(
    settings: Settings, plan: LocalPlan, store: Store
) -> tuple[dict[str, _Generator], dict[str, Batcher]]:
    """The engine that a run would use, then the others. Without look-ahead, a token is a pass."""
    choice, adapter = plan.engine, plan.adapter
    label = f"{choice.name} {choice.precision}"
    ours = OurEngine(open_engine(choice, settings.engine, plan.model, store), adapter)
    generators = {label: _Generator(ours.alone)}
    if engine_module(choice.name).LOOKS_AHEAD:
        stepwise = settings.engine.model_copy(update={"look_ahead": False})
        generators[f"{label}, no look-ahead"] = _Generator(
            OurEngine(open_engine(choice, stepwise, plan.model, store), adapter).alone,
            engine_module(choice.name).weight_bytes(choice, plan.model, [adapter]),
        )
    batchers: dict[str, Batcher] = {label: ours.together}
    for name in get_args(EngineName):
        given = {"name": name, "device": choice.device, "precision": "auto"}
        options = settings.engine.model_copy(update=given)
        if name != choice.name:
            # Not every engine runs every model.
            with suppress(InputError):
                other = next(candidates(options, plan.model, [adapter]))
                theirs = OurEngine(open_engine(other, options, plan.model, store), adapter)
                generators[f"{name} {other.precision}"] = _Generator(theirs.alone)
                batchers[f"{name} {other.precision}"] = theirs.together
    return generators, batchers


def _time_alone(
    generators: Mapping[str, _Generator],
    prompts: Sequence[TimedPrompt],
    bandwidth: float,
    progress: Progress,
) -> dict[str, StreamResult]:
    """Takes turns prompt by prompt, so that a noisy minute is shared by all."""
    for generator in generators.values():
        generator.alone(prompts[-1])
    timings: dict[str, list[tuple[float, float]]] = {name: [] for name in generators}
    for number, prompt in enumerate(prompts, start=1):
        for name, generator in generators.items():
            started = time.perf_counter()
            timing = generator.alone(prompt)
            timings[name].append(
                (timing.first_token_at - started, timing.finished_at - timing.first_token_at)
            )
        progress.show("One stream", number, len(prompts))

    decoded = sum(prompt.job.max_tokens - 1 for prompt in prompts)
    results = {}
    for name, generator in generators.items():
        waits, decodes = zip(*timings[name], strict=True)
        rate = decoded / sum(decodes)
        results[name] = StreamResult(
            ttft_ms=1000 * median(waits),
            tokens_per_s=rate,
            answer_ms=1000 * (sum(waits) + sum(decodes)) / len(prompts),
            bandwidth_share=generator.weight_bytes and rate * generator.weight_bytes / bandwidth,
        )
    return results


def _time_together(
    batchers: Mapping[str, Batcher], workloads: Sequence[Sequence[TimedPrompt]], progress: Progress
) -> dict[str, float]:
    seconds = dict.fromkeys(batchers, 0.0)
    turns = [(prompts, name) for prompts in workloads for name in batchers]
    for number, (prompts, name) in enumerate(turns, start=1):
        started = time.perf_counter()
        batchers[name](prompts)
        seconds[name] += time.perf_counter() - started
        progress.show("Whole suite", number, len(turns))
    return seconds
