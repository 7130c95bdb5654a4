"""A benchmark's figures, and their tables."""

from typing import Literal

from rich import box
from rich.console import Console
from rich.table import Column, Table

from robot_eval.core.answers import Frozen
from robot_eval.core.plans import Agreement, EngineChoice


class StreamResult(Frozen):
    ttft_ms: float
    tokens_per_s: float
    answer_ms: float
    bandwidth_share: float | None


class BenchResult(Frozen):
    model: str
    hardware: dict[str, str | int | None]
    engine: EngineChoice
    bandwidth_gb_per_s: float
    # The plain loop at its best precision, which the ratios refer to.
    baseline: str
    stream_prompts: int
    one_stream: dict[str, StreamResult]
    suite_prompts: int
    suite_seconds: dict[str, float]


class StreamSpeed(Frozen):
    ttft_ms: float
    tokens_per_s: float
    batched_replies_per_s: float


class EngineRow(Frozen):
    outcome: Literal["passed", "failed", "unavailable"]
    reason: str = ""
    agreement: Agreement | None = None
    speed: StreamSpeed | None = None
    weights_mb: float | None = None


class EnginesResult(Frozen):
    model: str
    has_random_weights: bool
    device: str
    hardware: dict[str, str | int | None]
    prompt_tokens: int
    engines: dict[str, EngineRow]
    baseline: str
    baseline_speed: StreamSpeed | None


def print_engines(result: EnginesResult) -> None:
    eager = result.baseline_speed

    def figures(speed: StreamSpeed) -> list[str]:
        return [
            f"{speed.ttft_ms:.0f} ms",
            f"{speed.tokens_per_s:.1f}",
            f"{speed.tokens_per_s / eager.tokens_per_s:.1f}x" if eager else "",
            f"{speed.batched_replies_per_s / eager.batched_replies_per_s:.1f}x" if eager else "",
        ]

    console = Console(markup=False, emoji=False, highlight=False)
    weights = "Random weights in the shape of " * result.has_random_weights
    ratios = "The ratios are to" if eager else "There are no ratios, since"
    console.print(
        f"{weights}{result.model} on {result.device}, with prompts of {result.prompt_tokens} "
        f"tokens. {ratios} {result.baseline.rstrip('.')}."
    )
    table = _table("engine", "first token", "tokens/s", "ratio", "batched", "weights", "divergence")
    for name, row in result.engines.items():
        if row.speed and row.agreement:
            sizes = f"{row.weights_mb:,.0f} MB", f"{row.agreement.divergence:.4f}"
            table.add_row(name, *figures(row.speed), *sizes)
    if eager:
        table.add_row("eager", *figures(eager))
    console.print(table)
    for name, row in result.engines.items():
        if row.reason:
            console.print(f"{name}, {row.outcome}: {row.reason}")


def print_bench(result: BenchResult) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(
        f"{result.model} on {result.engine.device}, {result.engine.threads} threads. "
        f"Memory reads at {result.bandwidth_gb_per_s:.0f} GB/s."
    )
    table = _table(
        f"one stream, {result.stream_prompts} prompts",
        *("first token", "answer", "tokens/s", "ratio", "of bandwidth"),
    )
    for name, stream in result.one_stream.items():
        table.add_row(
            name,
            f"{stream.ttft_ms:.0f} ms",
            f"{stream.answer_ms:.0f} ms",
            f"{stream.tokens_per_s:.1f}",
            f"{stream.tokens_per_s / result.one_stream[result.baseline].tokens_per_s:.1f}x",
            f"{stream.bandwidth_share:.0%}" if stream.bandwidth_share else "",
        )
    console.print(table)
    if result.suite_seconds:
        table = _table(f"whole suite, {result.suite_prompts} prompts", "time", "ratio")
        for name, seconds in result.suite_seconds.items():
            ratio = result.suite_seconds[result.baseline] / seconds
            table.add_row(name, f"{seconds:.1f} s", f"{ratio:.1f}x")
        console.print(table)


def _table(title: str, *figures: str) -> Table:
    return Table(title, *(Column(name, justify="right") for name in figures), box=box.HORIZONTALS)
