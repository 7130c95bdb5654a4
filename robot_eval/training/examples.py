"""Exchanges turned into tokens by the prompt builder that serves."""

from collections.abc import Sequence

from robot_eval.assistant.prompts import build_prompt
from robot_eval.commands.notation.calls import is_notation
from robot_eval.commands.site.site import Site
from robot_eval.core.errors import InputError
from robot_eval.core.hashes import seed_from
from robot_eval.engines.chat import ChatFormat
from robot_eval.suite.exchanges import Exchange
from robot_eval.training.packing import Example


def encode(exchange: Exchange, chat: ChatFormat, site: Site, *, context_tokens: int) -> Example:
    messages = build_prompt(
        exchange.task or ("order" if is_notation(exchange.reply) else "question"),
        exchange.text,
        passages=exchange.passages,
        actions=exchange.actions or site.signatures(),
    )
    prompt = chat.encode(messages)
    reply = chat.encode_reply(messages, exchange.reply)
    if len(prompt) + len(reply) > context_tokens:
        raise InputError(
            f"The example {exchange.text[:40]!r} is longer than {context_tokens} tokens. "
            "Shorten it, or raise engine.context_tokens."
        )
    shared = chat.shared_length(messages, prompt)
    return Example(tuple(prompt[:shared]), tuple(prompt[shared:]), tuple(reply))


def hold_out(exchanges: Sequence[Exchange], share: float) -> tuple[list[Exchange], list[Exchange]]:
    """Training and validation parts. Equal texts stay on one side, whatever the seed."""
    texts = sorted({exchange.text for exchange in exchanges}, key=seed_from)
    held = set(texts[: max(round(share * len(texts)), share > 0 and len(texts) > 1)])
    return (
        [one for one in exchanges if one.text not in held for _ in range(one.repeats)],
        [one for one in exchanges if one.text in held],
    )
