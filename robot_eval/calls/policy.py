"""The one call policy: how long an attempt may take, and when another follows it."""

import math
import random
import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from robot_eval.calls.budget import Budget, Stopwatch, Usage
from robot_eval.core.answers import Call, Retry
from robot_eval.core.arm_settings import REASONING_TOKENS, SharedSettings
from robot_eval.core.hashes import seed_from
from robot_eval.engines.model import Completion, Model, Prompt

_FIRST_WAIT_S = 0.5
_LONGEST_WAIT_S = 16.0
_CAP_GROWTH = 4
_EMPTY = {"stop": "The reply was empty.", "length": "The reply was still empty at max_tokens."}


class OpenCall:
    """A prompt on its way through one attempt or more."""

    def __init__(
        self, prompt: Prompt, model: Model, settings: SharedSettings, budgets: Sequence[Budget]
    ) -> None:
        self.prompt = prompt
        # Where it matters no more, since its draw has failed.
        self.is_abandoned = False
        # The cap that ended it.
        self.stopped_by: str | None = None
        self._model = model
        self._settings = settings
        self._budgets = budgets
        self._clock = Stopwatch()
        self._running: list[Stopwatch] = []
        self._attempts: list[tuple[Prompt, Completion]] = []
        # The limit that the running attempt will meet first, and the time until then.
        self._tightest, self._allowed_s = "", math.inf

    @property
    def is_retry(self) -> bool:
        return bool(self._attempts)

    def can_ever_start(self) -> bool:
        caps = (budget.cap_in_the_way(self._need) for budget in self._budgets)
        self.stopped_by = next(filter(None, caps), None)
        return self.stopped_by is None

    def can_start_now(self) -> bool:
        return all(budget.has_room_now(self._need) for budget in self._budgets)

    def takes_stored(self, stored: Call) -> bool:
        """Charges the limits that count stored replies. False where they have no room for it."""
        budgets = [budget for budget in self._budgets if budget.counts_stored]
        need = self._usage_of(self.prompt.tokens, stored.max_tokens)
        if not all(budget.has_room_for_sure(need) for budget in budgets):
            return False
        for budget in budgets:
            budget.settle(Usage(), self._usage(stored))
        return True

    def start(self) -> Prompt:
        for budget in self._budgets:
            budget.hold(self._need)
        if self.prompt.wait_s:
            self._start_clocks()
        return replace(self.prompt, begin=self._begin)

    def settle(self, completion: Completion) -> bool:
        """Takes an attempt's result. True if the call is over, and else `prompt` is the retry."""
        is_capped = self._tightest in self._time_caps()
        # A call that is out of time leaves a record. One that is out of budget made no attempt.
        never_ran = self._allowed_s <= 0 and (is_capped or self.is_abandoned or self.is_retry)
        self.release(Usage() if never_ran else self._usage(completion))
        if completion.finish == "timeout":
            completion = replace(completion, fault=f"No whole reply within {self._tightest}.")
            self.stopped_by = self._tightest if is_capped else None
        if not never_ran:
            self._attempts.append((self.prompt, completion))
        elif not (is_capped or self.is_abandoned):
            self._time_out(f"its retry had no turn within {self._tightest}")
        if self.stopped_by or self.is_abandoned or never_ran:
            return True
        retry = len(self._attempts) <= self._settings.calls.retries and self._retry(completion)
        if retry:
            self.prompt = retry
        return not retry

    def release(self, spent: Usage) -> None:
        while self._running:
            self._running.pop().stop()
        for budget in self._budgets:
            budget.settle(self._need, spent)

    def record(self, since: float) -> Call | None:
        """None where no attempt was made. The first token is timed from `since`."""
        if not self._attempts:
            return None
        prompt, last = self._attempts[-1]
        retries = tuple(
            Retry(
                cause=_cause(failed),
                max_tokens=tried.max_tokens,
                prompt_tokens=failed.prompt_tokens,
                output_tokens=failed.output_tokens,
                wait_s=following.wait_s,
            )
            for (tried, failed), (following, _) in pairwise(self._attempts)
        )
        return Call(
            task=prompt.task,
            messages=prompt.messages,
            passages=prompt.passages,
            dropped_passages=prompt.dropped_passages,
            retries=retries,
            max_tokens=prompt.max_tokens,
            output=last.text,
            tool_calls=last.tool_calls,
            reasoning=last.reasoning,
            finish=last.finish,
            fault=last.fault,
            confidence=last.confidence,
            prompt_tokens=last.prompt_tokens,
            output_tokens=last.output_tokens,
            cached_tokens=last.cached_tokens,
            first_token_ms=1000 * (last.first_token_at - since),
            decode_ms=1000 * (last.finished_at - last.first_token_at),
            idle_ms=1000 * last.idle_s,
            total_ms=1000 * self._clock.seconds,
            cost=sum(self._usage(completion).cost for _, completion in self._attempts),
        )

    @property
    def _need(self) -> Usage:
        return self._usage_of(self.prompt.tokens, self.prompt.max_tokens)

    def _usage(self, reply: Completion | Call) -> Usage:
        return self._usage_of(reply.prompt_tokens, reply.output_tokens)

    def _usage_of(self, prompt_tokens: int, output_tokens: int) -> Usage:
        cost = self._settings.price.of(prompt_tokens, output_tokens)
        return Usage(1, prompt_tokens + output_tokens, cost)

    def _start_clocks(self) -> None:
        if not self._running:
            self._running = [self._clock, *(budget.clock for budget in self._budgets)]
            for clock in self._running:
                clock.start()

    def _time_caps(self) -> dict[str, float]:
        left = {budget: budget.left("seconds") for budget in self._budgets}
        return {budget.name("seconds"): s for budget, s in left.items() if s < math.inf}

    def _deadline(self) -> tuple[str, float]:
        deadline_s = self._settings.calls.deadline_s
        return f"calls.deadline_s ({deadline_s:g} s)", deadline_s - self._clock.seconds

    def _begin(self) -> float:
        self._start_clocks()
        attempt_s = self._settings.calls.attempt_s or self._model.attempt_s
        limits = [*self._time_caps().items(), self._deadline()]
        limits.append((f"calls.attempt_s ({attempt_s:g} s)", attempt_s))
        self._tightest, seconds = min(limits, key=lambda limit: limit[1])
        self._allowed_s = 0.0 if self.is_abandoned else seconds
        return self._allowed_s

    def _retry(self, completion: Completion) -> Prompt | None:
        prompt = replace(self.prompt, wait_s=0.0)
        if completion.finish == "timeout":
            return prompt if self._tightest.startswith("calls.attempt_s") else None
        if completion.finish == "error":
            return self._after_a_wait(prompt, completion) if completion.is_transient else None
        has_replied = completion.text or completion.tool_calls or completion.finish == "refusal"
        # A live assistant may have acted, though it said nothing.
        if has_replied or self._settings.may_be_live:
            return None
        if completion.finish == "length":
            cap = self._higher_cap(reasons=bool(completion.reasoning))
            return replace(prompt, max_tokens=cap) if cap > prompt.max_tokens else None
        # With the same seed, a sampled reply would be empty again.
        return replace(prompt, seed=seed_from(prompt.seed))

    def _after_a_wait(self, prompt: Prompt, failure: Completion) -> Prompt | None:
        """A wait that would outlast a limit is not begun."""
        backoff_s = min(_LONGEST_WAIT_S, _FIRST_WAIT_S * 2 ** (len(self._attempts) - 1))
        wait_s = failure.retry_after_s
        if wait_s is None:
            wait_s = backoff_s * random.uniform(1, 1.5)
        caps = self._time_caps()
        limit, left_s = min([*caps.items(), self._deadline()], key=lambda limit: limit[1])
        if wait_s < left_s:
            return replace(prompt, wait_s=wait_s, waits_since=time.perf_counter())
        self.stopped_by = limit if limit in caps else None
        self._time_out(f"a wait of {wait_s:.4g} s would pass {limit}")
        return None

    def _time_out(self, why: str) -> None:
        """Makes the latest attempt the last."""
        prompt, last = self._attempts[-1]
        fault = f"{_cause(last).removesuffix('.')}, and {why}."
        self._attempts[-1] = prompt, replace(last, finish="timeout", fault=fault)

    def _higher_cap(self, *, reasons: bool) -> int:
        used, price = self.prompt.tokens, self._settings.price
        wanted = _CAP_GROWTH * self.prompt.max_tokens
        if self.prompt.max_tokens >= REASONING_TOKENS:
            wanted = 2 * self.prompt.max_tokens
        elif reasons:
            wanted = REASONING_TOKENS
        bounds: list[float] = [wanted, self._model.context_tokens - used]
        for budget in self._budgets:
            bounds.append(budget.left("tokens") - used)
            if price.output:
                affordable = (budget.left("cost") - price.of(used, 0)) / price.of(0, 1)
                # Rounding must not put the retry a hair over the limit.
                bounds.append(affordable - 1e-6)
        return int(min(bounds))


def _cause(failure: Completion) -> str:
    return failure.fault or _EMPTY[failure.finish]
