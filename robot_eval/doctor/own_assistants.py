"""Checks of an assistant that a team already has: its node, and the orders that it gives."""

from collections.abc import Iterator
from threading import Event

from robot_eval.core.arm_settings import IF_NOT_LIVE
from robot_eval.core.errors import InputError
from robot_eval.doctor.arm_under_test import ArmUnderTest
from robot_eval.doctor.results import Result, by_share, quoted
from robot_eval.engines.ros import RosModel

_QUESTION = "What is your name?"
_ORDERS = 4
_NO_CALLS = {
    "tools": "Check that the server reads tool calls: llama-server needs --jinja, and vLLM "
    "--enable-auto-tool-choice with a parser.",
    "json": 'Have it reply with JSON such as {"action": "charge", "target": "7"}.',
    "notation": "If it gives its orders as JSON or as tool calls, set orders to json or tools.",
}


def check_node(tested: ArmUnderTest, model: RosModel) -> Result:
    """With one of the suite's questions where there is one, since a node may ignore others."""
    asked = [item.question for item in tested.sample.asked if item.id not in tested.sample.orders]
    text = next(iter(asked), _QUESTION)
    reply = model.survey(text)
    if reply.fault:
        raise InputError(reply.fault)
    if reply.is_late:
        fix = "Check that the node answers there, or raise calls.deadline_s."
        return Result("fault", f"No reply came to {quoted(text)}.", fix)
    if not reply.text.strip():
        return Result("fault", f"The reply to {quoted(text)} is empty.", "Check ros.reply_field.")
    return Result("ok", f"It answers {quoted(text)} with {quoted(reply.text)}.")


def check_orders(tested: ArmUnderTest) -> Iterator[Result]:
    sample = tested.sample
    if tested.settings.withholds_orders:
        left_out = sum(item.id in sample.orders for item in sample.sized)
        measured = f"It may be live, so {left_out} of {len(sample.sized)} items are not sent to it."
        yield Result("warning", measured, IF_NOT_LIVE) if left_out else Result("ok", measured)
        return
    pool = sample.searched
    items = [item for item in pool if item.parse and item.parse.status == "ok"][:_ORDERS]
    if not (items and tested.settings.takes_orders):
        return
    answers = [answer for _, answer in tested.arm.answer([*map(sample.query, items)], Event())]
    total = len(answers)
    called = [answer for answer in answers if answer.own_calls and answer.own_calls.made]
    if malformed := [answer.trace.error for answer in called if answer.outcome == "error"]:
        measured = f"{len(malformed)} of {total} orders got a call that cannot be read. "
        fix = "Check tools and tool_actions against that call."
        yield by_share(
            len(malformed), total, fault_from=0.5, measured=f"{measured}{malformed[0]}", fix=fix
        )
    elif called:
        yield Result("ok", f"{len(called)} of {total} orders got a call, and each could be read.")
    else:
        said = quoted(answers[0].trace.error or answers[0].response)
        measured = f"None of {total} orders got a call. One ended with {said}."
        yield Result("fault", measured, _NO_CALLS[tested.settings.orders])
