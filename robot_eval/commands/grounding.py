"""Finds each part of an order in the operator's words, or refuses it."""

import re
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any

from robot_eval.commands import vocabulary as v
from robot_eval.commands.actions import Action, Field
from robot_eval.commands.lexicon import phrase_pattern
from robot_eval.commands.readback import spoken
from robot_eval.commands.refusal import RefusalError
from robot_eval.commands.resolution import Order, unknown
from robot_eval.commands.site import Site
from robot_eval.commands.utterance import Position, Reference, Utterance

_CONTRARY = {"to": ("from", "origin", "by"), "from": ("to", "origin"), "at": ("from", "origin")}
_PLAIN_WORD = (
    rf"{v.COURTESY}|{v.FILLER}|{v.PREPOSITION}|{v.ROBOT}|{v.EVERYONE}|{v.EXCEPT}|{v.PRONOUN}"
    rf"|\b(?:but|moving|hit|press|trigger|full|you|i|we)\b|{v.ANYONE}"
)
_TOLD = re.compile(r"(?:have|tell|ask|all|(?:get|send)(?: the)?(?= \w+ to (?!the |[PZ]))) ([a-z]+)")


@dataclass
class Grounds:
    """Where the utterance gives one order."""

    references: list[Reference] = field(default_factory=list)
    # The words that name its action, and that set its flags and choices.
    words: list[Position] = field(default_factory=list)


def ordering_moods(action: Action) -> tuple[str, ...]:
    return ("order", *["enquiry"] * action.enquiry, *["statement"] * action.statement)


def ground(order: Order, said: Utterance, site: Site) -> Grounds:
    search = _Search(order.action, said, site)
    for name, declared in order.action.fields.items():
        if name in order.command:
            search.find_field(name, declared, order.command[name])
    search.find_action()
    return search.grounds


class _Search:
    def __init__(self, action: Action, said: Utterance, site: Site) -> None:
        self.action, self.said, self.site = action, said, site
        self.moods = ordering_moods(action)
        self.grounds = Grounds()
        self.values: list[Reference] = []
        self.source_is_a_guess = False

    def find_field(self, name: str, declared: Field, value: Any) -> None:
        if declared.type == "target":
            self._find_target(value, declared)
        elif declared.type in ("flag", "choice"):
            phrases = self.action.flags().get(name, (value,))
            found = self.said.find(phrase_pattern(phrases), *self.moods) if value else []
            if value and not found:
                raise _not_said(f"'{spoken(name) if value is True else value}'")
            self.grounds.words += found
        else:
            self._find_value(name, declared, value)

    def _find_value(self, name: str, declared: Field, value: Any) -> None:
        free = [r for r in self.said.references if r not in self.grounds.references]
        references = [r for r in free if self._gives(r, declared, value)]
        contrary = ("except", "among", *_CONTRARY.get(declared.lead, ()))
        # Free text that lies inside other free text has no mention of its own.
        if declared.type == "text" and not references:
            if f" {' '.join(self.site.lexicon.read(value))} " not in f" {self.said.words} ":
                raise _not_said(f"'{value}'")
            return
        # "P is free, send R there" names the place outside the order; "not P" never counts.
        pointed_at = declared.lead == "from" or self.said.find(v.PRONOUN, *self.moods)
        moods = (*self.moods, "statement") if pointed_at else self.moods
        fitting = [r for r in references if r.clause.mood in moods and r.role not in contrary]
        if not fitting:
            shown = self.site.entities[value].label if declared.type == "entity" else value
            raise _not_said(f"{shown} as the {spoken(name)}")
        self.grounds.references += fitting
        self.values += fitting
        if declared.lead == "from":
            marked = (r.role == "from" or re.search(v.CARGO, r.clause.text) for r in fitting)
            self.source_is_a_guess = not any(marked)

    def _gives(self, reference: Reference, declared: Field, value: Any) -> bool:
        mention = reference.mention
        if declared.type == "entity":
            return mention.entity is not None and mention.entity.id == value
        if declared.type == "text":
            return mention.symbol == "T" and mention.text.split() == self.site.lexicon.read(value)
        if mention.quantity is None:
            return False
        # A bare number before a unit that is not ours, as in "50 percent", is not this value.
        word = reference.after.partition(" ")[0]
        is_unit = word.islower() and word not in self.site.lexicon.common
        is_unit = is_unit or word in ("%", "percent") or bool(re.match(v.DURATION, word))
        foreign = is_unit and declared.unit and not mention.quantity.unit
        return not foreign and bool(mention.quantity.expressed_in(declared.unit) == value)

    def _find_target(self, target: dict[str, Any], declared: Field) -> None:
        for robot in target.get("robots", ()):
            self._find_member(robot)
        if "zone" in target:
            self._find_member(target["zone"])
        if "all" in target and not self.said.find(v.EVERYONE, *self.moods):
            referred = self.said.find(v.EVERYONE, "statement") and self.said.find("them", "order")
            if not referred and not (declared.default == "all" and self._is_bare()):
                raise _not_said("all robots")
        if "any" in target or "all" in target:
            self._refuse_unknown_name()
        for robot in target.get("except", ()):
            spared = [r for r in self._naming(robot) if is_spared(r)]
            if not spared:
                raise _not_said(f"{self.site.entities[robot].label} as an exception")
            self.grounds.references += spared

    def _refuse_unknown_name(self) -> None:
        """'Have Juno scan P' is for one robot, whether or not the site knows it."""
        for clause in self.said.clauses:
            told = _TOLD.match(clause.text)
            if told and clause.mood == "order" and told[1] not in self.site.lexicon.common:
                raise unknown(told[1], ["robot"], self.site)

    def _find_member(self, member: str) -> None:
        entity = self.site.entities[member]
        goes_somewhere = any(f.type == "entity" for f in self.action.fields.values())
        wrong = ("except", "to") if entity.kind == "zone" and goes_somewhere else ("except",)
        named = [r for r in self._naming(member) if r.role not in wrong]
        ordered = [r for r in named if r.clause.mood in self.moods]
        # "R is low, charge it": the order points back, or names nobody else.
        if not ordered and (
            self.said.find(v.PRONOUN, *self.moods)
            or not self.said.find(rf"R|{v.EVERYONE}", *self.moods)
        ):
            ordered = [r for r in named if self._is_antecedent(r)]
        if not ordered:
            raise _not_said(f"{entity.label} as the target")
        # In "set 1 to 1", the robot leaves the other number to the speed.
        has_number = any(f.type == "number" for f in self.action.fields.values())
        subjects = [r for r in ordered if not has_number or r.role != "to"]
        self.grounds.references += subjects or ordered

    def _is_antecedent(self, reference: Reference) -> bool:
        """Nothing else of its kind is named between it and the order."""
        later = self.said.clauses[reference.position[0] + 1 :]
        between = takewhile(lambda clause: clause.mood not in self.moods, later)
        return not any(reference.mention.symbol in clause.text for clause in between)

    def _naming(self, wanted: str) -> list[Reference]:
        references = self.said.references
        return [r for r in references if r.mention.entity and r.mention.entity.id == wanted]

    def _is_bare(self) -> bool:
        """The action's word stands by itself: 'stop now', but not 'stop eating' or 'bus stop'."""
        own = phrase_pattern([self.action.name, *self.action.words, *self.action.hints])
        beside = f"(?:{own}|{_PLAIN_WORD})"
        if self.said.find(r"\b(?:the|that|this|an?) (?:\w+ )?(?:robot|bot|unit)\b", *self.moods):
            return False
        return bool(self.said.find(rf"(?:^|{beside} ){own}(?:$| {beside})", *self.moods))

    def find_action(self) -> None:
        """An action that declares words needs one of them, unless its values leave no doubt."""
        name = self.action.name
        clauses = {n: c for n, c in enumerate(self.said.clauses) if c.mood in self.moods}
        cues = {
            (number, cue.offset): cue
            for number, clause in clauses.items()
            for cue in self.site.lexicon.cues(clause.text)
            if name in cue.fits
        }
        naming = [position for position, cue in cues.items() if name in cue.names]
        self.grounds.words += naming
        if naming or any(clause.mood == "enquiry" for clause in clauses.values()):
            return
        values = [r for r in self.values if r.clause.mood in self.moods]
        if self.action.words or self.action.hints:
            goes_to = any(f.lead == "to" for f in self.action.fields.values())
            fits = bool(cues) or (goes_to and any(map(_needs_no_verb, values)))
            doubtful = self.source_is_a_guess or any(map(self._is_object_of_unknown_word, values))
            fits = fits and not doubtful
        else:
            fits = any(clause.mentions for clause in clauses.values())
            fits = fits or len(clauses) == len(self.said.clauses) > 0
        if not fits:
            raise _not_said(f"'{spoken(name)}'")

    def _is_object_of_unknown_word(self, reference: Reference) -> bool:
        """'Have R photograph P' has a word that fits going there, and means something else."""
        found = re.search(r"\b([a-z]+) (?:of )?(?:the )?$", reference.before)
        unknown = found and found[1] not in self.site.lexicon.common
        return bool(unknown) and reference.mention.symbol in "PZ" and not reference.role


def _needs_no_verb(value: Reference) -> bool:
    """'R to P', 'R, P' and 'R at V' are orders, but 'R at P' may only say where R is."""
    return not (
        value.role == "at"
        and re.fullmatch(r"[R+ ]+(?:now |back )?\w+ (?:the )?[PZ]", value.clause.text)
    )


def is_spared(reference: Reference) -> bool:
    return reference.role == "except" or bool(re.search(v.NEGATION, reference.clause.text))


def _not_said(what: str) -> RefusalError:
    return RefusalError(f"I am not sure that you meant {what}. Please say the order again.")
