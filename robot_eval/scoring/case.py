"""One answer to one item, with all that the measures may ask about it."""

from collections.abc import Mapping
from functools import cached_property

from robot_eval.core.answers import FAILED_OUTCOMES, FINDING, Answer, Parse, Passage
from robot_eval.scoring.commands import is_command, is_misrouted, parses, unasked_calls, was_parsed
from robot_eval.scoring.grader import Grader, graded
from robot_eval.scoring.grounds import IndexedDocuments
from robot_eval.scoring.judge import ReplyKind
from robot_eval.scoring.legibility import MAX_REPLY_CHARS, cleaned, is_foreign, is_garbled
from robot_eval.scoring.measure import Measure
from robot_eval.scoring.models import Models
from robot_eval.scoring.outcomes import Outcomes
from robot_eval.scoring.score import UNLABELLED, Score, why_failed
from robot_eval.suite.items import Item
from robot_eval.text.tokens import keys


class Case:
    def __init__(
        self,
        item: Item,
        answer: Answer,
        *,
        grounds: IndexedDocuments,
        models: Models,
        measures: Mapping[str, Measure],
        graders: Mapping[str, Grader],
        outcomes: Outcomes,
    ) -> None:
        self.item = item
        self.answer = answer
        self.reply = cleaned(answer.response)
        self.grounds = grounds
        self.models = models
        self.outcomes = outcomes
        # Those that have been asked for so far.
        self.scores: dict[str, Score] = {}
        self._measures = measures
        self._graders = graders

    def score(self, name: str) -> Score:
        if name not in self.scores:
            self.scores[name] = self._score(name, self._measures[name])
        return self.scores[name]

    def match(self, given: Parse) -> Score:
        """Whether a parse means what the item's label does."""
        return self.outcomes.match(parses(self.item, self.answer)[0], given, self.item.state)

    @cached_property
    def unasked_calls(self) -> str | None:
        return unasked_calls(self.item, self.answer, self.match)

    @property
    def is_order(self) -> bool:
        """The reply is then a read-back, which code wrote."""
        return bool(self.item.parse) or (is_command(self.item) and was_parsed(self.answer))

    @property
    def is_cut(self) -> bool:
        return len(self.answer.response.strip()) > MAX_REPLY_CHARS

    @cached_property
    def is_foreign(self) -> bool:
        return is_foreign(self.reply)

    @cached_property
    def kind(self) -> ReplyKind:
        return self.models.judge.kind(self.item.question, self.reply)

    @property
    def passages(self) -> list[Passage] | None:
        """What the arm was shown for a question, or None if it retrieves nothing."""
        calls = [call for call in self.answer.trace.calls if call.task == "question"]
        if not any(call.passages or call.dropped_passages for call in calls):
            return None
        return [p for call in calls for p in call.passages if p.source != FINDING]

    @cached_property
    def no_reply(self) -> str | None:
        """Why there is nothing to read."""
        if self.answer.outcome in FAILED_OUTCOMES:
            return why_failed(self.answer)
        if is_misrouted(self.item, self.answer):
            return "The question was taken for an order."
        if not self.is_order and is_garbled(self.reply):
            return "The reply is not text." if self.reply else "The reply is empty."
        return None

    @cached_property
    def malformed(self) -> str | None:
        """Why a reply is no answer, whatever it holds."""
        if self.is_order:
            return None
        if self.is_cut:
            return f"It runs past {MAX_REPLY_CHARS:,} characters, so any answer is buried."
        if self.reply.endswith("?") and keys(self.reply) == keys(self.item.question):
            return "It only repeats the question."
        if self.grounds.copies.is_dump(self.reply):
            return "It copies passages without picking out the answer."
        return None

    def no_answer(self) -> Score | None:
        """The score of a reply that cannot be right, since it declines or is malformed."""
        if self.malformed:
            return Score(0.0, self.malformed)
        abstained = self.score("abstained")
        return Score(0.0, abstained.explanation) if abstained.value else None

    def _score(self, name: str, measure: Measure) -> Score:
        if not measure.applies_to(self.item):
            return UNLABELLED
        if self.no_reply and measure.without_reply != "scored":
            return Score(0.0 if measure.without_reply == "zero" else None, self.no_reply)
        is_graded = name in self._graders and not (self.is_order or self.malformed)
        if is_graded and measure.rubric and (rubric := measure.rubric(self)):
            return graded(self.item.question, self.reply, rubric, self._graders[name])
        return measure.score(self)
