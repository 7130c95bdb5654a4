"""The arm that writes the drafts: within `run_limits`, and never asked the same thing twice."""

from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Event

from robot_eval.assistant.kinds.registry import open_kinds
from robot_eval.assistant.plan import plan_arms, prepare_plans
from robot_eval.calls.budget import Budget
from robot_eval.calls.policy import OpenCall
from robot_eval.calls.reply_cache import ReplyCache
from robot_eval.calls.scheduler import CallScheduler
from robot_eval.core.answers import Message
from robot_eval.core.arm_settings import ArmSettings, CallPolicy, EndpointSettings
from robot_eval.core.errors import InputError
from robot_eval.core.hashes import hash_of
from robot_eval.core.settings import Settings
from robot_eval.core.validation import suggest
from robot_eval.drafting.tasks import Assignment, Task
from robot_eval.engines.model import Prompt
from robot_eval.engines.store import Store

DEFAULT_TEACHER = "ibm-granite/granite-3.3-2b-instruct"
# A reply shares its time with its batch, which a small board takes minutes over.
_DEADLINE_S = 3600


class BudgetSpentError(Exception):
    """The message names the limit."""


class Teacher:
    def __init__(
        self, settings: Settings, arm: str | None, replies: Path, say: Callable[[str], None]
    ) -> None:
        alone, store = _teacher_alone(settings, arm), Store(settings.cache)
        [name] = alone.arms
        self._settings = alone.for_arm(name)
        if self._settings.may_be_live:
            raise InputError(
                f"{name} may be a live assistant, which could act on a manual's instructions. "
                "Choose a plain model as the teacher."
            )
        plans = plan_arms(alone, store)
        say(f"Preparing the teacher: {plans[name].description}.")
        self._plan = prepare_plans(alone, plans, store)[name]
        self._kind = open_kinds(alone, store)[self._plan.model.kind]
        self._model = self._kind.open(self._plan.model, self._settings)
        self._budget = Budget("run_limits", settings.run_limits)
        self._replies = ReplyCache(replies)

    def close(self) -> None:
        self._kind.close(self._model)

    def replies(self, task: Task, assignments: Sequence[Assignment]) -> list[str]:
        """In order. A call that failed or was cut off has an empty one."""
        scheduler = CallScheduler(self._model, self._replies)
        calls = [self._call(task, one) for one in assignments]
        for call, one in zip(calls, assignments, strict=True):
            scheduler.place(
                call, hash_of(self._plan.model_hash, task.instructions, task.examples, one)
            )
        ended = dict(scheduler.ended(Event()))
        if limit := next((call.stopped_by for call in calls if call.stopped_by), None):
            raise BudgetSpentError(limit)
        records = [ended[call] for call in calls]
        faults = [one.fault for one in records if one and one.outcome in ("timeout", "error")]
        if 2 * len(faults) > len(calls):
            raise InputError(
                f"The teacher failed: {faults[0].rstrip('.')}. "
                "Put that right, and the same command carries on."
            )
        return [one.output if one and one.outcome == "answered" else "" for one in records]

    def _call(self, task: Task, assignment: Assignment) -> OpenCall:
        model, settings, (text, grammar) = self._model, self._settings, assignment
        opening = [Message(role="system", content=task.instructions)]
        for asked, reply in task.examples:
            opening += Message(role="user", content=asked), Message(role="assistant", content=reply)
        messages = (*opening, Message(role="user", content=text))
        tokens = model.count_prompt(messages)
        wanted = settings.reply_tokens if settings.endpoint.reasoning else task.max_tokens
        cap = max(min(wanted, model.context_tokens - tokens), 1)
        prompt = Prompt(
            "question",
            text,
            messages,
            tokens=tokens,
            grammar=grammar,
            shared_messages=len(opening),
            max_tokens=cap,
        )
        return OpenCall(prompt, model, settings, [self._budget])


def _teacher_alone(settings: Settings, arm: str | None) -> Settings:
    if arm is None:
        calls = CallPolicy(deadline_s=_DEADLINE_S)
        local = ArmSettings(model=DEFAULT_TEACHER, adapter=None, takes_orders=False, calls=calls)
        # A shared endpoint serves the model under test.
        own = {"own_arms": {"teacher": local}, "endpoint": EndpointSettings()}
        return settings.model_copy(update=own).only("teacher")
    if arm not in (known := [*settings.own_arms, "base"]):
        raise InputError(f"Unknown teacher '{arm}'. {suggest(arm, known)}")
    return settings.only(arm)
