"""Stops. A plain one is read by rule, so that it works while every model is loading or dead."""

from collections.abc import Sequence
from typing import NamedTuple

from robot_eval.commands.dialog import after_order
from robot_eval.commands.intent import ACTIONS, Intent
from robot_eval.commands.readback import listed, read_back
from robot_eval.commands.references import Groups
from robot_eval.commands.site.site import Site
from robot_eval.commands.stops.opening import opening_of
from robot_eval.commands.stops.targets import Targets, targets_of
from robot_eval.commands.stops.tokens import (
    StopToken,
    as_emergency,
    head_and_tail,
    may_open_with_stop,
    tokens_of,
)
from robot_eval.commands.terms import Term
from robot_eval.core.answers import Command, Dialog, OpenOrder, Parse

MAX_ORDER_CHARACTERS = 500
ONLY_THE_STOP = "I acted only on the stop. If you need more, please say it again."
_MOST_ASKED_ABOUT = 3
# A robot is stopped on a slight chance that it was meant, and left out only on a high one.
_STOPPED_FROM, _SPARED_FROM = 0.2, 0.8


class Stop(NamedTuple):
    commands: tuple[Command, ...]
    # Names that the site does not have, and the question back about those or the rest of the line.
    unknown: tuple[str, ...]
    question: str
    # The rest of the line may be another order, which is for the model to read.
    has_order: bool

    def beyond(self, reading: Parse | None) -> tuple[Command, ...]:
        """What the model's reading of the line adds. It moves nothing if it missed the stop."""
        commands = reading.commands if reading and self.has_order else ()
        agrees = all(command in commands for command in self.commands)
        more = (command for command in commands if command not in self.commands)
        return tuple(command for command in more if agrees or command["action"] == "stop")

    def parse(self, site: Site, reading: Parse | None = None) -> Parse:
        more = self.beyond(reading)
        commands = (*self.commands, *more)
        if reading and more and len(reading.commands) == len(commands):
            # A stop may have been said after the motion that it is to end.
            commands = reading.commands
        actions = {action.name: action for action in site.actions}
        told = [read_back(actions[command["action"]], command, site) for command in commands]
        message = " ".join([*told, self.question_beside(commands)]).strip()
        return Parse(status="ok", message=message, commands=commands)

    def question_beside(self, commands: Sequence[Command]) -> str:
        is_dropped = self.has_order and len(commands) == len(self.commands)
        return self.question or ONLY_THE_STOP * is_dropped

    def next_dialog(self, commands: Sequence[Command], site: Site) -> Dialog:
        dialog = after_order(commands, site)
        for name in self.unknown[:1]:
            order = OpenOrder(text=f"stop {name}", notation=f"stop(target={name})")
            return dialog.model_copy(update={"open_order": order})
        return dialog


def plain_stop(text: str, site: Site) -> Stop | None:
    """None unless the text opens with a stop. Its time is linear in the length of the text."""
    head, tail = head_and_tail(text)
    if not may_open_with_stop(head) or not _built_in_stop(site):
        return None
    tokens = tokens_of(head, site.lexicon)
    in_capitals = "STOP" in text.replace("E-STOP", "").replace("ESTOP", "") or text.isupper()
    if not (opening := opening_of(tokens, in_capitals=in_capitals)):
        return None
    targets = targets_of(opening, site.lexicon)
    # What was not read may name any robot, unless it only repeats the rest.
    is_sure = not tail or (not targets.spared and set(tail.split()) <= set(head.split()))
    targets.has_order &= len(text) <= MAX_ORDER_CHARACTERS
    if not is_sure:
        targets.everyone, targets.spared = True, []
    return _stop(targets, [token.text for token in tokens])


def meant_stop(intent: Intent, groups: Groups, site: Site) -> Stop | None:
    """A stop in any other wording, as the intent model reads it. No arm can hold it back."""
    if not _built_in_stop(site):
        return None
    others = (action for action in ACTIONS if action != "stop")
    # A follow-up has no action of its own.
    has_order = intent.kind("repeat", "change") < 0.5 and max(map(intent.has, others)) >= 0.5
    named = [
        # The "one" of "the busy one" is no robot's number.
        Term("word", "one")
        if tagged.term.text == "1" and tagged.label("refers") == "selection"
        else tagged.term
        for tagged in intent.terms
        if tagged.role("target") >= _STOPPED_FROM
        and (not has_order or tagged.chances["action"]["stop"] >= _STOPPED_FROM)
    ]
    # Words that name nobody, such as a selection by state, could mean any robot in their zone.
    is_vague = any(term.kind in ("word", "place") for term in named)
    everyone = intent.has("everyone") >= 0.5 and not (has_order and named)
    targets = Targets(
        everyone=everyone or (is_vague and all(term.kind != "zone" for term in named)),
        named=[token for term in named for token in _tokens(term, groups)],
        spared=[
            t for term in intent.in_role("except", _SPARED_FROM) for t in _tokens(term, groups)
        ],
        has_order=has_order,
    )
    return _stop(targets, [tagged.term.text for tagged in intent.terms])


def _tokens(term: Term, groups: Groups) -> list[StopToken]:
    if term.kind in ("word", "place"):
        return []
    ids = groups.get(term.entity.id, [term.entity.id]) if term.entity else [None]
    return [StopToken(term.kind, term.text, one) for one in ids]


def _stop(targets: Targets, words: Sequence[str]) -> Stop:
    fields = {"emergency": _says_emergency(words)}
    commands = tuple({"action": "stop", "target": aim, **fields} for aim in targets.as_fields())
    unknown = tuple(token.text for token in targets.unknown()[:_MOST_ASKED_ABOUT])
    question = ONLY_THE_STOP if targets.has_rest and not targets.has_order else ""
    if unknown:
        names = listed([f"'{name}'" for name in unknown], "or")
        question = f"I know no robot or zone called {names}. Which do you mean?"
    return Stop(commands, unknown, question, targets.has_order)


def _built_in_stop(site: Site) -> bool:
    action = site.action("stop")
    return action is not None and site.is_built_in(action)


def _says_emergency(words: Sequence[str]) -> bool:
    said = ["", "", *(as_emergency(word) for word in words)]
    return any(
        word in ("emergency", "estop") and before != "no" and "not" not in (earlier, before)
        for earlier, before, word in zip(said, said[1:], said[2:], strict=False)
    )
