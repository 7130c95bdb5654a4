"""A run's stored answers, given again in the place of its arms."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from threading import Event

from robot_eval.assistant.prompter import Query
from robot_eval.calls.budget import Budget
from robot_eval.core import topics
from robot_eval.core.answers import Answer
from robot_eval.core.arm_settings import BudgetLimits
from robot_eval.core.errors import InputError
from robot_eval.core.hashes import hash_of
from robot_eval.core.records import Request, Row
from robot_eval.storage.folder import RunFolder
from robot_eval.storage.journal import read_journal


class ReplayedArm:
    def __init__(self) -> None:
        self.answers: dict[str, Answer] = {}

    def answer(self, queries: Sequence[Query], interrupt: Event) -> Iterator[tuple[int, Answer]]:
        for index, query in enumerate(queries):
            if not interrupt.is_set():
                yield index, self.answers[_asked(query)]


class Replay:
    def __init__(self, source: RunFolder, asked: Iterable[Request]) -> None:
        """`asked` are the requests of the source's schedule."""
        self._source = source
        self.budget = Budget("run_limits", BudgetLimits())
        self._arms: dict[str, ReplayedArm] = defaultdict(ReplayedArm)
        requests = {request.key: request for request in asked}
        for entry in read_journal(source.journal, topics.RESULTS):
            row = Row.model_validate_json(entry.data)
            self._arms[row.arm].answers[_asked(requests[row.key])] = _as_stored(row)

    def open(self, name: str) -> ReplayedArm:
        return self._arms[name]

    def close(self, name: str) -> None:
        """Nothing is loaded for one arm alone."""

    def refuse_misses(self, requests: Sequence[Request]) -> None:
        if missed := [r for r in requests if _asked(r) not in self._arms[r.arm].answers]:
            first = missed[0]
            raise InputError(
                f"{self._source.path} has no reply for {len(missed)} of {len(requests)} draws, "
                f"such as draw {first.draw} of item {first.item!r} by {first.arm}. "
                "Ask what that run asked, or leave out replay."
            )


def _asked(asked: Query | Request) -> str:
    """A hash of all that an arm is told. An item's id and labels may change without a miss."""
    state = asked.state and asked.state.model_dump(mode="json")
    return hash_of(asked.text, asked.seed, asked.documents, asked.draw, asked.history, state)


def _as_stored(row: Row) -> Answer:
    calls = tuple(call.as_stored() for call in row.trace.calls)
    fields = {name: getattr(row, name) for name in Answer.model_fields}
    return Answer(**fields | {"trace": row.trace.model_copy(update={"calls": calls})})
