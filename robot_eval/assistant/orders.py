"""From a line to its two parses: the arm's own, and the one that operators get."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from typing import NamedTuple

from robot_eval.assistant.prompter import Prompter
from robot_eval.commands.interpretation import REFUSALS, Meaning, guarded, raw_parse
from robot_eval.commands.lines import Line
from robot_eval.commands.notation.calls import read_calls
from robot_eval.commands.notation.grammar import choice_grammar
from robot_eval.commands.notation.repair import Draft
from robot_eval.commands.refusal import RefusalError
from robot_eval.commands.tagged_calls import possible_calls
from robot_eval.core.answers import Call, Message, Outcome, Parse, Passage
from robot_eval.engines.model import Prompt

_UNREAD = Parse(status="clarify", message="I could not read that order. Please say it again.")
_HESITANT = 0.6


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
    is_lost, is_hesitant = _is_lost(line, order), _is_hesitant(line, order)
    may_retry = prompter.order_grammar and prompter.settings.repairs
    if not (line.intent and may_retry and (is_lost or is_hesitant)):
        return order
    # A small arm often has the action right and miscopies the rest, so it chooses the action alone.
    actions = _actions_in(order.notation)
    choices = possible_calls(line.intent, prompter.site, actions) if actions else []
    # A worked example that only looks like the line can have misled it too.
    if not (choices or (examples and is_lost)):
        return order
    held = replace(prompter, order_grammar=choice_grammar(choices)) if choices else prompter
    again = yield from _read_once(line, (), held)
    if is_lost:
        # The operator can fill a gap, but cannot mend a value that the arm made up.
        shows_a_gap = _has_a_gap(again) and not (line.stop or _has_a_gap(order))
        is_better = shows_a_gap or not _is_lost(line, again)
    else:
        is_better = again.raw == order.raw and again.arm_confidence > order.arm_confidence
    return again._replace(raw=order.raw) if is_better else order


def _is_hesitant(line: Line, order: ReadOrder) -> bool:
    """An unusual name makes for an unlikely token, though the guard has checked the name.

    It does not depend on `min_confidence`, or it would undo what `calibrate` found.
    """
    passed = order.is_unsure or order.reading.parse.commands
    return bool(passed) and not (line.settled or line.stop) and order.arm_confidence < _HESITANT


def _actions_in(notation: str) -> set[str]:
    try:
        return {call.action for call in read_calls(notation)}
    except RefusalError:
        return set()


def _has_a_gap(order: ReadOrder) -> bool:
    return bool(order.raw and order.raw.status == "clarify" and _actions_in(order.notation))


def _is_lost(line: Line, order: ReadOrder) -> bool:
    if line.settled or order.is_unsure:
        return False
    if line.stop:
        return not line.stop.beyond(order.reading.parse)
    return line.kind in ("order", "state") and not order.reading.meant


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
