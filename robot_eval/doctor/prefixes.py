"""Whether a prompt's opening is computed once, and whether that leaves the replies alone."""

import secrets
from collections.abc import Iterator
from dataclasses import replace

from robot_eval.core.plans import EndpointPlan, LocalPlan
from robot_eval.doctor.arm_under_test import ArmUnderTest, question, written
from robot_eval.doctor.results import Result
from robot_eval.engines.interface import Job
from robot_eval.engines.local import LocalModel
from robot_eval.engines.model import Prompt
from robot_eval.engines.registry import engine_module

_TOOLS = ("wrench", "torch", "ladder", "funnel", "hammer", "drill", "broom", "rope", "pump", "saw")
# The replies are copied from the opening, so rounding seldom changes them and a wrong cache does.
_FACTS = " ".join(f"Locker {n} holds the {tool}." for n, tool in enumerate(_TOOLS, start=11))
_ASKED = (12, 15, 19)
_REPLY_TOKENS = 10
_IN_EFFECT = 0.7
# Below this, a first token's time says more of the scheduler than of the prompt.
_TELLING_MS = 50


class _Unshared(LocalModel):
    def job(self, prompt: Prompt) -> Job:
        return replace(super().job(prompt), shared=0)


def check_prefixes(tested: ArmUnderTest) -> Iterator[Result]:
    if off := _switched_off(tested):
        yield off
        return
    model, uncached = tested.model, tested
    if isinstance(model, LocalModel):
        whole = _Unshared(
            engine=model.engine,
            adapter=model.adapter,
            chat=model.chat,
            context_tokens=model.context_tokens,
        )
        uncached = replace(tested, model=whole)
        prompts = [_prompt(locker, "A") for locker in _ASKED]
        # The first use of an opening stores it, and only the next ones read it back.
        tested.ask(prompts[0], 1)
        turn_off = "Set engine.reuse_prefixes=false."
        turn_on = "Run this again on an idle machine."
    else:
        # No request turns every server's cache off, but none can have seen a new opening.
        prompts = [_prompt(locker, secrets.token_hex(3)) for locker in _ASKED]
        turn_off = "Turn the server's prompt cache off."
        turn_on = "Turn the server's prompt cache on, if it has one for prompts this short."
    pairs = [(uncached.ask(p, _REPLY_TOKENS), tested.ask(p, _REPLY_TOKENS)) for p in prompts]

    changed = sum(written(cold) != written(warm) for cold, warm in pairs)
    measured = f"{changed} of {len(pairs)} replies change when the prompt's opening is reused."
    if not changed:
        yield Result("ok", measured)
    elif written(tested.ask(prompts[-1], _REPLY_TOKENS)) != written(pairs[-1][1]):
        fix = "Let the model decode greedily: take any sampling out of the server's settings."
        yield Result("warning", "The same request gets different replies, cached or not.", fix)
    else:
        yield Result("fault" if changed == len(pairs) else "warning", measured, turn_off)

    cold_ms = min(cold.first_token_ms for cold, _ in pairs)
    warm_ms = min(warm.first_token_ms for _, warm in pairs)
    times = f"the first token takes {warm_ms:.0f} ms with a known opening, {cold_ms:.0f} ms without"
    if cold_ms < _TELLING_MS:
        yield Result("ok", f"Too fast to matter: {times}.")
    elif warm_ms <= _IN_EFFECT * cold_ms:
        yield Result("ok", f"In effect: {times}.")
    else:
        yield Result("warning", f"Not in effect: {times}.", turn_on)


def _switched_off(tested: ArmUnderTest) -> Result | None:
    plan = tested.plan.model
    if isinstance(plan, EndpointPlan) and plan.body.get("cache_prompt") is False:
        if "lora" in plan.body:
            return Result("ok", "Off, since this server's cache would mix its adapters.")
        return Result("warning", "Off by request.", "Take cache_prompt out of endpoint.body.")
    if isinstance(plan, LocalPlan) and not engine_module(plan.engine.name).REUSES_PREFIXES:
        fix = "For a faster first token, choose a model and an adapter that another engine runs."
        return Result("warning", f"Off: {plan.engine.name} computes every prompt whole.", fix)
    if isinstance(plan, LocalPlan) and not tested.settings.engine.reuse_prefixes:
        return Result("warning", "Off by request.", "Set engine.reuse_prefixes=true.")
    return None


def _prompt(locker: int, store: str) -> Prompt:
    system = f"Store {store}. {_FACTS} Answer from this list, in one sentence."
    return question(f"What does locker {locker} hold?", system)
