"""Whether two places that should run one model reply alike."""

from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from statistics import mean

from robot_eval.core.answers import Call
from robot_eval.doctor.arm_under_test import ArmUnderTest, written
from robot_eval.doctor.results import Result, quoted

# Another precision changes a word, and greedy decoding then goes its own way.
_ALIKE, _UNLIKE = 0.4, 0.15
_TEMPLATE_TOKENS = 2


def pairs_of_one_model(opened: Mapping[str, ArmUnderTest]) -> Iterator[tuple[str, str]]:
    """Arms with the same model and adapter settings: the first place against each other one."""
    places: dict[tuple[str, str | None], dict[str | None, str]] = {}
    for name, tested in opened.items():
        arm, url = tested.settings, tested.settings.endpoint.url
        if arm.has_known_model and not arm.may_be_live:
            adapter = str(arm.adapter) if arm.adapter else url and arm.endpoint.adapter
            places.setdefault((arm.model, adapter), {}).setdefault(url, name)
    for first, *others in (names.values() for names in places.values()):
        yield from ((first, other) for other in others)


def check_agreement(first: ArmUnderTest, second: ArmUnderTest) -> Iterator[Result]:
    probes = min(first, second, key=lambda tested: tested.model.context_tokens).probes()
    pairs = [(first.ask(prompt), second.ask(prompt)) for prompt in probes]
    share = mean(map(_likeness, pairs))
    measured = f"{len(pairs)} replies to the same prompts share {share:.0%} of their words."
    if share >= _ALIKE:
        yield Result("ok", measured)
    else:
        one, other = (quoted(written(call)) for call in min(pairs, key=_likeness))
        yield Result(
            "fault" if share < _UNLIKE else "warning",
            f"{measured} One says {one}, the other {other}.",
            "Compare their weights, quantisation, chat templates and sampling. If they are meant "
            "to be two models, give each arm its own model setting.",
        )
    its, others = _counted(first, pairs[0][0]), _counted(second, pairs[0][1])
    if its and others and abs(its - others) > _TEMPLATE_TOKENS:
        fix = "Give both the same chat template."
        yield Result("warning", f"One prompt comes to {its} and to {others} tokens.", fix)


def _likeness(pair: tuple[Call, Call]) -> float:
    one, other = (written(call).casefold().split() for call in pair)
    return SequenceMatcher(None, one, other, autojunk=False).ratio()


def _counted(tested: ArmUnderTest, call: Call) -> int | None:
    """None where a server gave no count, and the call holds the estimate."""
    is_estimate = call.prompt_tokens == tested.model.count_prompt(call.messages)
    return None if tested.settings.endpoint.url and is_estimate else call.prompt_tokens
