"""A comparison and an ablation, for a terminal."""

from rich import box
from rich.console import Console
from rich.table import Column, Table

from robot_eval.analysis.ablation import Ablation
from robot_eval.analysis.comparison import Comparison
from robot_eval.report.text import printable
from robot_eval.stats.wording import signed, span


def print_comparison(comparison: Comparison) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(printable(f"A is {comparison.a}, and B is {comparison.b}."), soft_wrap=True)
    figures = ("items", "A", "B", "B - A", "95% interval", "Holm's p")
    table = Table("", *(Column(name, justify="right") for name in figures), box=box.HORIZONTALS)
    for name, one in comparison.metrics.items():
        if one.items:
            means = f"{one.a:.0%}", f"{one.b:.0%}"
            p = "too few" if one.note else f"{one.p_holm:.2g}"
            cells = printable(name), str(one.items), *means, signed(one), span(one), p
            table.add_row(*cells, style="bold" if one.is_clear else None)
    console.print(table)
    clear = {"better": comparison.better, "worse": comparison.worse}
    lines = [f"B is clearly {how} on {', '.join(names)}." for how, names in clear.items() if names]
    lines += comparison.notes
    if comparison.changed_items is not None:
        lines.append(f"Replies differ on {comparison.changed_items} items.")
    if comparison.drift:
        lines.append(comparison.drift.text)
    console.print(printable("\n".join(lines)), soft_wrap=True)


def print_ablation(ablation: Ablation) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    figures = (Column(name, justify="right") for name in ("effect", "95% interval", "Holm's p"))
    table = Table("factor", f"{ablation.measure} by level", *figures, box=box.HORIZONTALS)
    for effect in ablation.effects:
        if (change := effect.change).items:
            levels = [f"{name}: {m.mean:.0%}" for name, m in effect.levels.items() if m.items]
            cells = effect.factor, "\n".join(levels), signed(change), span(change)
            table.add_row(*map(printable, cells), f"{change.p_holm:.2g}", end_section=True)
    console.print(table)
    console.print(printable("\n".join([*ablation.notes, ablation.text])), soft_wrap=True)
