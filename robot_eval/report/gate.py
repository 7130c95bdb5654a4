"""A gate's result, for a terminal and for a pull request."""

from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path
from textwrap import shorten

from robot_eval.analysis.gate import Gate
from robot_eval.report.markdown import escaped
from robot_eval.report.output import write_chosen
from robot_eval.report.text import printable
from robot_eval.stats.wording import counted, listed

_MOST_QUESTIONS = 20
_QUESTION_CHARS = 100
# GitHub takes 65,536 characters in a comment.
_MOST_IDS = 200
_SIGNS = {"pass": "✓", "fail": "✕", "inconclusive": "?", "incomplete": "!"}


def gate_text(gate: Gate) -> str:
    lines = [f"{check.result:13} {check.text}" for check in gate.checks]
    ending = [*gate_notes(gate), *broken_lines(gate), f"{gate.arm}: {gate.result.upper()}"]
    return printable("\n".join([*lines, *ending]))


def gate_notes(gate: Gate, most: int | None = _MOST_IDS) -> list[str]:
    return [*gate.notes, *(gate.overlap.sentences(most) if gate.overlap else ())]


def broken_lines(gate: Gate) -> list[str]:
    """Every item that went from right to wrong, the first with their questions."""
    if gate.broke is None:
        return []
    lines = [_moves(gate), *(f"  {name}: {question}" for name, question in _first(gate.broke))]
    rest = list(gate.broke)[_MOST_QUESTIONS:]
    return lines + [f"  and {listed(rest, None)}"] * bool(rest)


def write_gate_markdown(gate: Gate, path: Path) -> None:
    write_chosen(path, _markdown(gate))


def _markdown(gate: Gate) -> Iterator[str]:
    yield f"### robot_eval gate: {escaped(gate.arm)}, {gate.result.upper()}\n"
    yield "| result | check |\n| --- | --- |"
    for check in sorted(gate.checks, key=lambda check: check.result == "pass"):
        result = check.result if check.result == "pass" else f"**{check.result}**"
        yield f"| {_SIGNS[check.result]} {result} | {escaped(check.text)} |"
    if gate.broke is not None:
        yield f"\n{_moves(gate)}\n"
        for name, question in _first(gate.broke):
            yield f"- **{escaped(name)}**: {escaped(question)}"
        if rest := list(gate.broke)[_MOST_QUESTIONS:]:
            yield f"- and {escaped(listed(rest, _MOST_IDS))}"
    for note in gate_notes(gate):
        yield f"\n{escaped(note)}"


def _moves(gate: Gate) -> str:
    fixed = f"{counted(len(gate.fixed or ()), 'item')} went from wrong to right"
    if not gate.broke:
        return f"{fixed}, and none from right to wrong."
    return f"{fixed}, and {len(gate.broke):,} from right to wrong:"


def _first(questions: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    for name, question in islice(questions.items(), _MOST_QUESTIONS):
        yield name, shorten(question, _QUESTION_CHARS, placeholder="...")
