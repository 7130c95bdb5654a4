"""All that can be made of an operator's line without an arm. Evaluation and serving both use it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from robot_eval.commands.completion import completed
from robot_eval.commands.dialog import after_order, after_refusal, after_talk
from robot_eval.commands.follow_up import followed_up, with_other_names
from robot_eval.commands.guard import UNSURE, kinds_that_call_for
from robot_eval.commands.intent import Intent, IntentModel, read_intent
from robot_eval.commands.interpretation import (
    LEAST_AGREEMENT,
    NO_ORDER,
    REFUSALS,
    Meaning,
    within_rules,
)
from robot_eval.commands.references import Groups, with_groups, with_names
from robot_eval.commands.refusal import RefusalError
from robot_eval.commands.selection import NO_STATE, selected_target
from robot_eval.commands.site.site import Site
from robot_eval.commands.state_answers import robots_asked_about, state_answer
from robot_eval.commands.stops.long_text import stop_in_long_text
from robot_eval.commands.stops.stop import MAX_ORDER_CHARACTERS, Stop, meant_stop, plain_stop
from robot_eval.commands.terms import Term
from robot_eval.core.answers import Command, Dialog, LineKind, OpenOrder, Parse
from robot_eval.core.fleet_state import FleetState

_MAY_ASK = 0.1
_FOLLOW_UPS = ("repeat", "change")
# Without live state, a robot can still be asked these for itself.
_STATUS_TOPICS = ("where", "battery", "doing")


@dataclass(frozen=True)
class Line:
    # With names in place of references, and whole if it answered a question back.
    text: str
    kind: LineKind
    intent: Intent | None = None
    groups: Groups = field(default_factory=dict)
    stop: Stop | None = None
    # What the line means, where no arm could change that.
    settled: Meaning | None = None
    # What a question about the present gets, unless it is for an enquiry of the site's own.
    from_state: Meaning | None = None

    @property
    def is_for_the_arm(self) -> bool:
        """Whether an evaluation asks the arm what it alone would make of the line."""
        kinds = ("order", "stop", "later", "unclear", "remark")
        return self.kind in kinds and len(self.text) <= MAX_ORDER_CHARACTERS

    @property
    def outcome_of(self) -> tuple[str, ...] | None:
        """The robots that it names, if it asks what became of an order."""
        if self.kind == "state" and self.intent and self.intent.label("topic") == "outcome":
            return robots_asked_about(self.intent, self.groups)
        return None

    def may_be_a_question(self) -> bool:
        if self.intent and self.kind in ("order", "remark"):
            return self.intent.kind("manual") >= _MAY_ASK
        return self.kind == "manual"

    def next_dialog(self, dialog: Dialog, reading: Meaning, notation: str, site: Site) -> Dialog:
        terms = [tagged.term for tagged in self.intent.terms] if self.intent else []
        if self.stop:
            return self.stop.next_dialog(reading.parse.commands, site)
        if reading.meant:
            return after_order(reading.meant, site)
        if self.kind in ("yes", "no"):
            return dialog.model_copy(update={"open_order": None, "question": ""})
        if self.kind in _FOLLOW_UPS:
            return dialog
        if reading.parse.status == "clarify":
            is_open = self.kind in ("order", "stop", "state")
            # An evaluation asks the arm even of a settled line, and must not go on differently.
            written = "" if self.settled else notation
            order = OpenOrder(text=self.text, notation=written, groups=self.groups)
            return after_refusal(dialog, terms, order if is_open else None)
        after = after_talk(dialog, terms, is_about_them=self.kind != "remark")
        if self.kind == "state" and all(len(group) == 1 for group in self.groups.values()):
            after = after.model_copy(update={"question": self.text})
        if reading.about is None or self.outcome_of == ():
            return after
        target = {"robots": list(reading.about)} if reading.about else None
        return after.model_copy(update={"target": target})


def with_gap_filled(text: str, dialog: Dialog, site: Site) -> str:
    """The whole order, if the text is no more than the answer to a question back."""
    order = dialog.open_order
    return (order and completed(order.text, order.notation, text, site)) or text


@dataclass(frozen=True)
class LineReader:
    site: Site
    # None where there is no site, so that all but a plain stop is a question.
    model: IntentModel | None

    def read(self, text: str, dialog: Dialog, state: FleetState | None = None) -> Line:
        whole, order = with_gap_filled(text, dialog, self.site), dialog.open_order
        return self._read(whole, dialog, state, order.groups if order and whole != text else {})

    def _read(
        self,
        text: str,
        dialog: Dialog,
        state: FleetState | None,
        groups: Groups,
        *,
        is_answered: bool = False,
    ) -> Line:
        stop = plain_stop(text, self.site)
        if self.model is None or len(text) > MAX_ORDER_CHARACTERS:
            if self.model and not stop:
                stop = stop_in_long_text(text, self.site, self.model)
            return self._with_stop(Line(text, "manual", settled=Meaning(NO_ORDER)), stop)
        intent = read_intent(text, self.site, self.model)
        line = Line(text, "stop" if stop else intent.likeliest_kind(), intent, groups)
        if line.kind in _FOLLOW_UPS and (order := dialog.open_order):
            return self._answered(order, intent, dialog, state)
        # Where an order could be meant too, only a question mark makes it the question.
        asks_again = dialog.question and (not dialog.commands or "?" in text)
        if line.kind in _FOLLOW_UPS and asks_again:
            again = with_other_names(dialog.question, intent, self.site)
            asked = self._read(again, Dialog(), state, {}) if again else line
            if asked.kind == "state":
                return asked

        def select(terms: Sequence[Term]) -> Command:
            if is_answered and dialog.target:
                return dialog.target
            return selected_target(intent, terms, state, self.site)

        try:
            if line.kind in ("order", "stop", "state", *_FOLLOW_UPS):
                # A stop never depends on state, and a question is about its selection.
                selects = None if line.kind in ("stop", "state") else select
                if named := with_names(intent, dialog, self.site, selects, groups):
                    renamed = read_intent(named.text, self.site, self.model)
                    line = replace(line, text=named.text, intent=renamed, groups=named.groups)
            if line.kind == "state":
                return self._about_the_present(line, line.intent or intent, state)
            if line.kind != "stop":
                return replace(line, settled=self._settled(line, intent, dialog))
        except RefusalError as refusal:
            line = replace(line, settled=Meaning(refusal.parse))
        # A follow-up to a stop that could not be applied to it is a stop all the same.
        if line.kind == "stop" or (line.kind in _FOLLOW_UPS and dialog.follows_a_stop):
            stop = stop or meant_stop(line.intent or intent, line.groups, self.site)
        return self._with_stop(line, stop)

    def _with_stop(self, line: Line, stop: Stop | None) -> Line:
        if stop is None:
            return line
        is_open = stop.has_order and not line.settled
        settled = None if is_open else Meaning(stop.parse(self.site))
        return replace(line, kind="stop", stop=stop, settled=settled)

    def _answered(
        self, order: OpenOrder, answer: Intent, dialog: Dialog, state: FleetState | None
    ) -> Line:
        picked = [t.term for t in answer.terms if t.label("refers") == "selection"]
        if picked and not order.notation:
            try:
                target = selected_target(answer, picked, state, self.site)
            except RefusalError as refusal:
                return Line(order.text, "change", answer, settled=Meaning(refusal.parse))
            known = Dialog(target=target, place=dialog.place)
            return self._read(order.text, known, state, order.groups, is_answered=True)
        said = [t.term for t in answer.terms if t.label("role") not in ("aside", "replaced")]
        # Of "the outbound one", only the name fills the gap.
        names = [t for t in said if t.text != "1" and (t.entity or t not in picked)]
        said = names or said
        words = " and ".join(term.text for term in said) or "all" * (answer.has("everyone") > 0.5)
        if whole := completed(order.text, order.notation, words, self.site):
            closed = dialog.model_copy(update={"open_order": None})
            return self._read(whole, closed, state, order.groups)
        if not order.notation and said and all(term.entity for term in said):
            # The question was what a reference meant.
            known = after_talk(dialog, said, is_about_them=True)
            names_robots = any(term.entity and term.entity.kind == "robot" for term in said)
            return self._read(order.text, known, state, order.groups, is_answered=names_robots)
        return Line(order.text, "change", answer, settled=Meaning(REFUSALS["unclear"]))

    def _settled(self, line: Line, as_typed: Intent, dialog: Dialog) -> Meaning | None:
        if line.kind in _FOLLOW_UPS:
            intent = line.intent or as_typed
            orders = [
                with_groups(o, line.groups) for o in followed_up(intent, dialog.commands, self.site)
            ]
            # A measure has only one role that it can take, and a plain word has none.
            names = (t for t in intent.terms if t.term.entity and t.term.kind != "word")
            roles = [max(tagged.chances["role"].values()) for tagged in names]
            agreement = min([as_typed.kind(*_FOLLOW_UPS), *roles])
            if agreement < LEAST_AGREEMENT:
                raise RefusalError(UNSURE)
            # No threshold holds back a stop.
            return within_rules(orders, 1.0 if dialog.follows_a_stop else agreement, self.site)
        kinds = kinds_that_call_for(self.site.actions, self.site)
        return None if line.kind in kinds else Meaning(REFUSALS.get(line.kind, NO_ORDER))

    def _about_the_present(self, line: Line, intent: Intent, state: FleetState | None) -> Line:
        kinds = kinds_that_call_for(self.site.actions, self.site)
        answer = self._state_answer(intent, line.groups, state) if state else _said(NO_STATE)
        selects = any(tagged.label("refers") == "selection" for tagged in intent.terms)
        is_status = not state and not selects and intent.label("topic") in _STATUS_TOPICS
        if "manual" in kinds or (is_status and "state" in kinds):
            return replace(line, from_state=answer)
        return replace(line, settled=answer)

    def _state_answer(self, intent: Intent, groups: Groups, state: FleetState) -> Meaning:
        try:
            text, robots = state_answer(intent, groups, state, self.site)
        except RefusalError as refusal:
            return Meaning(refusal.parse)
        return _said(text)._replace(about=tuple(robot.id for robot in robots))


def _said(message: str) -> Meaning:
    return Meaning(Parse(status="not_a_command", message=message))
