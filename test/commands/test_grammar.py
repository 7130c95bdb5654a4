import json
from collections.abc import Callable

import pytest
from llguidance import LLMatcher, LLTokenizer

from robot_eval.commands.notation.grammar import order_grammar
from robot_eval.commands.site.site import Site
from robot_eval.core.settings import REFERENCE


def acceptor(site: Site) -> Callable[[str], bool]:
    tokenizer = LLTokenizer("byte")
    start = LLMatcher(tokenizer, LLMatcher.grammar_from_lark(order_grammar(site)), log_level=0)
    assert not start.is_error(), start.get_error()

    def accepts(reply: str) -> bool:
        matcher = start.deep_copy()
        return matcher.consume_tokens(tokenizer.tokenize_str(reply)) and matcher.is_accepting()

    return accepts


def test_every_reply_that_the_adapter_is_trained_on_is_accepted(site: Site) -> None:
    lines = (REFERENCE / "training/orders.jsonl").read_text(encoding="utf-8").splitlines()
    chats = [chat for chat in map(json.loads, lines) if "actions" not in chat]
    replies = {chat["messages"][-1]["content"] for chat in chats}
    accepts = acceptor(site)
    assert len(replies) > 100
    assert [reply for reply in replies if not accepts(reply)] == []


@pytest.mark.parametrize(
    "reply",
    [
        "navigate(target=OKS-99, destination=the moon)",
        "set_speed(speed_mps=0.8 m/s)",
        "\n".join(["stop()"] * 4),
    ],
)
def test_values_are_free_and_fields_optional(site: Site, reply: str) -> None:
    assert acceptor(site)(reply)


@pytest.mark.parametrize(
    "reply",
    [
        "",
        "dance(target=3)",
        "navigate(destination=rack 1, target=3)",
        "navigate(target=all, destination=rack 1, except=3)",
        "navigate(, destination=rack 1)",
        "charge(target=)",
        "stop(emergency=maybe)",
        "none\nstop()",
        "\n".join(["stop()"] * 5),
    ],
)
def test_anything_else_is_refused(site: Site, reply: str) -> None:
    assert not acceptor(site)(reply)


def test_the_grammar_follows_the_site(hotel: Site) -> None:
    accepts = acceptor(hotel)
    assert accepts("announce(target=all, except=Juno, message=stop, look and listen)\nchime()")
    assert accepts("Bringing(Theme=the mug, Goal=to the sink)")
    assert not accepts("Bringing(Theme=the mug, Place=the sink)")
    assert not accepts("charge(target=Juno)")
