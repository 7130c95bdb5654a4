"""The language model that the `judge` setting names: one of the arms, or an endpoint."""

from collections.abc import Callable, Sequence

from robot_eval.assistant.host import open_alone
from robot_eval.assistant.places import check_places
from robot_eval.assistant.plan import plan_arms, prepare_plans
from robot_eval.calls.scheduler import call_once
from robot_eval.core.answers import Message
from robot_eval.core.arm_settings import JUDGE_KEY_VARIABLE, ArmSettings, EndpointSettings
from robot_eval.core.settings import Settings
from robot_eval.engines.store import Store
from robot_eval.knowledge.library import Library

_VERDICT_TOKENS = 32


def prepare_judge(settings: Settings, store: Store) -> None:
    """A judging arm need not be one of those under test."""
    if settings.judge:
        alone = _judge_alone(settings)
        prepare_plans(alone, plan_arms(alone, store), store)


def open_judge(settings: Settings) -> Callable[[Sequence[Message]], str] | None:
    if settings.judge is None:
        return None
    alone = _judge_alone(settings)
    prompter = open_alone(alone, alone.arms[0], Library()).prompter
    cap = prompter.max_tokens if prompter.settings.endpoint.reasoning else _VERDICT_TOKENS

    def ask(messages: Sequence[Message]) -> str:
        call = call_once(prompter.model, prompter.settings, messages, cap)
        if call.outcome in ("timeout", "error"):
            raise RuntimeError(call.fault)
        return call.output

    return ask


def _judge_alone(settings: Settings) -> Settings:
    check_places(settings.model_copy(update={"arms": ()}))
    if settings.judging_arm:
        return settings.only(settings.judging_arm)
    served = ArmSettings(
        model=settings.judge_model or settings.model,
        adapter=None,
        system_prompt=None,
        orders="notation",
        tools=None,
        tool_actions={},
        endpoint=EndpointSettings(url=settings.judge, key_variable=JUDGE_KEY_VARIABLE),
    )
    # The shared endpoint's settings are another server's, and so is its key.
    own = {"own_arms": {"judge": served}, "endpoint": EndpointSettings()}
    return settings.model_copy(update=own).only("judge")
