"""Whether the passages that an arm was shown hold what an item needs."""

from collections.abc import Sequence

from robot_eval.core.answers import Passage
from robot_eval.scoring.evidence import Evidence
from robot_eval.scoring.keywords import mentions
from robot_eval.scoring.models import Models
from robot_eval.scoring.premise import Premise
from robot_eval.scoring.score import UNLABELLED, Score, judged, verdict
from robot_eval.suite.items import Item
from robot_eval.text.sentences import quoted


def holds_answer(item: Item, passages: Sequence[Passage], models: Models) -> Score:
    if item.parse or item.unanswerable:
        return UNLABELLED
    if references := item.root_cause or item.answers:
        return _holds_reference(item.question, references[0], passages, models)
    if not item.expected:
        return UNLABELLED
    seen = "\n".join(map(str, passages))
    found = sum(mentions(seen, keyword) for keyword in item.expected)
    tally = f"The passages hold {found} of {len(item.expected)} keywords."
    return verdict(2 * found >= len(item.expected), tally)


def _holds_reference(
    question: str, reference: str, passages: Sequence[Passage], models: Models
) -> Score:
    excerpt = Evidence(passages, models.embedder, is_searched=False).excerpt(question, reference)
    premise = Premise.of(excerpt, question, reference)
    if premise.nearest is None:
        return Score(0.0, "No passage reached the prompt.")
    support = models.judge.support(question, reference, premise.text)
    # The reference is true, so passages that seem to deny it do at least speak of it.
    chance = support.follows + (0 if premise.unknown else support.contradicted)
    holds = "hold" if chance >= 0.5 else "do not hold"
    nearest = quoted(premise.nearest)
    return judged(chance, f"The passages {holds} {quoted(reference)}. Their nearest is {nearest}")
