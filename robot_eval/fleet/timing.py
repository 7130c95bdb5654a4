"""What one answer of the latency pass shows of an arm's speed."""

from robot_eval.core.answers import Answer
from robot_eval.core.records import Request, Timing

# A reply that arrives whole, from a function or a server, shows no rate of decoding.
_AT_ONCE_MS = 1.0
_NEARLY_ALL = 0.9


def shows_speed(answer: Answer) -> bool:
    return bool(answer.trace.calls) and answer.outcome not in ("error", "budget_stop", "timeout")


def timing_of(
    request: Request, answer: Answer, batched: Answer, sent_ns: int, total_ms: float
) -> Timing:
    calls = answer.trace.calls
    return Timing(
        **request.identity(),
        sent_ns=sent_ns,
        total_ms=total_ms - sum(call.idle_ms for call in calls),
        # Of the call that gave the reply, counted from when the arm took up the text.
        ttft_ms=calls[-1].first_token_ms,
        decoded_tokens=sum(
            call.output_tokens - 1 for call in calls if call.decode_ms > _AT_ONCE_MS
        ),
        decode_ms=sum(call.decode_ms for call in calls),
        same_as_batched=[c.written for c in calls] == [c.written for c in batched.trace.calls],
        was_cached=any(call.cached_tokens > _NEARLY_ALL * call.prompt_tokens for call in calls),
    )
