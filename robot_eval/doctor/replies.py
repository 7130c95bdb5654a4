"""How the arm's draws end, on a few items."""

from collections import Counter
from collections.abc import Iterator
from threading import Event

from robot_eval.core.answers import Answer
from robot_eval.doctor.arm_under_test import ArmUnderTest, OutOfBudgetError
from robot_eval.doctor.prompts import first_prompts
from robot_eval.doctor.results import Result, by_share
from robot_eval.scoring.commands import is_misrouted
from robot_eval.suite.items import Item

_MOST_CALLS = 32
_RUN_LIMIT = "Stopped by run_limits."
# From which share each is a fault, and its fix.
_KINDS = {
    "failed": (0.25, "Remove that cause, or raise the limit that it names."),
    "empty": (0.25, "Check the chat template, and that the function or server returns text."),
    "truncated": (0.5, "Raise max_tokens. For a served model that thinks, set endpoint.reasoning."),
    "taken for orders": (0.5, "If the suite has no orders, set takes_orders=false."),
}


def check_replies(tested: ArmUnderTest) -> Iterator[Result]:
    items = _affordable(tested)
    causes: dict[str, Counter[str]] = {kind: Counter() for kind in _KINDS}
    total, cap = 0, None
    for index, answer in tested.arm.answer([*map(tested.sample.query, items)], Event()):
        error = answer.trace.error or ""
        if error.startswith(_RUN_LIMIT):
            cap = error.removeprefix("Stopped by ").removesuffix(".")
            continue
        total += 1
        if kind := _kind(items[index], answer):
            causes[kind][error] += 1
    for kind, (share, fix) in _KINDS.items():
        if count := causes[kind].total():
            [(cause, _)] = causes[kind].most_common(1)
            verb = "" if kind == "failed" else "were "
            measured = f"{count} of {total} draws {verb}{kind}. {cause}".strip()
            yield by_share(count, total, fault_from=share, measured=measured, fix=fix)
    if total and not any(causes.values()):
        yield Result("ok", f"None of {total} draws was truncated, empty or failed.")
    if cap:
        raise OutOfBudgetError(cap)


def _affordable(tested: ArmUnderTest) -> list[Item]:
    """Fewer items where each takes many calls, but always one."""
    items: list[Item] = []
    calls = 0
    for item, prompts in first_prompts(tested, tested.sample.asked):
        calls += len(prompts or ())
        if items and calls > _MOST_CALLS:
            break
        items.append(item)
    return items


def _kind(item: Item, answer: Answer) -> str | None:
    if answer.outcome == "answered":
        return "taken for orders" if is_misrouted(item, answer) else None
    return answer.outcome if answer.outcome in _KINDS else "failed"
