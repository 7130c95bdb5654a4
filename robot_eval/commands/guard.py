"""Holds the model's orders against the operator's words. It edits nothing but flags."""

import re
from collections.abc import Sequence
from itertools import pairwise

from robot_eval.commands import vocabulary as v
from robot_eval.commands.clauses import Clause
from robot_eval.commands.foreign import check_wording
from robot_eval.commands.grounding import Grounds, ground, ordering_moods
from robot_eval.commands.lexicon import phrase_pattern
from robot_eval.commands.omissions import check_omissions
from robot_eval.commands.refusal import RefusalError
from robot_eval.commands.resolution import Order
from robot_eval.commands.site import Site
from robot_eval.commands.utterance import Position, Utterance

_NOT_NOW = re.compile(
    rf"{v.CONDITION}|{v.TIME}|(?<!the ){v.DURATION}|[NR] (?:am|a \. m)\b"
    r"|(?<!at )(?<!for )\bthe (?:moment|second)\b(?! (?:one|time|[A-Z] *$))"
    r"|\b(?:N times|every N)\b|^only$"
)
# A bare "not before noon" or "not yet" puts off the order beside it.
_NOT_YET = re.compile(rf"not (?:just |quite |right )?(?:yet|now|today|{v.CONDITION}|{v.TIME})")
# Unlike "when" and "after", these seldom belong to a report.
_SUPPOSES = re.compile(
    r"\b(?:if|unless|until|once|whenever|as soon as)\b"
    r"|^(?:the (?:moment|second)|(?:the )?next time) "
)
_REASONS = {
    "negation": "That says what not to do",
    "question": "That is a question",
    "enquiry": "That is a question",
    "statement": "That is a report",
    "hearsay": "That only talks about an order",
}


def check_mood(said: Utterance, orders: Sequence[Order], site: Site) -> None:
    """Refuses what orders nothing, or nothing for right now, whatever the model made of it."""
    actions = [order.action for order in orders] or site.actions
    moods = {mood for action in actions for mood in ordering_moods(action)}
    wordless = any(not (action.words or action.hints) for action in actions)

    def could_order(clause: Clause) -> bool:
        has_content = re.search("[PZVTN]", clause.text) or site.lexicon.cues(clause.text)
        return clause.mood in moods and bool(has_content or wordless or clause.mood == "enquiry")

    others = [c.mood for c in said.clauses if c.mood in _REASONS and c.mood not in moods]
    if others and not any(map(could_order, said.clauses)):
        raise RefusalError(f"{_REASONS[others[0]]}, so nothing was sent.", "not_a_command")
    urgent = not any(action.confirm for action in actions)
    if any(_defers(clause, urgent) for clause in said.clauses):
        raise RefusalError(
            "An order cannot wait for a time or a condition. Give it when it is due."
        )
    if said.find(r"\b(?:or|either)\b|R (?:through|thru) ", "order"):
        raise RefusalError("Which exactly do you mean? Please name each one.")


def _defers(clause: Clause, urgent: bool) -> bool:
    if clause.mood == "order":
        # "Stop R before it hits the rack" gives a reason to hurry, not a time.
        return bool(_NOT_NOW.search(clause.text.replace("before", "") if urgent else clause.text))
    conditional = clause.mood != "enquiry" and _SUPPOSES.search(clause.text)
    return clause.mood == "condition" or bool(conditional or _NOT_YET.match(clause.text))


def with_flags_as_said(said: Utterance, orders: Sequence[Order]) -> list[Order]:
    """The words alone set a flag that only one order has. An e-stop must not be asked about."""
    flagged = [name for order in orders for name in order.action.flags()]

    def as_said(order: Order) -> Order:
        flags = {
            name: bool(said.find(phrase_pattern(words), "order"))
            for name, words in order.action.flags().items()
            # In a report, as in "there is no emergency", the word may mean either.
            if flagged.count(name) == 1 and not said.find(phrase_pattern(words), "statement")
        }
        return order._replace(command=order.command | flags)

    return list(map(as_said, orders))


def check_grounds(said: Utterance, orders: Sequence[Order], site: Site) -> None:
    """All that the orders hold was said, and all that was ordered is in them."""
    grounds = [ground(order, said, site) for order in orders]
    check_omissions(said, orders, [r for found in grounds for r in found.references], site)
    check_wording(said.clauses, orders, site.lexicon)
    mixed = _interleaved(grounds) or any(map(_borrows_robot, grounds, grounds[1:]))
    if mixed or (len(orders) == 1 and _merged(grounds[0], site)):
        raise RefusalError("I may have mixed up those orders. Please give them one at a time.")


def _interleaved(grounds: Sequence[Grounds]) -> bool:
    """Each order's own words come before the next one's, unless one took another's robot."""
    spans: list[set[Position]] = [
        {*found.words, *(r.position for r in found.references if r.role != "except")}
        for found in grounds
    ]
    own = [[p for p in span if sum(p in other for other in spans) == 1] for span in spans]
    return any(max(earlier) > min(later) for earlier, later in pairwise(filter(None, own)))


def _borrows_robot(earlier: Grounds, later: Grounds) -> bool:
    """In "scan P, and stop R", the scan is whole before R is named for something else."""
    places = [r.position[0] for r in earlier.references if r.mention.symbol == "P"]
    robots = [r for r in earlier.references if r.mention.symbol == "R"]
    return bool(places and robots) and all(
        r.position[0] > max(places) and r in later.references for r in robots
    )


def _merged(grounds: Grounds, site: Site) -> bool:
    """Robots that were told different things, in different clauses, share one order."""
    verbs = {
        reference.mention.entity: cues[0].fits
        for reference in grounds.references
        if reference.mention.symbol == "R" and reference.role != "except"
        if reference.clause.mood == "order" and (cues := site.lexicon.cues(reference.clause.text))
    }
    return len(set(verbs.values())) > 1
