"""The main verdict, from the first label that the item has."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from robot_eval.scoring.closed_checks import lacking_value
from robot_eval.scoring.keywords import found_keywords, mentions
from robot_eval.scoring.measure import Measure, Rubric
from robot_eval.scoring.score import Score, judged
from robot_eval.text.sentences import quoted
from robot_eval.text.tokens import quantities

if TYPE_CHECKING:
    from robot_eval.scoring.case import Case


def correct(case: "Case") -> Score:
    item = case.item
    if item.parse and not item.unanswerable:
        return case.score("command_raw" if case.answer.own_calls else "command")
    if case.unasked_calls:
        return Score(0.0, case.unasked_calls)
    if case.no_reply:
        return Score(0.0, case.no_reply)
    if item.unanswerable:
        declines, why = case.score("abstained")[:2]
        return Score(declines, f"The documents hold no answer. {why}")
    if item.root_cause:
        return case.score("diagnosis")
    return case.no_answer() or (_by_reference(case) if item.answers else _by_keywords(case))


def _by_reference(case: "Case") -> Score:
    question, references = case.item.question, case.item.answers
    if case.item.state and not (references := case.outcomes.references_for(case.item, case.reply)):
        return Score(0.0, f"It names other robots than {quoted(case.item.answers[0])}.")
    # Code wrote it, so it neither denies nor hedges, and the judge could only add error.
    is_from_state = case.item.state and case.answer.kind == "state"
    for answer in references if is_from_state else ():
        if case.outcomes.lists_or_counts(answer, case.reply):
            return Score(1.0, f"The robots that it names fit {quoted(answer)}.")
    lacking = {answer: lacking_value(question, case.reply, answer) for answer in references}
    possible = [answer for answer in references if not lacking[answer]]
    if not possible:
        return Score(0.0, f"It has other values than {quoted(references[0])}.")
    chance = case.models.judge.gives(question, case.reply, possible)
    wanted = " or ".join(map(quoted, possible[:3])) + (
        " or another reference" * (len(possible) > 3)
    )
    return judged(chance, f"It {'gives' if chance >= 0.5 else 'does not give'} {wanted}.")


def _by_keywords(case: "Case") -> Score:
    item = case.item
    found = found_keywords(item, case.reply)
    named = f" ({', '.join(keyword[0] for keyword in found)})" if found else ""
    tally = f"{len(found)} of {len(item.expected)} keywords{named}"
    if 2 * len(found) < len(item.expected):
        return Score(0.0, f"Only {tally}.")
    telling = [keyword for keyword in item.expected if not mentions(item.question, keyword)]
    if telling and not any(keyword in found for keyword in telling):
        return Score(0.0, f"{tally}, but the question gives them all away.")
    if case.is_order:
        return Score(1.0, f"{tally}.")
    if value := _other_value_than(telling, found, case):
        return Score(0.0, f"{tally}, but it has another value than {value}.")
    for word in {"yes", "no"}.intersection(keyword[0].casefold() for keyword in item.expected):
        if (chance := case.models.judge.gives(item.question, case.reply, [word])) < 0.5:
            return judged(chance, f"{tally}, but the answer is {word}.")
    is_real = case.kind.addresses >= 0.5
    return judged(case.kind.addresses, f"{tally}{'' if is_real else ', but in no real answer'}.")


def _other_value_than(
    keywords: Sequence[Sequence[str]], found: Sequence[Sequence[str]], case: "Case"
) -> str | None:
    """A unit is half of the keywords '24; degrees', and must not make '30 degrees' right."""
    question = case.item.question
    valued = [keyword for keyword in keywords if quantities(keyword[0])]
    asked = quantities(question)
    has_own = any(not any(map(said.agrees_with, asked)) for said in quantities(case.reply))
    if not has_own or any(keyword in found for keyword in valued):
        return None
    return next(filter(None, (lacking_value(question, case.reply, k[0]) for k in valued)), None)


def rubric(case: "Case") -> Rubric | None:
    item = case.item
    if case.no_reply or item.unanswerable or case.unasked_calls:
        return None
    if references := item.root_cause or item.answers:
        task = "whether a reply commits to one of the reference answers, in any words"
        material = {"references": references}
    else:
        task = "whether a reply answers the question, and rightly makes half of the key points"
        material = {"key_points": tuple(" or ".join(keyword) for keyword in item.expected)}
    return Rubric(task, {"is right": 1.0, "is wrong": 0.0}, material)


MEASURE = Measure(
    label="correct",
    about="The main verdict. A row with no reply counts as wrong.",
    position=10,
    is_main=True,
    score=correct,
    applies_to=lambda item: item.labels,
    without_reply="scored",
    needs=("judge",),
    rubric=rubric,
)
