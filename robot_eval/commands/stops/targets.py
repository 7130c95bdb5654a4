"""Whom a stop is for. Each doubt adds robots, and none takes one away."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from robot_eval.commands.site.lexicon import Lexicon
from robot_eval.commands.stops.opening import EVERYONE, NAMES, Opening, is_shout
from robot_eval.commands.stops.tokens import END, StopToken
from robot_eval.commands.words import word_set
from robot_eval.core.answers import Command

_GROUP = EVERYONE | word_set("the them of in on for robot bot units traffic moving")
_LIST_JOINTS = word_set(", / and or plus the")
_CLAUSE_JOINTS = word_set("and then but so because plus")
# A name before one of these is what the reason is about: "stop 42 is about to hit someone".
_VERBS = word_set("is are was were has have 's will")
# A number before one of these, or before any plural, counts it: "stop 3 people are in there".
_COUNTED = word_set("people men women children feet of more year m cm s sec min kg am pm oclock %")
# A name after one of these says where, when or who not: "in aisle 7", "for 3 minutes".
_ASIDE = word_set("in at on for until till by not except")
_CORRECTIONS = word_set("no not wait sorry actually mean")


@dataclass
class Targets:
    everyone: bool = False
    named: list[StopToken] = field(default_factory=list)
    spared: list[StopToken] = field(default_factory=list)
    # Whether the line says more than the stop, and whether that may be an order.
    has_rest: bool = False
    has_order: bool = False

    def as_fields(self) -> list[Command]:
        robots, zones = _ids(self.named, "robot", "number"), _ids(self.named, "zone")
        spared = [robot for robot in _ids(self.spared, "robot", "number") if robot not in robots]
        exception = {"except": spared} if spared else {}
        if self.everyone or not (robots or zones):
            return [{"all": True, **exception}]
        groups: list[Command] = [{"zone": zone, **exception} for zone in zones]
        return [{"robots": robots}, *groups] if robots else groups

    def unknown(self) -> list[StopToken]:
        return [token for token in dict.fromkeys([*self.named, *self.spared]) if not token.id]


def targets_of(opening: Opening, lexicon: Lexicon) -> Targets:
    targets = Targets()
    rest = _read_phrase(opening.after, targets)
    if opening.addressed:
        targets.everyone &= any(token.text in EVERYONE for token in opening.after[:3])
        _read_phrase(opening.addressed, targets)
    targets.has_rest = not all(is_shout(token) or token.text in _GROUP for token in rest)
    for clause in _clauses(rest):
        _read_clause(clause, targets, lexicon)
    return targets


def _read_phrase(tokens: Sequence[StopToken], targets: Targets) -> Sequence[StopToken]:
    """Reads 'all in zone B and 7 except 42' from the start of the tokens, and returns the rest."""
    start = _skip(tokens, 0, lambda token: is_shout(token) or token.text in _GROUP)
    lead = [token.text for token in tokens[:start]]
    names, end = _list(tokens, start)
    if names and _is_object(lead, names, tokens[end : end + 2]):
        targets.named += names
        end = _skip(tokens, end, lambda token: token.text in ("robots", "bots", "moving"))
    else:
        targets.everyone, end = True, start
    if targets.everyone or any(name.kind == "zone" for name in names):
        end = _read_exception(tokens, end, targets)
    return tokens[end:]


def _is_object(lead: list[str], names: list[StopToken], following: Sequence[StopToken]) -> bool:
    """Whether the names after the stop say whom to stop, rather than why."""
    after, second = [*following, END, END][:2]
    if after.text in ("through", "thru", "to") and second.kind in NAMES:
        return False
    is_close = _GROUP.issuperset(lead)
    is_robot = names[0].kind != "zone"
    if (EVERYONE - {"robots", "bots"}).intersection(lead) and (is_robot or not is_close):
        return False
    if after.kind != "word":
        return True
    if not is_close or (names[0].kind == "number" and lead[-1:] in (["for"], ["in"])):
        return False
    return len(names) > 1 or not (after.text in _VERBS or _is_count(names[0], after))


def _read_exception(tokens: Sequence[StopToken], start: int, targets: Targets) -> int:
    at = _skip(tokens, start, lambda token: token.text == ",")
    first = _skip(tokens, at, lambda token: token.text in ("except", "but", "not", "for"))
    names, end = _list(tokens, first)
    is_exception = first > at and tokens[at].text in ("except", "but")
    if not is_exception or not names or any(name.kind == "zone" for name in names):
        return start
    after = _at(tokens, end)
    if after.text in ("through", "thru", "to"):
        return start
    # In "all but 7, 42 is on fire", the last name starts the reason.
    runs_on = after.kind == "word" and after.text not in _CLAUSE_JOINTS
    targets.spared += names[:-1] if runs_on else names
    return end


def _read_clause(clause: Sequence[StopToken], targets: Targets, lexicon: Lexicon) -> None:
    """Robots that the rest of the line names stop too, unless it gives them another order."""
    if any(token.kind == "stop" or token.text in _CORRECTIONS for token in clause):
        targets.spared.clear()
    if _is_order(clause, lexicon):
        targets.has_order = True
        return
    said = [token for token in clause if token.text not in ("the", "them", "of")]
    wants_all = all(token.kind != "zone" for token in said) and any(
        token.text in EVERYONE and (before.kind in ("stop", "end") or before.text in _CORRECTIONS)
        for before, token in pairwise([END, *said])
    )
    named = [
        token
        for at, token in enumerate(clause)
        if token.kind in NAMES and token.id and not _is_aside(clause, at)
    ]
    targets.everyone |= wants_all
    targets.named += named
    if wants_all:
        targets.spared.clear()


def _is_aside(clause: Sequence[StopToken], at: int) -> bool:
    before = clause[max(0, at - 2) : at]
    if any(token.kind == "stop" or token.text in EVERYONE for token in before):
        return clause[at - 1].text in ("except", "not")
    is_placed = any(token.text in _ASIDE for token in before)
    return is_placed or _at(clause, at + 1).text in _COUNTED


def _is_order(clause: Sequence[StopToken], lexicon: Lexicon) -> bool:
    """By the words that the site declares for its other actions."""
    if any(token.kind == "stop" for token in clause):
        return False
    verb = _skip(clause, 0, lambda token: token.kind in NAMES or is_shout(token))
    text = " ".join(token.text for token in clause[verb:])
    cues = lexicon.cues(text)
    if _at(clause, verb).text.endswith("ing") or any("stop" in cue.names for cue in cues):
        return False
    # In a report, an action's word orders nothing: "21 is charging".
    reports = any(token.text in _VERBS for token in clause)
    fitting = (cue for cue in cues if "stop" not in cue.fits)
    return any(cue.offset == 0 or (cue.names and not reports) for cue in fitting)


def _is_count(name: StopToken, after: StopToken) -> bool:
    is_plural = len(after.text) > 3 and after.text.endswith("s") and not after.text.endswith("ss")
    return name.kind == "number" and (is_plural or after.text in _COUNTED)


def _list(tokens: Sequence[StopToken], start: int) -> tuple[list[StopToken], int]:
    """The names that follow each other from there, and where the last one ends."""
    names, end = [], start
    for at in range(start, len(tokens)):
        if tokens[at].kind in NAMES:
            names.append(tokens[at])
            end = at + 1
        elif not names or tokens[at].text not in _LIST_JOINTS:
            break
    return names, end


def _clauses(tokens: Sequence[StopToken]) -> Iterator[list[StopToken]]:
    """A comma after a lone name ends no clause: '15, go to the workshop'."""
    clause: list[StopToken] = []
    for is_joint, run in groupby(tokens, lambda t: t.kind == "mark" or t.text in _CLAUSE_JOINTS):
        part = list(run)
        if not is_joint:
            clause += part
        elif clause and not (len(clause) == 1 and clause[0].id and part[0].text == ","):
            yield clause
            clause = []
    if clause:
        yield clause


def _skip(tokens: Sequence[StopToken], start: int, passes: Callable[[StopToken], bool]) -> int:
    return next((at for at in range(start, len(tokens)) if not passes(tokens[at])), len(tokens))


def _at(tokens: Sequence[StopToken], at: int) -> StopToken:
    return tokens[at] if at < len(tokens) else END


def _ids(tokens: Sequence[StopToken], *kinds: str) -> list[str]:
    return list(dict.fromkeys(token.id for token in tokens if token.id and token.kind in kinds))
