"""From an order to its two parses: the model's own, and the one that operators get."""

from collections.abc import Generator, Sequence

from robot_eval.assistant.prompter import Conversation, Prompter
from robot_eval.commands.interpretation import MAX_ORDER_CHARACTERS, interpret
from robot_eval.commands.repair import Draft
from robot_eval.commands.stops import plain_stop
from robot_eval.core.answers import Answer, Call, Message, Parse, Passage
from robot_eval.engines.model import Prompt

_UNREAD = Parse(status="clarify", message="I could not read that order. Please say it again.")
_UNSURE = Parse(status="clarify", message="I am not sure of that order. Please say it another way.")


def read_order(text: str, examples: Sequence[Passage], prompter: Prompter) -> Conversation:
    """The model is asked even for a plain stop, or the rule would hide how it does alone."""
    stop = plain_stop(text, prompter.site)
    if stop and len(text) > MAX_ORDER_CHARACTERS:
        parse = stop.parse(prompter.site)
        return Answer(outcome="answered", response=parse.message, parse=parse)
    [call] = yield [prompter.prompt("order", text, examples)]
    # Half an order can be a valid and wrong one.
    raw = guarded = _UNREAD
    if call.outcome == "answered":
        raw, guarded = interpret(text, call.output, prompter.site)
        if raw.status == guarded.status == "clarify" and prompter.order_grammar is None:
            notation = yield from _repaired(text, examples, call.output, prompter)
            guarded = interpret(text, notation, prompter.site).guarded
        # Only a local model tells how sure it is.
        confidence = 1.0 if call.confidence is None else call.confidence
        if guarded.commands and confidence < prompter.settings.min_confidence:
            guarded = _UNSURE
    if stop:
        guarded = stop.parse(prompter.site, guarded)
    outcome = "answered" if stop else call.outcome
    return Answer(outcome=outcome, response=guarded.message, parse=guarded, raw_parse=raw)


def _repaired(
    text: str, examples: Sequence[Passage], notation: str, prompter: Prompter
) -> Generator[Sequence[Prompt], Sequence[Call], str]:
    draft = Draft(text, notation, prompter.site)
    for _ in range(prompter.settings.repairs):
        if not (complaint := draft.complaint()):
            break
        turns = [
            Message(role="assistant", content=draft.notation),
            Message(role="user", content=complaint),
        ]
        [call] = yield [prompter.prompt("order", text, examples, turns)]
        if call.outcome == "answered":
            draft = draft.mended(call.output)
    return draft.notation
