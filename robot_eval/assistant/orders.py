"""From an order to its two parses: the model's own, and the one that operators get."""

from collections.abc import Generator

from robot_eval.assistant.prompter import Prompt, Prompter, Query
from robot_eval.commands.interpretation import interpret
from robot_eval.commands.repair import Draft
from robot_eval.commands.stops import plain_stop
from robot_eval.core.answers import Answer, Call, Message, Parse

_UNREAD = Parse(status="clarify", message="I could not read that order. Please say it again.")
_UNSURE = Parse(status="clarify", message="I am not sure of that order. Please say it another way.")


def read_order(query: Query, prompter: Prompter) -> Generator[Prompt, Call, Answer]:
    """The model is asked even for a plain stop, or the rule would hide how it does alone."""
    call = yield prompter.prompt(query, "order")
    # Half an order can be a valid and wrong one.
    raw = guarded = _UNREAD
    if call.outcome == "answered":
        raw, guarded = interpret(query.text, call.output, prompter.site)
        if raw.status == guarded.status == "clarify" and prompter.order_grammar is None:
            notation = yield from _repaired(query, call.output, prompter)
            guarded = interpret(query.text, notation, prompter.site).guarded
        if guarded.commands and (call.confidence or 0) < prompter.settings.min_confidence:
            guarded = _UNSURE
    stop = plain_stop(query.text, prompter.site)
    guarded = stop or guarded
    outcome = "answered" if stop else call.outcome
    return Answer(outcome=outcome, response=guarded.message, parse=guarded, raw_parse=raw)


def _repaired(query: Query, notation: str, prompter: Prompter) -> Generator[Prompt, Call, str]:
    draft = Draft(query.text, notation, prompter.site)
    for _ in range(prompter.settings.repairs):
        if not (complaint := draft.complaint()):
            break
        turns = [
            Message(role="assistant", content=draft.notation),
            Message(role="user", content=complaint),
        ]
        call = yield prompter.prompt(query, "order", follow_up=turns)
        if call.outcome == "answered":
            draft = draft.mended(call.output)
    return draft.notation
