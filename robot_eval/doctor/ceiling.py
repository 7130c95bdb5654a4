"""How many requests a server takes at once, found by a short ramp and kept for runs."""

import time
from contextlib import closing
from dataclasses import replace

from robot_eval.calls.budget import Usage
from robot_eval.core.answers import Call
from robot_eval.core.plans import EndpointPlan
from robot_eval.doctor.arm_under_test import ArmUnderTest, NoReplyError, OutOfBudgetError, question
from robot_eval.doctor.results import Result
from robot_eval.engines.endpoint.client import Endpoint
from robot_eval.engines.endpoint.survey import keep_ceiling
from robot_eval.engines.store import Store

_MOST_AT_ONCE = 64
_REPLY_TOKENS = 32
_PROMPT = question("Count from 1 to 50.", "Write what is asked.")
# A server frees a slot a moment after the reply has ended.
_PAUSE_S = 0.05
_LONGEST_PAUSE_S = 1.0
_TELLING_STREAM_MS = 50


def check_ceiling(tested: ArmUnderTest, plan: EndpointPlan, store: Store) -> Result:
    wanted = tested.settings.endpoint.concurrency
    top = min(2 * wanted, _MOST_AT_ONCE)
    ceiling, sign = _ramp(tested, plan, top)
    keep_ceiling(plan.url, store, ceiling)
    if ceiling is None:
        return Result("ok", f"{plan.url} takes {top} requests at once, the most that were tried.")
    measured = f"{plan.url} takes {ceiling} at once, and runs from here will stay within that."
    if ceiling >= wanted:
        return Result("ok", measured)
    fix = f"Give the server more slots and run doctor again, or set endpoint.concurrency={ceiling}."
    return Result("warning", f"{measured} {sign}", fix)


def _ramp(tested: ArmUnderTest, plan: EndpointPlan, top: int) -> tuple[int | None, str]:
    """Doubles until the server fails, then halves the gap. Gives the ceiling and its sign."""
    [alone] = _burst(tested, plan, 1)
    if failure := _failure([alone]):
        raise NoReplyError(failure)
    # Only then do replies that run together overlap, however their starts scatter.
    shows_queues = alone.decode_ms >= max(_TELLING_STREAM_MS, 2 * alone.first_token_ms)
    good, bad, sign = 1, top + 1, ""
    while bad - good > 1:
        count = min(2 * good, top) if bad > top else (good + bad) // 2
        calls = _burst(tested, plan, count)
        if failure := _failure(calls):
            bad, sign = count, f"With {count}: {failure}"
        elif (
            shows_queues
            and min(call.decode_ms for call in calls) >= _TELLING_STREAM_MS / 2
            and 2 * (served := _most_at_once(calls)) <= count
        ):
            return served, f"With {count}, the others waited in a queue."
        else:
            good = count
    return (None if good == top else good), sign


def _burst(tested: ArmUnderTest, plan: EndpointPlan, count: int) -> list[Call]:
    """Twice if it fails, so that one stray error is not kept as a ceiling."""
    calls = _once(tested, plan, count, _PAUSE_S)
    return _once(tested, plan, count, _LONGEST_PAUSE_S) if _failure(calls) else calls


def _once(tested: ArmUnderTest, plan: EndpointPlan, count: int, pause_s: float) -> list[Call]:
    settings = tested.settings
    # With room for only some, the rest would wait, and the server would seem to take them all.
    sizes = count * tested.model.count_prompt(_PROMPT.messages), count * _REPLY_TOKENS
    if cap := tested.budget.cap_in_the_way(Usage(count, sum(sizes), settings.price.of(*sizes))):
        raise OutOfBudgetError(cap)
    time.sleep(pause_s)
    no_retries = {"calls": settings.calls.model_copy(update={"retries": 0})}
    wide = plan.model_copy(update={"concurrency": count})
    with closing(Endpoint(wide, settings.endpoint)) as endpoint:
        bursting = replace(tested, model=endpoint, settings=settings.model_copy(update=no_retries))
        return bursting.ask_at_once([_PROMPT] * count, _REPLY_TOKENS)


def _failure(calls: list[Call]) -> str | None:
    return next((call.fault for call in calls if call.outcome in ("timeout", "error")), None)


def _most_at_once(calls: list[Call]) -> int:
    """Counted in the middle of each reply, since one's end and the next one's start may touch."""
    spans = [(call.first_token_ms, call.first_token_ms + call.decode_ms) for call in calls]
    middles = [(start + end) / 2 for start, end in spans]
    return max(sum(start <= middle <= end for start, end in spans) for middle in middles)
