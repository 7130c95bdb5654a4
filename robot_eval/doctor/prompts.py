"""What the prompts hold, and what they lose. No model generates for these checks."""

from collections.abc import Iterator, Sequence

from robot_eval.assistant.prompter import TooLongError
from robot_eval.core.plans import EndpointPlan
from robot_eval.doctor.arm_under_test import ArmUnderTest
from robot_eval.doctor.results import Result, by_share, quoted
from robot_eval.engines.endpoint.survey import ASSUMED_CONTEXT_TOKENS
from robot_eval.engines.model import Prompt
from robot_eval.scoring.held import holds_answer
from robot_eval.scoring.models import Models
from robot_eval.suite.items import Item

# Bound the time for a recipe that reads whole manuals.
_MOST_TOKENS = 300_000
_FEWEST_ITEMS = 8
_OVERFLOW_FAULT = 0.5
_GOOD_HITS, _POOR_HITS = 0.8, 0.5
# Servers that state no context may have this little, and cut a prompt without a word.
_SMALL_CONTEXT = 2048


def check_context(tested: ArmUnderTest) -> Iterator[Result]:
    built = list(first_prompts(tested, tested.sample.sized))
    total, context = len(built), tested.model.context_tokens
    setting = tested.settings.context_setting
    if unfit := [item for item, prompts in built if prompts is None]:
        yield Result(
            "fault",
            f"{len(unfit)} of {total} items do not fit a context of {context:,} even without "
            f"passages, such as {quoted(unfit[0].id)}.",
            f"Raise {setting}, lower max_tokens, or shorten them.",
        )
    fitting = [prompts for _, prompts in built if prompts]
    cap = tested.settings.draw_limits.calls
    if stopped := sum(cap is not None and len(prompts) > cap for prompts in fitting):
        yield Result(
            "fault",
            f"{stopped} of {total} items need more than draw_limits.calls ({cap}).",
            "Raise it, or use the retrieve recipe.",
        )
    if not fitting:
        return
    longest = max(prompt.tokens for prompts in fitting for prompt in prompts)
    lossy = sum(any(prompt.dropped_passages for prompt in prompts) for prompts in fitting)
    room = f", in a context of {context:,}" if tested.settings.has_known_model else ""
    yield by_share(
        lossy,
        total,
        fault_from=_OVERFLOW_FAULT,
        measured=f"{lossy} of {total} items lose passages. The longest prompt has {longest:,} "
        f"tokens{room}.",
        fix=f"Raise {setting}, lower top_k or chunk_tokens, or use the thorough recipe.",
    )
    is_served = isinstance(tested.plan.model, EndpointPlan)
    unset = tested.settings.endpoint.context_tokens is None
    if is_served and unset and context == ASSUMED_CONTEXT_TOKENS and longest > _SMALL_CONTEXT:
        yield Result(
            "warning",
            f"A context of {context:,} is what is assumed of a server that states none.",
            f"Set {setting} to the server's own, or it may cut prompts silently.",
        )


def check_retrieval(tested: ArmUnderTest, models: Models) -> Result:
    hits: dict[str, bool] = {}
    for item, prompts in first_prompts(tested, tested.sample.searched):
        if prompts is None or any(prompt.task == "order" for prompt in prompts):
            continue
        shown = [passage for prompt in prompts for passage in prompt.passages]
        held = holds_answer(item, shown, models).value
        if held is not None:
            hits[item.id] = bool(held)
    if not hits:
        fix = "Give some questions expected, answers or root_cause."
        return Result("warning", "Not checked: no sampled question has a label to look for.", fix)
    found = sum(hits.values())
    measured = f"The passages hold the answer for {found} of {len(hits)} labelled questions."
    if found >= _GOOD_HITS * len(hits):
        return Result("ok", measured)
    missed = next(item for item, held in hits.items() if not held)
    more = "raise top_k" if tested.settings.recipe == "retrieve" else "see that they fit"
    return Result(
        "fault" if found < _POOR_HITS * len(hits) else "warning",
        f"{measured} One miss is {quoted(missed)}.",
        f"Check that documents names the manuals that hold the answers, and {more}.",
    )


def first_prompts(
    tested: ArmUnderTest, items: Sequence[Item]
) -> Iterator[tuple[Item, Sequence[Prompt] | None]]:
    """None for an item that cannot fit."""
    tokens = 0
    for count, item in enumerate(items):
        if tokens > _MOST_TOKENS and count >= _FEWEST_ITEMS:
            return
        try:
            prompts = tested.arm.first_prompts(tested.sample.query(item))
        except TooLongError:
            yield item, None
        else:
            tokens += sum(prompt.tokens for prompt in prompts)
            yield item, prompts
