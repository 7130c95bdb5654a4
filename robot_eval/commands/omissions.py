"""Finds what the operator ordered and the model left out."""

import re
from collections.abc import Sequence
from itertools import pairwise

from robot_eval.commands import vocabulary as v
from robot_eval.commands.clauses import Clause
from robot_eval.commands.grounding import is_spared, ordering_moods
from robot_eval.commands.lexicon import phrase_pattern
from robot_eval.commands.readback import spoken
from robot_eval.commands.refusal import RefusalError
from robot_eval.commands.resolution import Order, unknown
from robot_eval.commands.site import Site
from robot_eval.commands.utterance import Reference, Utterance

_WHOLE_FLEET = rf"^[^R]*\b(?:everyone|everybody|fleet|all of them|(?:all|every) {v.ROBOT})[^R]*$"
# "All idle robots", "half the fleet" and "everyone who is free" are not all robots.
_NARROWED = (
    rf"\b(?:all|every) (?:of )?(?:the )?(?!the |of |last |single |other |our |my |{v.ROBOT})[a-z]+"
    rf" {v.ROBOT}|\b(?:half|some|most|part|few)(?: of)? (?:the )?(?:fleet|Z|{v.ROBOT})"
    rf"|(?:{v.EVERYONE}|{v.ROBOT}) (?:that|which|who|with|carrying)\b(?! in Z| [io]n the Z)"
)
# A robot is told to carry something, not only to go somewhere.
_CARRIES = (
    rf"\b(?:take|bring|drop) (?:the|an?|some|these|those|N) "
    rf"(?!{v.ROBOT}|{v.EVERYONE}|rest|others)(?:[a-z]+ )+(?:to|at) (?:the )?[PZ]"
)


def check_omissions(
    said: Utterance, orders: Sequence[Order], used: Sequence[Reference], site: Site
) -> None:
    audit = _Audit(said, orders, used, site)
    audit.check_mentions()
    audit.check_groups()
    audit.check_actions()
    audit.check_flags()


class _Audit:
    def __init__(
        self, said: Utterance, orders: Sequence[Order], used: Sequence[Reference], site: Site
    ) -> None:
        self.said, self.orders, self.used, self.site = said, orders, used, site
        self.actions = [order.action for order in orders]
        targets = [order.command.get("target", {}) for order in orders]
        self.groups = [target for target in targets if "all" in target or "zone" in target]
        self.for_all = any("all" in group for group in self.groups)

    def check_mentions(self) -> None:
        for reference in self.said.references:
            mention = reference.mention
            if reference in self.used:
                self._check_name_ends(reference)
            elif self._matters(reference):
                if mention.entity is None and mention.symbol == "R":
                    raise unknown(mention.text, ["robot"], self.site)
                raise _left_out(mention.entity.label if mention.entity else mention.text)

    def _check_name_ends(self, reference: Reference) -> None:
        """'The shipping office' is not shipping, though the model may copy only that word."""
        mention = reference.mention
        goes_on = re.match(v.PLACE_NOUN, reference.after)
        if mention.symbol == "P" and goes_on and not mention.text[-1].isdecimal():
            raise unknown(f"{mention.text} {goes_on[0]}", ["place"], self.site)

    def _matters(self, reference: Reference) -> bool:
        """Whether a mention that no order uses should have changed one."""
        symbol, clause = reference.mention.symbol, reference.clause
        beside = {r.mention.symbol for r in self.used if r.clause is clause}
        if symbol in beside and (reference.before[-2:] == "+ " or reference.after[:1] == "+"):
            return True
        if is_spared(reference):
            return bool(self.groups) and (symbol in "RZ" or clause.mood == "order")
        if not any(clause.mood in ordering_moods(action) for action in self.actions):
            # "Smoke in Z, stop everything there" and "R is loose, stop" are not for all robots.
            points_back = self.said.find(r"\b(?:there|here|it|that)\b", "order") and symbol in "RPZ"
            only_one_named = symbol == "R" and not self.said.find(v.EVERYONE, "order")
            return self.for_all and bool(points_back or only_one_named)
        if symbol == "N":
            counts_robots = re.match(rf"(?:of |more )?(?:the )?{v.ROBOT}", reference.after)
            return bool(counts_robots) or reference.role in ("at", "to") or self.for_all
        if symbol == "V":
            return reference.role not in ("from", "origin")
        return symbol in "RT" or self.for_all or not self._is_incidental(reference, beside)

    def _is_incidental(self, place: Reference, beside: set[str]) -> bool:
        """A place may only say where a robot is, which job to cancel, or where one charges."""
        if place.role == "origin" or place.clause.mood == "enquiry":
            return True
        if place.mention.symbol == "Z":
            return "R" in beside and place.role in ("at", "among") and place.before[-5:] == "R in "
        named = self._named_action(place.clause)
        if any(a.name in named and (a.name == "cancel" or not a.confirm) for a in self.actions):
            return True
        if any(_is_for(action.name, place.mention.text) for action in self.actions):
            return True
        takes_place = any(f.type == "entity" for a in self.actions for f in a.fields.values())
        locates = re.search(r"\b(?:R|P|it|them) \w+ (?:the )?$", place.before)
        with_another = locates and not beside.isdisjoint("PZ")
        return place.role in ("from", "at") and bool(with_another or not takes_place)

    def check_groups(self) -> None:
        if not self.groups:
            if self.said.find(_WHOLE_FLEET, "order"):
                raise _left_out("the whole fleet")
            return
        spares = self.said.find(rf"(?!leav){v.EXCEPT}", "order")
        dropped = spares and not any("except" in group for group in self.groups)
        uneven = any(a.get("zone") == b.get("zone") and a != b for a, b in pairwise(self.groups))
        if dropped or uneven or self.said.find(_NARROWED, "order"):
            raise RefusalError("Which robots exactly? Please name them, or those to leave out.")

    def check_actions(self) -> None:
        only_goes = all(action.name == "navigate" for action in self.actions)
        if only_goes and self.said.find(_CARRIES, "order"):
            raise _left_out("the load")
        moods = [clause.mood for clause in self.said.clauses]
        asks_too = ("order", "enquiry") in pairwise(moods)
        if asks_too and not any(action.enquiry for action in self.actions):
            raise _left_out("your question")
        for clause in self.said.clauses:
            named = self._named_action(clause) if clause.mood == "order" else frozenset()
            # "A pallet in the way" orders no delivery.
            only_cargo = re.search(v.CARGO, clause.text) and not re.search("[PZ]", clause.text)
            if not named or only_cargo or any(action.name in named for action in self.actions):
                continue
            name = min(named)
            if not any(m.symbol == "P" and _is_for(name, m.text) for m in clause.mentions):
                raise _left_out(f"'{spoken(name)}'")

    def check_flags(self) -> None:
        for action in self.actions:
            for name, words in action.flags().items():
                is_set = any(order.command.get(name) for order in self.orders)
                if not is_set and self.said.find(phrase_pattern(words), "order"):
                    raise _left_out(f"'{spoken(name)}'")

    def _named_action(self, clause: Clause) -> frozenset[str]:
        """The first word that names an action decides: 'cancel the scan' orders no scan."""
        cues = self.site.lexicon.cues(clause.text)
        return next((cue.names for cue in cues if cue.names), frozenset())


def _is_for(action: str, place: str) -> bool:
    """Going to the charger and charging need not be ordered twice."""
    return action.removesuffix("e") in place


def _left_out(what: str) -> RefusalError:
    return RefusalError(f"I am not sure how {what} fits in. Please say the order again.")
