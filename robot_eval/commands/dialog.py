"""What an operator's next line may refer to, after this one."""

from collections.abc import Sequence

from robot_eval.commands.site.site import Site
from robot_eval.commands.terms import Term
from robot_eval.core.answers import Command, Dialog, OpenOrder

# After this many lines about something else, 'it' is asked about.
_MOST_IDLE_LINES = 3


def after_order(commands: Sequence[Command], site: Site) -> Dialog:
    targets = [command["target"] for command in commands if "target" in command]
    robots = list(dict.fromkeys(r for target in targets for r in target.get("robots", ())))
    target = None
    if targets and all("robots" in one for one in targets):
        target = {"robots": robots}
    elif targets and all(one == targets[0] and "any" not in one for one in targets):
        target = targets[0]
    actions = {action.name: action for action in site.actions}
    places = {
        command[name]
        for command in commands
        for name, field in actions[command["action"]].fields.items()
        if field.type == "entity" and field.lead != "from" and name in command
    } or {one["zone"] for one in targets if "zone" in one}
    place = places.pop() if len(places) == 1 else None
    return Dialog(commands=tuple(commands), target=target, place=place)


def after_talk(dialog: Dialog, terms: Sequence[Term], *, is_about_them: bool) -> Dialog:
    """Other names than the last order's make a reference unclear, unless they were asked about."""
    entities = list(dict.fromkeys(term.entity for term in terms if term.kind != "word"))
    robots = [entity.id for entity in entities if entity and entity.kind == "robot"]
    places = [entity.id for entity in entities if entity and entity.kind != "robot"]
    is_old = dialog.idle_lines >= _MOST_IDLE_LINES
    if is_old and not robots and not places:
        return Dialog()
    target, place = (None, None) if is_old else (dialog.target, dialog.place)
    if robots and target != {"robots": robots}:
        target = {"robots": robots} if is_about_them or not dialog.commands else None
    if places and places != [place]:
        place = places[0] if len(places) == 1 and (is_about_them or not place) else None
    idle_lines = dialog.idle_lines + 1
    commands = dialog.commands if idle_lines <= _MOST_IDLE_LINES else ()
    return Dialog(commands=commands, target=target, place=place, idle_lines=idle_lines)


def after_refusal(dialog: Dialog, terms: Sequence[Term], open_order: OpenOrder | None) -> Dialog:
    """The order before is no longer the one that a follow-up means."""
    has_unknown = any(t.kind in ("robot", "place", "zone") and not t.entity for t in terms)
    known = after_talk(Dialog() if has_unknown else dialog, terms, is_about_them=True)
    return known.model_copy(update={"commands": (), "open_order": open_order})
