"""The language model that the `judge` setting names: one of the arms, or an endpoint."""

from collections.abc import Callable, Sequence
from threading import Event

from robot_eval.assistant.host import open_alone
from robot_eval.assistant.plan import export_models, plan_models
from robot_eval.core.answers import Message
from robot_eval.core.settings import ARM_KINDS, Settings
from robot_eval.engines.endpoint import Endpoint
from robot_eval.engines.interface import Job
from robot_eval.engines.store import Store

_VERDICT_TOKENS = 32


def prepare_judge(settings: Settings, store: Store) -> None:
    """A judging arm need not be one of those under test."""
    if settings.judge in ARM_KINDS and settings.judge not in settings.arms:
        alone = settings.model_copy(update={"arms": (settings.judge,)})
        export_models(plan_models(alone, store), store)


def open_judge(settings: Settings, store: Store) -> Callable[[Sequence[Message]], str] | None:
    if settings.judge is None:
        return None
    if settings.judge not in ARM_KINDS:
        endpoint = Endpoint(settings.judge, settings.judge_model or settings.model)
        return lambda messages: "".join(
            piece for piece, _ in endpoint.stream(messages, max_tokens=_VERDICT_TOKENS)
        )

    arm = open_alone(settings, settings.judge, store)
    chat = arm.prompter.chat

    def ask(messages: Sequence[Message]) -> str:
        job = Job(tuple(chat.encode(messages)), _VERDICT_TOKENS, chat.stop_tokens)
        if job.longest > arm.prompter.context_tokens:
            raise RuntimeError("the reply does not fit its context")
        [(_, generation)] = arm.engine.generate(arm.adapter, [job], Event())
        return chat.decode(generation.tokens)

    return ask
