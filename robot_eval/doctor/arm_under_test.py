"""An arm under examination, and greedy calls to its model within the run's limits."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from threading import Event

from robot_eval.assistant.arm import Arm
from robot_eval.assistant.prompter import TooLongError
from robot_eval.assistant.prompts import build_prompt
from robot_eval.calls.budget import Budget
from robot_eval.calls.policy import OpenCall
from robot_eval.calls.scheduler import CallScheduler
from robot_eval.core.answers import Call, Message
from robot_eval.core.arm_settings import ArmSettings
from robot_eval.core.plans import ArmPlan
from robot_eval.doctor.sample import Sample
from robot_eval.engines.model import Model, Prompt

_PROBE_TOKENS = 24
_PROBES = 4
# These leave a model free to choose its words, so other weights show in the reply.
_OPEN_QUESTIONS = (
    "Why might a mobile robot drift off its path?",
    "What should be checked before a robot's first shift?",
)


class OutOfBudgetError(Exception):
    """Its message names the cap."""


class NoReplyError(Exception):
    """Its message says why."""


@dataclass(frozen=True, kw_only=True)
class ArmUnderTest:
    arm: Arm
    plan: ArmPlan
    settings: ArmSettings
    model: Model
    budget: Budget
    sample: Sample

    def probes(self) -> list[Prompt]:
        """The arm's real prompts, which an adapter was trained on, among open questions."""
        real: list[Prompt] = []
        for item in self.sample.asked[: _PROBES - len(_OPEN_QUESTIONS)]:
            with suppress(TooLongError):
                real += self.arm.first_prompts(self.sample.query(item))[:1]
        # A grammar would force unlike weights to like replies, and no endpoint is held to it.
        free = [replace(prompt, grammar=None, tools=(), states_cap=True) for prompt in real]
        return [*map(question, _OPEN_QUESTIONS), *free]

    def ask(self, prompt: Prompt, max_tokens: int = _PROBE_TOKENS) -> Call:
        """Alone, since a batch's rounding can change a reply."""
        if self.settings.endpoint.url and self.settings.endpoint.reasoning:
            max_tokens = self.arm.prompter.max_tokens
        [call] = self.ask_at_once([prompt], max_tokens)
        if call.outcome in ("timeout", "error"):
            raise NoReplyError(call.fault)
        return call

    def ask_at_once(self, prompts: Sequence[Prompt], max_tokens: int) -> list[Call]:
        """In the order in which they end. Their first tokens are timed from the same moment."""
        scheduler = CallScheduler(self.model)
        for prompt in prompts:
            tokens = self.model.count_prompt(prompt.messages)
            room = self.model.context_tokens - tokens
            if room < 1:
                raise TooLongError(f"A prompt of {tokens} tokens exceeds the context.")
            greedy = replace(prompt, tokens=tokens, max_tokens=min(max_tokens, room), temperature=0)
            scheduler.place(OpenCall(greedy, self.model, self.settings, [self.budget]))
        ended = list(scheduler.ended(Event()))
        if cap := next(filter(None, (call.stopped_by for call, _ in ended)), None):
            raise OutOfBudgetError(cap)
        return [record for _, record in ended if record]


def question(text: str, system: str | None = None) -> Prompt:
    usual, user = build_prompt("question", text)
    opening = Message(role="system", content=system) if system else usual
    return Prompt("question", text, (opening, user))


def written(call: Call) -> str:
    return f"{call.reasoning} {call.output}".strip()
