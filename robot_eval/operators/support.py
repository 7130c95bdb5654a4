"""Keeps from operators any answer that the judge finds unsupported."""

from robot_eval.core.answers import Answer
from robot_eval.core.settings import Settings
from robot_eval.engines.store import Store
from robot_eval.knowledge.library import Library
from robot_eval.scoring.scorer import Scorer
from robot_eval.suite.items import Item
from robot_eval.text.sentences import sentences


class SupportCheck:
    def __init__(self, settings: Settings, library: Library) -> None:
        store = Store(settings.cache)
        self._scorer = Scorer(settings, store, library=library, measures=["hallucinated"])
        self._streamed: dict[str, str] = {}

    def checked(self, question: str, answer: Answer) -> Answer:
        self._streamed.pop(question, None)
        if answer.kind in ("manual", None) and self._is_unsupported(question, answer):
            return answer.model_copy(update={"is_unsupported": True})
        return answer

    def newly_supported(self, question: str, so_far: str) -> str | None:
        """The whole sentences of an answer that is still coming, each time that one is added."""
        start = " ".join(sentences(so_far)[:-1])
        if start == self._streamed.get(question, ""):
            return None
        self._streamed[question] = start
        is_held = self._is_unsupported(question, Answer(outcome="answered", response=start))
        return None if is_held else start

    def _is_unsupported(self, question: str, answer: Answer) -> bool:
        item = Item.model_validate({"question": question})
        return self._scorer.score(item, answer).scores["hallucinated"] == 1
