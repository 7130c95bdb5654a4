"""The work that a journal already holds, which a resumed run must not do again."""

from collections.abc import Collection, Iterator
from typing import TypeVar

from robot_eval.calls.budget import Usage
from robot_eval.core import topics
from robot_eval.core.answers import Answer
from robot_eval.core.records import DrawKey, Record, Response, Row, Timing
from robot_eval.storage.draws import DrawSet
from robot_eval.storage.folder import RunFolder
from robot_eval.storage.journal import read_journal

RecordT = TypeVar("RecordT", bound=Record)


def journalled(folder: RunFolder, topic: str, kind: type[RecordT]) -> Iterator[RecordT]:
    return (kind.model_validate_json(entry.data) for entry in read_journal(folder.journal, topic))


class Done:
    def __init__(self, folder: RunFolder, *, answers_of: Collection[DrawKey] = ()) -> None:
        settings, items = folder.manifest().config, folder.items()
        self.rows, self.responses = DrawSet(settings, items), DrawSet(settings, items)
        self.answers: dict[DrawKey, Answer] = {}
        for row in journalled(folder, topics.RESULTS, Row):
            self.rows.add(row.key)
            if row.key in answers_of:
                self.answers[row.key] = row
        self.unscored: list[Response] = []
        for response in journalled(folder, topics.RESPONSES, Response):
            is_new = response.purpose == "quality" and self.responses.add(response.key)
            if is_new and response.key not in self.rows:
                self.unscored.append(response)
        self.timings = {(t.key, t.robot) for t in journalled(folder, topics.TIMINGS, Timing)}


def spent(folder: RunFolder) -> tuple[Usage, float]:
    """What counts against `run_limits`, and the seconds of it."""
    usage, seconds = Usage(), 0.0
    for response in journalled(folder, topics.RESPONSES, Response):
        seconds = max(seconds, response.run_seconds)
        for call in response.answer.trace.calls:
            if not call.stored:
                usage = usage.plus(Usage(1 + len(call.retries), call.tokens, call.cost))
    return usage, seconds
