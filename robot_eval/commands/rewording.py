"""Rewrites a skeleton so that it means what it says: no idioms, and corrections applied."""

import re

from robot_eval.commands import vocabulary as v
from robot_eval.commands.idioms import without_idioms
from robot_eval.commands.mentions import Mention

# Stands where the operator took back what came before.
WITHDRAWN = "~"

_CORRECTION = re.compile(rf"(?: [,.;:!]){{0,8}}(?: (?:{v.CORRECTS}|{v.MAY_CORRECT})(?: [,.;:!])*)+")
_REPLACEMENT = re.compile(rf"(?: (?:{v.PREPOSITION}|the))* ([A-Z])(?! 's| {v.AUXILIARY})")
# "Not to P, make it P" and "R is doing V, make it V" replace nothing.
_UNCORRECTABLE = re.compile(rf"\bnot [^,.;]*$|{v.STATEMENT}[^,.;]*$(?<![RP])")
_LIST_JOINT = re.compile(
    r"(?<=R) (?:(?:, and|and|plus|/) (?=R)"
    rf"|, (?=R(?! (?:{v.STATEMENT}|can|\w+ed)\b)))|(?<=Z) and (?=Z)"
)


def reworded(skeleton: str, mentions: list[Mention]) -> tuple[str, list[Mention]]:
    """Also joins the robots of a list with '+', so that no clause ends inside one."""
    skeleton, mentions = _corrected(without_idioms(skeleton), list(mentions))
    return _LIST_JOINT.sub(" + ", skeleton), mentions


def count_mentions(skeleton: str) -> int:
    return sum(map(str.isupper, skeleton))


def _corrected(skeleton: str, mentions: list[Mention]) -> tuple[str, list[Mention]]:
    """'to P, no wait, P' keeps the second place. A longer correction withdraws all before it."""
    at = 0
    while marker := _CORRECTION.search(skeleton, at):
        before, after = skeleton[: marker.start()], skeleton[marker.end() :]
        new = _REPLACEMENT.match(after)
        sure = re.search(v.CORRECTS, marker[0])
        at = marker.end()
        old = max(map(before.rfind, "PZ" if new[1] in "PZ" else new[1])) if new else -1
        if new and old >= 0 and not _UNCORRECTABLE.search(before):
            mentions[count_mentions(before[:old])] = mentions.pop(count_mentions(before))
            skeleton = before[:old] + new[1] + before[old + 1 :] + after[new.end() :]
            at = len(before)
        elif marker[0].endswith(" no") and after:
            continue  # a plain negation, as in "no need"
        elif sure or (re.search("actually|sorry", marker[0]) and after and count_mentions(before)):
            skeleton, at = f"{before} {WITHDRAWN}{after}", len(before)
    return skeleton, mentions
