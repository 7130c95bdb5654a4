"""The prompts. Training and serving both build them here; a change calls for a new adapter."""

from collections.abc import Sequence

from robot_eval.core.answers import NOT_IN_DOCUMENT, Message, Passage, Task

_QUESTIONS = (
    "You are the assistant of a robot fleet. Answer in one to three sentences. "
    "Where documents are given, they are current: answer from them. "
    f"If you cannot find the answer, reply {NOT_IN_DOCUMENT}."
)

_ORDERS = (
    "Turn the operator's order into calls, one per line. Copy names and numbers from the order, "
    "join robots with +, and leave out fields that it does not give. "
    "A target is robots, a zone, all or any; except= leaves robots out. "
    "Reply none if it is no order, or unclear if no call fits.\n"
    "Example: send 4 and 9 to gate 2 => navigate(target=4 + 9, destination=gate 2)\n"
    "Calls:\n"
)


def build_prompt(
    task: Task, text: str, *, passages: Sequence[Passage] = (), actions: Sequence[str] = ()
) -> tuple[Message, Message]:
    """What varies comes last, so that every prompt of a task starts with the same tokens."""
    if task == "order":
        system = _ORDERS + "\n".join(actions)
        lines = [f"Example: {example.title} => {example.text}" for example in passages]
        lines.append(f"Order: {text}")
    else:
        system = _QUESTIONS
        lines = [f"[{number}] {passage}" for number, passage in enumerate(passages, start=1)]
        lines.append(f"Question: {text}")
    return Message(role="system", content=system), Message(role="user", content="\n".join(lines))
