"""What the teacher is asked. Each task is short and narrow, and its prompt is a shared prefix."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from robot_eval.core.hashes import seed_from
from robot_eval.drafting.facts import Fact
from robot_eval.text.tokens import FUNCTION_WORDS

_LABELLED = re.compile(r"^\W*(Question|Answer|Cause)[* ]*:[* ]*(.+?)[* ]*$", re.MULTILINE)
_NUMBERED = re.compile(r"^\W*\d[.)] *(.+)$", re.MULTILINE)
# Without a comma, a small teacher adds no second question and no aside.
_QUESTION = r'"Question: " /(Wh|How|At wh|To wh)[^\n?,]{10,200}/ "?"'
_REPORT = r'"Question: " /[^\n?]{10,240}/ "?"'
# Longer than an answer may be, so that a wordy one is dropped and not cut short.
_MAX_PHRASE_WORDS = 18
UNCLEAR = "unclear"
# What operators want to know, and manuals often leave out.
_DETAILS = (
    *("price", "weight", "manufacturer", "service life", "part number", "warranty period"),
    *("noise level", "material", "delivery time", "country of origin", "inspection interval"),
)


@dataclass(frozen=True)
class Task:
    instructions: str
    # Texts with their replies. A teacher copies their manner best when they are turns of the chat.
    examples: tuple[tuple[str, str], ...]
    max_tokens: int


class Assignment(NamedTuple):
    text: str
    # In Lark. It holds a local teacher to the form.
    grammar: str


KNOWLEDGE = Task(
    "Write one short, plain quiz question on the most specific fact in a line from a robot's "
    "manual. Answer it with a few words copied from the line. The reader cannot see the line, so "
    "name the part and the conditions, but never the manual. The question asks for one thing, has "
    "one right answer, and does not contain it.",
    (
        (
            "Section: Battery\nLine: A full charge takes about 90 minutes on the fast charger.\n"
            "Ask for: 90 minutes",
            "Question: What is the time for a full charge on the fast charger?\nAnswer: 90 minutes",
        ),
        (
            "Section: Care Guide: Lidar\n"
            "Line: Wipe the window with a dry microfibre cloth, never with solvents.",
            "Question: What should the lidar's window be wiped with?\n"
            "Answer: a dry microfibre cloth",
        ),
        (
            "Section: Lift: Limits\nLine: Axis: fork_tilt; Speed: 4 deg/s; Max Load: 35 kg\n"
            "Ask for: 35 kg",
            "Question: What is the maximum load of the lift's fork_tilt axis?\nAnswer: 35 kg",
        ),
        (
            "Section: Hardware Guide: Mast\nLine: The mast carries a Torvik C2 thermal camera, "
            "which is cabled to the rear hub and can be tilted by hand.",
            "Question: Which model of thermal camera is on the mast?\nAnswer: Torvik C2",
        ),
    ),
    80,
)
DIAGNOSIS = Task(
    "A line from a robot's manual links a symptom to its cause. Write an operator's report of the "
    "symptom alone, which names the part and asks for the cause. Then give the cause in a few "
    "words copied from the line.",
    (
        (
            "Section: Drive\n"
            "Line: Worn tyres can cause the robot to drift to one side on straight runs.",
            "Question: The robot drifts to one side on straight runs. What is the likely cause?\n"
            "Cause: Worn tyres",
        ),
        (
            "Section: Dock: Lights\nLine: If the contacts are dirty, the dock's lamp will blink "
            "amber and charging may not start.",
            "Question: The dock's lamp blinks amber and charging does not start. What is the "
            "likely cause?\nCause: the contacts are dirty",
        ),
    ),
    80,
)
UNANSWERABLE = Task(
    "Pick one physical part that a line from a robot's manual names. Ask for whichever of the "
    "details suits that part best. The line must not give the answer.",
    (
        (
            "Section: Drive\nLine: Two hub motors drive the rear wheels.\n"
            "Details: material, noise level",
            "Question: What is the noise level of the hub motors?",
        ),
        (
            "Section: Care Guide: Lidar\nLine: Wipe the window with a dry microfibre cloth.\n"
            "Details: price, service life",
            "Question: How much does a new window for the lidar cost?",
        ),
    ),
    40,
)
READING = Task(
    "Answer the question in a few words, from these lines of a robot's manual. If several answers "
    f"fit, or none does, reply: {UNCLEAR}",
    (
        (
            "Lift: The forks rise at 0.1 m/s.\nLift: The forks come down at 0.2 m/s.\n"
            "Question: How fast do the forks rise?",
            "Answer: 0.1 m/s",
        ),
        (
            "Safety: Keep hands away from the chain.\nSafety: The motor can get hot.\n"
            "Question: What hazard does the robot pose?",
            f"Answer: {UNCLEAR}",
        ),
    ),
    40,
)
REWORDING = Task(
    "Ask the same question in three other ways: in other words, in another order, and as a "
    "hurried operator would type it. Keep every name and number, and do not answer.",
    (
        (
            "Question: What is the time for a full charge on the fast charger?",
            "1. How long does the fast charger need until the battery is full?\n"
            "2. With the fast charger, a full charge takes how long?\n"
            "3. fast charger, time to full?",
        ),
        (
            "Question: Which model of thermal camera is on the mast?",
            "1. What thermal camera does the mast carry?\n"
            "2. On the mast, the thermal camera is which model?\n"
            "3. mast thermal camera model?",
        ),
    ),
    110,
)


def about(fact: Fact, task: Task) -> Assignment:
    shown = f"Section: {fact.topic}\nLine: {fact.text}"
    if task is UNANSWERABLE:
        offered = sorted(_DETAILS, key=lambda detail: seed_from(fact.id, detail))[:2]
        return Assignment(f"{shown}\nDetails: {', '.join(offered)}", f"start: {_QUESTION}")
    phrases = list(dict.fromkeys(_phrases(fact.text))) or [fact.text]
    if task is KNOWLEDGE and fact.span:
        shown, phrases = f"{shown}\nAsk for: {fact.span}", [fact.span]
    opening = rf'{_REPORT} "\nCause: "' if task is DIAGNOSIS else rf'{_QUESTION} "\nAnswer: "'
    choices = " | ".join(json.dumps(phrase, ensure_ascii=False) for phrase in phrases)
    return Assignment(shown, f"start: {opening} PHRASE\nPHRASE: {choices}")


def reading_of(question: str, lines: Sequence[Fact]) -> Assignment:
    shown = "\n".join(f"{line.topic.rpartition(': ')[2]}: {line.text}" for line in lines)
    return Assignment(f"{shown}\nQuestion: {question}", r'start: "Answer: " /[^\n]{1,200}/')


def rewording_of(question: str) -> Assignment:
    grammar = r'start: "1. " LINE "\n2. " LINE "\n3. " LINE' "\n" r"LINE: /[^\n]{8,240}/"
    return Assignment(f"Question: {question}", grammar)


def question_and_answer(reply: str) -> tuple[str, str]:
    """Each is empty where the reply lacks it."""
    given = {label: text.strip() for label, text in reversed(_LABELLED.findall(reply))}
    return given.get("Question", ""), (given.get("Answer") or given.get("Cause", "")).rstrip(".")


def wordings_in(reply: str) -> list[str]:
    return [wording.strip() for wording in _NUMBERED.findall(reply)]


def _phrases(text: str) -> Iterator[str]:
    """Every short run of the text's words that could be a whole answer."""
    words = text.split()
    for end, last in enumerate(words, start=1):
        if last not in FUNCTION_WORDS:
            runs = (" ".join(words[at:end]) for at in range(max(0, end - _MAX_PHRASE_WORDS), end))
            yield from filter(None, (run.rstrip(".,;:") for run in runs))
