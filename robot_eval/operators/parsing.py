"""Lines parsed as operators get them, with nothing dispatched."""

from collections.abc import Iterable, Iterator, Sequence
from queue import Queue
from threading import Event, Thread

from robot_eval.assistant.arm import Arm, Query
from robot_eval.commands.stops.stop import plain_stop
from robot_eval.core.answers import Answer, Dialog, Parse
from robot_eval.core.fleet_state import FleetState
from robot_eval.operators.intake import refusal_of

_BATCH = 64


def parse_lines(lines: Iterable[str], arm: Arm, state: FleetState | None = None) -> Iterator[Parse]:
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
            yield from map(_parse_of, _answers(batch, arm, Dialog(), state))
            batch = []
    yield from map(_parse_of, _answers(batch, arm, Dialog(), state))


def parse_dialog(
    lines: Iterable[str], arm: Arm, state: FleetState | None = None
) -> Iterator[Parse]:
    """The lines are one operator's turns."""
    dialog = Dialog()
    for line in lines:
        [answer] = _answers([line.strip()], arm, dialog, state)
        dialog = answer.dialog or dialog
        yield _parse_of(answer)


def _answers(
    texts: Sequence[str], arm: Arm, dialog: Dialog, state: FleetState | None
) -> list[Answer]:
    answers = {
        text: Answer(outcome="answered", parse=refusal)
        for text in texts
        if (refusal := refusal_of(text)) and not plain_stop(text, arm.prompter.site)
    }
    queries = [
        Query(text, answers_questions=False, is_scored=False, dialog=dialog, state=state)
        for text in dict.fromkeys(texts)
        if text not in answers
    ]
    answers |= {queries[index].text: answer for index, answer in arm.answer(queries, Event())}
    return [answers[text] for text in texts]


def _parse_of(answer: Answer) -> Parse:
    failed = Parse(status="clarify", message=f"The assistant failed ({answer.trace.error}).")
    return answer.parse or failed
