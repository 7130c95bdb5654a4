"""Utterances parsed as operators get them, with nothing dispatched."""

from collections.abc import Iterable, Iterator, Sequence
from queue import Queue
from threading import Event, Thread

from robot_eval.assistant.arm import Arm, Query
from robot_eval.commands.stops import plain_stop
from robot_eval.core.answers import Parse
from robot_eval.operators.intake import refusal_of

_BATCH = 64


def parse_lines(lines: Iterable[str], arm: Arm) -> Iterator[Parse]:
    """One parse per line, in order. Lines that are already there share a batch."""
    arrived: Queue[str | None] = Queue(_BATCH)

    def read() -> None:
        try:
            for line in lines:
                arrived.put(line.strip())
        finally:
            arrived.put(None)

    Thread(target=read, daemon=True).start()
    batch: list[str] = []
    for text in iter(arrived.get, None):
        batch.append(text)
        if arrived.empty() or len(batch) == _BATCH:
            yield from _parse(batch, arm)
            batch = []
    yield from _parse(batch, arm)


def _parse(texts: Sequence[str], arm: Arm) -> list[Parse]:
    parses = {text: refusal_of(text) or plain_stop(text, arm.prompter.site) for text in texts}
    by_rule = {text: parse for text, parse in parses.items() if parse}
    queries = [Query(text, answers_questions=False) for text in parses if text not in by_rule]
    by_model = {
        queries[index].text: answer.parse
        or Parse(status="clarify", message=f"The assistant failed ({answer.trace.error}).")
        for index, answer in arm.answer(queries, Event())
    }
    return [by_rule.get(text) or by_model[text] for text in texts]
