"""What a run has done so far, and so which records are new to it."""

from collections.abc import Callable
from typing import Literal

from robot_eval.calls.budget import Usage
from robot_eval.core import topics
from robot_eval.core.records import DrawKey, Response, Row, Timing
from robot_eval.storage.draws import DrawSet
from robot_eval.storage.folder import RunFolder
from robot_eval.storage.journal import read_journal

Refusal = Literal["foreign", "duplicate", "late"]

_KINDS: dict[str, type[Response | Row | Timing]] = {
    topics.RESPONSES: Response,
    topics.RESULTS: Row,
    topics.TIMINGS: Timing,
}


class RunState:
    """The one rule for repeated records: of those about one draw, the first of each kind counts."""

    def __init__(
        self, folder: RunFolder, *, on_row: Callable[[Row], object] = lambda row: None
    ) -> None:
        """Starts from the journal, in one pass that gives each of its rows to `on_row`."""
        manifest, items = folder.manifest(), folder.items()
        self._measures = set(manifest.metrics)
        self.rows = DrawSet(manifest.config, items)
        self._responses = DrawSet(manifest.config, items)
        self._timed_out = DrawSet(manifest.config, items)
        self.timings: set[tuple[DrawKey, str]] = set()
        # The journal's responses that it has no row for.
        self.unscored: dict[DrawKey, Response] = {}
        for entry in read_journal(folder.journal, *_KINDS):
            record = _KINDS[entry.topic].model_validate_json(entry.data)
            if self.take(record):
                continue
            if isinstance(record, Row):
                self.unscored.pop(record.key, None)
                on_row(record)
            elif isinstance(record, Response) and self._awaits_its_row(record):
                self.unscored[record.key] = record

    def take(self, record: Response | Row | Timing) -> Refusal | None:
        """Notes a record that is new. Of any other, says why it is to be ignored."""
        if not self.rows.could_hold(record.key):
            return "foreign"
        if isinstance(record, Response):
            return self._take_response(record) if record.purpose == "quality" else None
        if isinstance(record, Row):
            if not self._measures >= record.scores.keys():
                return "foreign"
            return None if self.rows.add(record.key) else "duplicate"
        if (record.key, record.robot) in self.timings:
            return "duplicate"
        self.timings.add((record.key, record.robot))
        return None

    def _awaits_its_row(self, response: Response) -> bool:
        return response.purpose == "quality" and response.key not in self.rows

    def _take_response(self, response: Response) -> Refusal | None:
        if not self._responses.add(response.key):
            return "late" if response.key in self._timed_out else "duplicate"
        if response.answer.outcome == "timeout":
            self._timed_out.add(response.key)
        return None


def spent(folder: RunFolder) -> tuple[Usage, float]:
    """What counts against `run_limits`, and the seconds of it."""
    usage, seconds = Usage(), 0.0
    for entry in read_journal(folder.journal, topics.RESPONSES):
        response = Response.model_validate_json(entry.data)
        seconds = max(seconds, response.run_seconds)
        for call in response.answer.trace.calls:
            if not call.stored:
                usage = usage.plus(Usage(1 + len(call.retries), call.tokens, call.cost))
    return usage, seconds
