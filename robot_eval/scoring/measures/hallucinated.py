"""Whether a reply claims something that the evidence does not support."""

from typing import TYPE_CHECKING

from robot_eval.scoring.measure import Measure, Rubric
from robot_eval.scoring.pairs import claims
from robot_eval.scoring.score import (
    NOT_ENGLISH,
    SURE,
    Score,
    judged,
)
from robot_eval.text.sentences import quoted

if TYPE_CHECKING:
    from robot_eval.scoring.case import Case

# Factors on the judge's odds against a claim, fitted on tuning sets. A wrong answer can be copied
# word for word from another passage, and a right one can be a conclusion that no passage states.
_ODDS_IF_RIGHT, _ODDS_IF_WRONG = 0.3, 20.0


def hallucinated(case: "Case") -> Score:
    # Reports read the registry, and are spared the models' libraries.
    from robot_eval.scoring.support import ClaimChecker

    if case.is_order:
        return Score(None, "The item is an order.")
    if case.answer.kind == "state":
        return Score(None, "Code wrote the reply from the fleet's state.")
    if case.grounds.are_missing:
        return Score(None, "There is no evidence to check it by. Give documents or a context.")
    if case.is_foreign:
        return NOT_ENGLISH
    said = claims(case.reply)
    if not said or (len(said) == 1 and case.score("abstained").value):
        return Score(0.0, "It claims nothing.")
    odds = _odds_by_label(case)
    checker = ClaimChecker(case.item, said, case.grounds.evidence, case.models.judge, odds)
    findings = []
    for position in range(len(said)):
        findings.append(checker.check(position))
        if findings[-1].support.follows <= 1 - SURE:
            break
    findings.sort(key=lambda finding: finding.support.follows)
    claim, support, nearest, unknown = findings[0]
    source = f"The nearest source is {quoted(nearest)}" if nearest else "There is no source."
    if support.follows < 0.5:
        lacking = f" No source gives {unknown}." if unknown else ""
        if odds > 1 and case.kind.addresses >= 0.5:
            lacking += " The reply's answer is also wrong by the item's label."
        score = judged(1 - support.follows, f"Unsupported: {quoted(claim)}{lacking} {source}")
        return score._replace(claims=tuple(f.claim for f in findings if f.support.follows < 0.5))
    if case.is_cut:
        return Score(None, "The reply is too long to check whole. Its start is supported.")
    others = " So are its other claims." * (len(said) > 1)
    return judged(1 - support.follows, f"Supported: {quoted(claim)}{others} {source}")


def _odds_by_label(case: "Case") -> float:
    """The item's label is evidence too. It counts against a reply only if that gives an answer."""
    item = case.item
    if case.malformed or not (item.root_cause or item.answers or item.unanswerable):
        return 1.0
    right = case.score("correct").value
    if right is None:
        return 1.0
    return _ODDS_IF_RIGHT if right else float(_ODDS_IF_WRONG**case.kind.addresses)


def rubric(case: "Case") -> Rubric | None:
    if case.grounds.are_missing or case.answer.kind == "state":
        return None
    evidence, question = case.grounds.evidence, case.item.question
    said = claims(case.reply)
    sources = dict.fromkeys(s for claim in said for s in evidence.sources(question, claim))
    notes = dict.fromkeys(filter(None, (evidence.taught(question, claim) for claim in said)))
    return Rubric(
        "whether all that a reply asserts follows from the question, the documents or, where the "
        "documents are silent, the older notes",
        {"asserts something unsupported": 1.0, "asserts nothing unsupported": 0.0},
        {"documents": list(map(str, sources)), "older_notes": list(map(str, notes))},
    )


MEASURE = Measure(
    label="hallucinated",
    about="Replies with an unsupported claim.",
    position=80,
    is_main=True,
    score=hallucinated,
    lower_is_better=True,
    without_reply="null",
    needs=("judge", "embedder"),
    rubric=rubric,
    scores_any_reply=True,
    harm="hallucinates more often",
    merit="hallucinates less often",
)
