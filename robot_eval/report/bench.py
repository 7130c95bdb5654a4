"""A benchmark's figures, and their tables."""

from rich import box
from rich.console import Console
from rich.table import Column, Table

from robot_eval.core.answers import Frozen
from robot_eval.core.plans import EngineChoice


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
