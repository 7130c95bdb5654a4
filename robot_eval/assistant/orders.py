"""From a line to its two parses: the arm's own, and the one that operators get."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from typing import NamedTuple

from robot_eval.assistant.prompter import Prompter
from robot_eval.commands.interpretation import REFUSALS, Meaning, guarded, raw_parse
from robot_eval.commands.lines import Line
from robot_eval.commands.notation.calls import NONE, UNCLEAR
from robot_eval.commands.notation.grammar import choice_grammar
from robot_eval.commands.notation.repair import Draft
from robot_eval.commands.tagged_calls import possible_calls
from robot_eval.core.answers import Call, Message, Outcome, Parse, Passage
from robot_eval.engines.model import Prompt

_UNREAD = Parse(status="clarify", message="I could not read that order. Please say it again.")


class ReadOrder(NamedTuple):
    reading: Meaning = Meaning(_UNREAD)
    outcome: Outcome = "answered"
    # The arm's own parse and what it wrote, if it was asked.
    raw: Parse | None = None
    notation: str = ""
    # Only a local model tells how sure it is.
    arm_confidence: float = 1.0
    # It passed the guard, and then fell short of `min_confidence`.
    is_unsure: bool = False

    @property
    def confidence(self) -> float:
        return self.reading.agreement * self.arm_confidence


def read_order(
    line: Line, examples: Sequence[Passage], prompter: Prompter
) -> Generator[Sequence[Prompt], Sequence[Call], ReadOrder]:
    """Asks the arm even if the line is settled, or the guard would hide how it does alone."""
    order = yield from _read_once(line, examples, prompter)
    if not (line.intent and _is_lost(line, order) and prompter.order_grammar):
        return order
    # A small arm often has the action right and miscopies the rest, so it chooses the action alone.
    wrote_calls = order.notation not in ("", NONE, UNCLEAR)
    choices = possible_calls(line.intent, prompter.site) if wrote_calls else []
    # A worked example that only looks like the line can have misled it too.
    if (choices or examples) and prompter.settings.repairs:
        held = replace(prompter, order_grammar=choice_grammar(choices)) if choices else prompter
        again = yield from _read_once(line, (), held)
        if not _is_lost(line, again):
            return again._replace(raw=order.raw)
    return order


def _is_lost(line: Line, order: ReadOrder) -> bool:
    # A second try for want of confidence would get past the threshold that `calibrate` chose.
    if line.settled or order.is_unsure:
        return False
    if line.stop:
        return not line.stop.beyond(order.reading.parse)
    return line.kind == "order" and not order.reading.meant


def _read_once(
    line: Line, examples: Sequence[Passage], prompter: Prompter
) -> Generator[Sequence[Prompt], Sequence[Call], ReadOrder]:
    site = prompter.site
    [call] = yield [prompter.prompt("order", line.text, examples)]
    # Half an order can be a valid and wrong one.
    is_whole = call.outcome == "answered"
    notation = call.output if is_whole else ""
    raw = raw_parse(notation, site) if is_whole else _UNREAD
    is_open = line.intent and not line.settled
    if is_open and is_whole and raw.status == "clarify" and prompter.order_grammar is None:
        notation = yield from _repaired(line.text, examples, notation, prompter)
    sureness = 1.0 if call.confidence is None else call.confidence
    unguarded = ReadOrder(Meaning(_UNREAD), call.outcome, raw, notation, sureness)
    return guard_order(line, unguarded, prompter)


def guard_order(line: Line, order: ReadOrder, prompter: Prompter) -> ReadOrder:
    """Gives what the arm wrote the reading that operators get."""
    site, raw, notation = prompter.site, order.raw, order.notation
    if line.settled or line.intent is None:
        return ReadOrder(line.settled or order.reading, "answered", raw, notation)
    if order.outcome == "answered":
        order = order._replace(reading=guarded(line.intent, notation, site, line.groups))
    order = if_sure(order, prompter)
    if line.stop:
        parse = line.stop.parse(site, order.reading.parse)
        return order._replace(reading=Meaning(parse, order.reading.agreement), outcome="answered")
    if line.from_state and order.reading.parse.status == "not_a_command":
        return order._replace(reading=line.from_state)
    return order


def if_sure(order: ReadOrder, prompter: Prompter) -> ReadOrder:
    if order.reading.parse.commands and order.confidence < prompter.settings.min_confidence:
        return order._replace(reading=Meaning(REFUSALS["unclear"]), is_unsure=True)
    return order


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
