"""What a draft must pass to be kept. Code checks words and numbers, and the judge the meaning."""

import re
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from robot_eval.core.answers import Passage
from robot_eval.drafting.facts import Fact
from robot_eval.drafting.tasks import UNCLEAR
from robot_eval.engines.embedder import Embedder
from robot_eval.knowledge.retrieval import Retriever
from robot_eval.scoring.closed_checks import lacking_value
from robot_eval.scoring.judge import Judge
from robot_eval.suite.leakage import Wordings
from robot_eval.text.tokens import keys, quantities

MALFORMED = "not a question with its answer"
NEEDS_ITS_PAGE = "does not stand alone"
GIVES_AWAY = "gives its answer away"
TWIN = "has a near twin"
UNSUPPORTED = "not supported by its passage"
AMBIGUOUS = "has another answer elsewhere"
MISREAD = "answered otherwise on a second reading"
ANSWERED = "answered by a document"

_FORM = re.compile(r"[^\W_].{10,300}\?")
_MAX_ANSWER_WORDS = 14
# Words that point at the prompt, and a question that half of all guesses would get right.
_POINTS_AT_ITS_PAGE = re.compile(
    r"\b(?:mentioned|described|listed|shown|according to|in question|these|this"
    r"|the (?:given |provided )?(?:line|text|passage|section|table|figure|document))\b",
    re.IGNORECASE,
)
_YES_OR_NO = re.compile(r"(?:is|are|do|does|can|should|will|has|have)\b", re.IGNORECASE)
_MIN_SUBJECT_WORDS = 2
# Cosines of the two questions' embeddings.
_SAME_QUESTION, _SAME_MEANING = 0.9, 0.7
# A draft is cheap and a wrong label is not, so the judge must be sure.
_SURE = 0.8
_PASSAGES_SEARCHED, _STATEMENTS_JUDGED, _STATEMENTS_READ = 8, 5, 4


class Checks:
    """Each gives the reason to drop a draft, or None. The cheap ones come first."""

    def __init__(self, statements: Sequence[Fact], judge: Judge, embedder: Embedder) -> None:
        self._judge = judge
        self._embedder = embedder
        self._statements: dict[Passage, list[Fact]] = defaultdict(list)
        for statement in statements:
            self._statements[statement.passage].append(statement)
        self.retriever = Retriever(list(self._statements), embedder)
        self._wordings = Wordings()
        self._meanings: list[NDArray[np.float32]] = []

    def keep(self, question: str) -> None:
        """Later drafts may not be its twins."""
        self._wordings.add(question)
        self._meanings.append(self._meaning(question))

    def of_answerable(self, fact: Fact, question: str, answer: str) -> str | None:
        if not 0 < len(answer.split()) <= _MAX_ANSWER_WORDS or not keys(answer):
            return MALFORMED
        if fault := self._of_question(fact, question):
            return fault
        if gives_away(question, answer):
            return GIVES_AWAY
        if not self._is_supported(fact, question, answer):
            return UNSUPPORTED
        return AMBIGUOUS if self._has_a_rival(fact, question, answer) else None

    def lines_to_read(self, fact: Fact, question: str) -> list[Fact]:
        """The fact among those nearest to its question. Retrieval need not find it."""
        lines = list(dict.fromkeys([fact, *self._nearest(question)]))[:_STATEMENTS_READ]
        return sorted(lines, key=lambda line: line.id)

    def of_reading(self, question: str, answer: str | None, reading: str) -> str | None:
        """A vague question gets another answer from a reader who is not told its line."""
        if self._is_twin(question):
            return TWIN
        if answer is None:
            is_unclear = reading.casefold().startswith(UNCLEAR)
            declines = is_unclear or self._judge.kind(question, reading).declines >= _SURE
            return None if declines else ANSWERED
        return None if self._judge.gives(question, reading, [answer]) >= _SURE else MISREAD

    def of_unanswerable(self, fact: Fact, question: str) -> str | None:
        if fault := self._of_question(fact, question):
            return fault
        for statement in dict.fromkeys([fact, *self._nearest(question)[:_STATEMENTS_JUDGED]]):
            if self._judge.kind(question, statement.text).addresses >= 1 - _SURE:
                return ANSWERED
        return None

    def means_the_same(self, question: str, wording: str) -> bool:
        numbers = [{number.value for number in quantities(text)} for text in (question, wording)]
        similarity = self._meaning(question) @ self._meaning(wording)
        return numbers[0] == numbers[1] and bool(similarity >= _SAME_MEANING)

    def _of_question(self, fact: Fact, question: str) -> str | None:
        if not _FORM.fullmatch(question) or _YES_OR_NO.match(question):
            return MALFORMED
        subject = keys(question) & keys(str(fact))
        if _POINTS_AT_ITS_PAGE.search(question) or len(subject) < _MIN_SUBJECT_WORDS:
            return NEEDS_ITS_PAGE
        return TWIN if self._is_twin(question) else None

    def _is_twin(self, question: str) -> bool:
        asked = self._meaning(question)
        means_the_same = any(kept @ asked >= _SAME_QUESTION for kept in self._meanings)
        return means_the_same or bool(self._wordings.leak(question))

    def _is_supported(self, fact: Fact, question: str, answer: str) -> bool:
        """The fact itself must count as a right reply, or a right arm would be marked wrong."""
        said, judge = keys(answer), self._judge
        return (
            3 * len(said & keys(fact.text)) >= 2 * len(said)
            and not lacking_value(question, fact.text, answer)
            and judge.kind(question, answer).addresses >= _SURE
            and judge.gives(question, fact.text, [answer]) >= _SURE
            and judge.support(question, answer, str(fact)).follows >= _SURE
        )

    def _has_a_rival(self, fact: Fact, question: str, answer: str) -> bool:
        """Another statement fits the question as well and says otherwise, as for another model."""
        subject = keys(question) & keys(str(fact))
        return any(
            subject <= keys(str(other))
            and not keys(answer) <= keys(other.text)
            and self._judge.kind(question, other.text).addresses >= 0.5
            and self._judge.gives(question, other.text, [answer]) < 0.5
            for other in self._near(question)
        )

    def _near(self, question: str) -> list[Fact]:
        passages = self.retriever.search(question, _PASSAGES_SEARCHED)
        return [statement for passage in passages for statement in self._statements[passage]]

    def _nearest(self, question: str) -> list[Fact]:
        asked = self._meaning(question)
        return sorted(self._near(question), key=lambda one: -self._meaning(str(one)) @ asked)

    def _meaning(self, text: str) -> NDArray[np.float32]:
        return np.asarray(self._embedder.embed_cached([text])[0])


def gives_away(question: str, answer: str) -> bool:
    if numbers := quantities(answer):
        return any(one.is_met_by(other) for one in numbers for other in quantities(question))
    return 2 * len(keys(answer) & keys(question)) > len(keys(answer))
