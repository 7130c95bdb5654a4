"""Plain stops, read by rule, so that they work while the model is loading, busy or dead."""

import re

from robot_eval.commands import vocabulary as v
from robot_eval.commands.actions import Action, built_in_actions
from robot_eval.commands.interpretation import accepted
from robot_eval.commands.mentions import Mention, find_mentions
from robot_eval.commands.resolution import Order
from robot_eval.commands.site import Site
from robot_eval.core.answers import Command, Parse

_MAX_CHARACTERS = 120
_MAY_STOP = re.compile("stop|halt|freeze|pause", re.IGNORECASE)
_NOISE = re.compile(
    rf"^(?:no [,.!] |(?:wait|whoa) (?:[,.!] )?)+"
    r"|\b(?:hit|press|trigger) (?=(?:the )?(?:estop|emergency))"
    rf"|(?!next|first){v.COURTESY}|\b(?:the|moving)\b|[,.:!]"
)
_VERB = "(?:(?:(?:emergency|full) )?(?:stop|estop|halt|freeze|pause) )+"
_ROBOTS = rf"(?:(?:{v.ROBOT} )*R (?:and )?)*(?:{v.ROBOT} )*R "
_ALL = (
    rf"(?:(?:all|every|whole|entire) (?:{v.ROBOT} |fleet )?"
    r"|every(?:thing|one|body) |fleet |(?:ro)?bots )"
)
_GROUP = rf"(?:{_ALL}|(?:{_ALL}|{v.ROBOT} )?(?:in )?Z )(?:(?:except|except for|but) {_ROBOTS})?"
_TARGET = f"(?:{_ROBOTS}|{_GROUP}|(?:{_ALL}in )?(?:Z (?:and )?)+Z )"
_PLAIN_STOP = re.compile(f"{_VERB}(?:(?:for |on )?{_TARGET})?|{_TARGET}{_VERB}")


def plain_stop(text: str, site: Site) -> Parse | None:
    """None unless the whole text is a stop of known robots, zones or all, and nothing more."""
    action = site.action("stop")
    if len(text) > _MAX_CHARACTERS or not _MAY_STOP.search(text):
        return None
    # A site's own stop may take other fields, or mean something else.
    if action is None or action.fields != _built_in_stop().fields:
        return None
    skeleton, mentions = find_mentions(site.lexicon.read(text), site.lexicon)
    plain = "".join(f"{word} " for word in _NOISE.sub("", skeleton).split())
    if not _PLAIN_STOP.fullmatch(plain) or not all(mention.entity for mention in mentions):
        return None
    robots, zones = _ids(mentions, "R"), _ids(mentions, "Z")
    targets: list[Command] = [{"zone": zone} for zone in zones] or [{"all": True}]
    if re.search("except|but", plain):
        targets[0]["except"] = robots
    elif robots:
        targets = [{"robots": robots}]
    emergency = "emergency" in plain or "estop" in plain
    commands = ({"action": action.name, "target": t, "emergency": emergency} for t in targets)
    return accepted([Order(action, command) for command in commands], site)


def _built_in_stop() -> Action:
    return next(action for action in built_in_actions() if action.name == "stop")


def _ids(mentions: list[Mention], symbol: str) -> list[str]:
    return list(dict.fromkeys(m.entity.id for m in mentions if m.entity and m.symbol == symbol))
