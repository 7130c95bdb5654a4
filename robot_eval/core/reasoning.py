"""Tells a model's reasoning from its answer, by the markers that chat templates put around it."""

import re

_TAGS = "think|thinking|thought|reasoning|seed:think"
_OPENS = (
    rf"<(?:{_TAGS})>|\[THINK\]|◁think▷|<\|(?:begin_of_thought|START_THINKING)\|>"
    r"|<\|channel\|>analysis<\|message\|>|<\|channel>thought"
)
_CLOSES = (
    rf"</(?:{_TAGS})>|\[/THINK\]|◁/think▷|<\|(?:end_of_thought|END_THINKING)\|>"
    r"|<\|channel\|>final<\|message\|>|<channel\|>"
)
MARKER = re.compile(f"(?P<opens>{_OPENS})|{_CLOSES}", re.IGNORECASE)


def without_reasoning(text: str, *, opened: bool = False) -> tuple[str, str]:
    """The answer and the reasoning. `opened` says that the prompt ends inside reasoning."""
    answer: list[str] = []
    reasoning: list[str] = []
    start = 0
    for marker in MARKER.finditer(text):
        (reasoning if opened else answer).append(text[start : marker.start()])
        if not opened and not marker["opens"]:
            # A template opened what this closes.
            reasoning += answer
            answer.clear()
        opened, start = bool(marker["opens"]), marker.end()
    (reasoning if opened else answer).append(text[start:])
    return _joined(answer, " "), _joined(reasoning, "\n")


def ends_in_reasoning(prompt: str) -> bool:
    """Whether a template has opened the reasoning itself, as the last thing in the prompt."""
    prompt = prompt.rstrip()
    return any(found["opens"] and found.end() == len(prompt) for found in MARKER.finditer(prompt))


def _joined(parts: list[str], between: str) -> str:
    return between.join(filter(None, map(str.strip, parts)))
