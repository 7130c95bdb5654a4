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
    site = arm.prompter.site
    stops = {text: stop for text in texts if (stop := plain_stop(text, site))}
    parses = {
        text: refusal for text in texts if text not in stops and (refusal := refusal_of(text))
    }
    parses |= {text: stop.parse(site) for text, stop in stops.items()}
    unread = (t for t in texts if t not in parses or (t in stops and stops[t].has_order))
    queries = [Query(text, answers_questions=False) for text in dict.fromkeys(unread)]
    for index, answer in arm.answer(queries, Event()):
        text = queries[index].text
        failed = Parse(status="clarify", message=f"The assistant failed ({answer.trace.error}).")
        parses[text] = answer.parse or parses.get(text, failed)
    return [parses[text] for text in texts]
