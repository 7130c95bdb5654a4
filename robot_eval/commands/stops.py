"""Plain stops, read by rule, so that they work while the model is loading, busy or dead."""

from collections.abc import Sequence
from typing import NamedTuple

from robot_eval.commands.actions import Action, built_in_actions
from robot_eval.commands.interpretation import MAX_ORDER_CHARACTERS
from robot_eval.commands.readback import listed, read_back
from robot_eval.commands.site import Site
from robot_eval.commands.stop_opening import opening_of
from robot_eval.commands.stop_targets import targets_of
from robot_eval.commands.stop_tokens import Token, head_and_tail, may_open_with_stop, tokens_of
from robot_eval.core.answers import Command, Parse

ONLY_THE_STOP = "I acted only on the stop. If you need more, please say it again."
_MOST_ASKED_ABOUT = 3


class PlainStop(NamedTuple):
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
        actions = {action.name: action for action in site.actions}
        told = [read_back(actions[command["action"]], command, site) for command in commands]
        question = self.question or ONLY_THE_STOP * (self.has_order and not more)
        return Parse(status="ok", message=" ".join([*told, question]).strip(), commands=commands)


def plain_stop(text: str, site: Site) -> PlainStop | None:
    """None unless the text opens with a stop. Its time is linear in the length of the text."""
    head, tail = head_and_tail(text)
    if not may_open_with_stop(head) or not (action := _built_in_stop(site)):
        return None
    tokens = tokens_of(head, site.lexicon)
    in_capitals = "STOP" in text.replace("E-STOP", "").replace("ESTOP", "") or text.isupper()
    if not (opening := opening_of(tokens, in_capitals=in_capitals)):
        return None
    targets = targets_of(opening, site.lexicon)
    # What was not read may name any robot, unless it only repeats the rest.
    is_sure = not tail or (not targets.spared and set(tail.split()) <= set(head.split()))
    aimed = targets.as_fields() if is_sure else [{"all": True}]
    emergency = _says_emergency(tokens)
    commands = tuple({"action": action.name, "target": t, "emergency": emergency} for t in aimed)
    unknown = tuple(token.text for token in targets.unknown()[:_MOST_ASKED_ABOUT])
    has_order = targets.has_order and len(text) <= MAX_ORDER_CHARACTERS
    question = ONLY_THE_STOP if targets.has_rest and not has_order else ""
    if unknown:
        names = listed([f"'{name}'" for name in unknown], "or")
        question = f"I know no robot or zone called {names}. Which do you mean?"
    return PlainStop(commands, unknown, question, has_order)


def _built_in_stop(site: Site) -> Action | None:
    """A site's own stop may take other fields, or mean something else."""
    action = site.action("stop")
    built_in = next(one for one in built_in_actions() if one.name == "stop")
    return action if action and action.fields == built_in.fields else None


def _says_emergency(tokens: Sequence[Token]) -> bool:
    said = ["", "", *(token.text for token in tokens)]
    return any(
        word in ("emergency", "estop") and before != "no" and "not" not in (earlier, before)
        for earlier, before, word in zip(said, said[1:], said[2:], strict=False)
    )
