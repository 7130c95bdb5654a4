"""What the teacher is asked. Each task is short and narrow, and its prompt is a shared prefix."""

import re
from dataclasses import dataclass

from robot_eval.core.hashes import seed_from
from robot_eval.drafting.facts import Fact

_LABELLED = re.compile(r"^\W*(Question|Answer|Cause)[* ]*:[* ]*(.+?)[* ]*$", re.MULTILINE)
_NUMBERED = re.compile(r"^\W*\d[.)] *(.+)$", re.MULTILINE)
_QUESTION = r'"Question: " /[^\n?]{10,240}/ "?"'
# What operators want to know, and manuals often leave out.
_DETAILS = (
    *("price", "weight", "manufacturer", "service life", "part number", "warranty period"),
    *("noise level", "material", "delivery time", "country of origin", "inspection interval"),
)


@dataclass(frozen=True)
class Task:
    instructions: str
    # In Lark. It holds a local teacher to the form.
    grammar: str
    max_tokens: int


KNOWLEDGE = Task(
    """Write one quiz question on a line from a robot's manual, with its short answer in the \
line's own words. The reader cannot see the line, so name the part and the conditions in full. \
The question has one right answer, does not contain it, and is no yes-or-no question.

Section: Mule: Battery
Line: A full charge takes about 90 minutes on the fast charger.
Ask for: 90 minutes
Question: What is the time for a full charge of Mule's battery on the fast charger?
Answer: 90 minutes

Section: Care: Lidar
Line: Wipe the window with a dry microfibre cloth, never with solvents.
Question: What should the lidar's window be wiped with?
Answer: a dry microfibre cloth

Section: Lift: Limits
Line: Axis: fork_tilt; Speed: 4 deg/s; Max Load: 35 kg
Ask for: 35 kg
Question: What is the maximum load of the lift's fork_tilt axis?
Answer: 35 kg""",
    rf'start: {_QUESTION} "\nAnswer: " /[^\n]{{1,120}}/',
    72,
)
DIAGNOSIS = Task(
    """A line from a robot's manual links a symptom to its cause. Write an operator's report of \
the symptom alone, which names the part and asks for the cause. Then give the cause in a few of \
the line's own words.

Section: Mule: Drive
Line: Worn tyres can cause the robot to drift to one side on straight runs.
Question: Mule drifts to one side on straight runs. What is the likely cause?
Cause: worn tyres

Section: Dock: Lights
Line: If the contacts are dirty, the dock's lamp will blink amber and charging may not start.
Question: The dock's lamp blinks amber and charging does not start. What is the likely cause?
Cause: the contacts are dirty""",
    rf'start: {_QUESTION} "\nCause: " /[^\n]{{1,120}}/',
    72,
)
UNANSWERABLE = Task(
    """Pick one physical part that a line from a robot's manual names. Ask for whichever of the \
details suits that part best. The line must not give the answer.

Section: Mule: Drive
Line: Two hub motors drive the rear wheels.
Details: material, noise level
Question: What is the noise level of Mule's hub motors?

Section: Care: Lidar
Line: Wipe the window with a dry microfibre cloth.
Details: price, service life
Question: How much does a new window for the lidar cost?""",
    f"start: {_QUESTION}",
    40,
)
REWORDING = Task(
    """Ask the same question in three other ways: in other words, in another order, and as a \
hurried operator would type it. Keep every name and number, and do not answer.

Question: What is the time for a full charge of Mule's battery on the fast charger?
1. How long does Mule need on the fast charger until its battery is full?
2. With the fast charger, fully charging Mule takes how long?
3. mule fast charger, time to full?""",
    r'start: "1. " LINE "\n2. " LINE "\n3. " LINE' "\n" r"LINE: /[^\n]{8,240}/",
    110,
)


def shown(fact: Fact, task: Task) -> str:
    lines = [f"Section: {fact.topic}", f"Line: {fact.text}"]
    if task is KNOWLEDGE and fact.span:
        lines.append(f"Ask for: {fact.span}")
    if task is UNANSWERABLE:
        offered = sorted(_DETAILS, key=lambda detail: seed_from(fact.id, detail))[:2]
        lines.append(f"Details: {', '.join(offered)}")
    return "\n".join(lines)


def question_and_answer(reply: str) -> tuple[str, str]:
    """Each is empty where the reply lacks it."""
    given = {label: text.strip() for label, text in reversed(_LABELLED.findall(reply))}
    return given.get("Question", ""), (given.get("Answer") or given.get("Cause", "")).rstrip(".")


def wordings_in(reply: str) -> list[str]:
    return [wording.strip() for wording in _NUMBERED.findall(reply)]
