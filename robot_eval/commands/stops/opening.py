"""Whether a line opens with a stop. A line that this rule passes over goes to the model."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from robot_eval.commands.stops.tokens import END, StopToken, unstretched
from robot_eval.commands.words import word_set

NAMES = ("robot", "number", "zone")
# These change nothing, wherever they stand.
PADDING = word_set(
    "please pls plz kindly thanks now right immediately asap quick quickly urgent urgently just "
    "also too both um uh fucking fuckin damn bloody"
)
EVERYONE = word_set(
    "all every everyone everybody everything whole entire fleet rest others robots bots"
)
_SHOUTS = frozenset(
    map(
        unstretched,
        word_set(
            "no wait whoa woah wow hey hi oi oy yo oh o ah argh ugh omg wtf ffs help ok okay yes "
            "yeah sorry listen my god gods jesus christ holy shit fuck fucks crap hell dammit for "
            "'s sake danger fire alarm emergency full hit guys someone somebody"
        ),
    )
)
_STRETCHED = re.compile(r"([a-z])\1\1")
_LONGEST_CRY = 4
# After these, the stop is a thing that the line talks about: "stop button", "stop by".
_OF_A_STOP = word_set(
    "button switch sign signal light lamp circuit relay channel distance time "
    "procedure test drill command function category code log count event state reset release "
    "rule policy mode mean vs versus was by"
)
_NOT_WANTED = word_set("for needed required necessary")
# To stop doing one of these is to stop.
_MOTION = word_set(
    "moving driving going running rolling reversing backing turning pushing working "
    "anything something"
)
# These start a question of its own: "stop why is it moving?"
_ASKS = word_set(
    "why what who where is are can did do does it i you he she they there that someone"
)


class Opening(NamedTuple):
    # The robots that are spoken to, as in "42, stop".
    addressed: Sequence[StopToken]
    # All that follows the last of the opening's stop words.
    after: Sequence[StopToken]


def opening_of(line: Sequence[StopToken], *, in_capitals: bool) -> Opening | None:
    tokens = [token for token in line if token.text not in PADDING or token.id]
    first = next((at for at, token in enumerate(tokens) if token.kind == "stop"), None)
    if first is None:
        return None
    before = _without_cry(tokens[:first])
    addressed = [token for token in before if not is_shout(token)]
    if not _is_address(addressed):
        return None
    last = first
    for at in range(first, len(tokens)):
        if tokens[at].kind == "stop":
            last = at
        elif not is_shout(tokens[at]):
            break
    opening = Opening(addressed, tokens[last + 1 :])
    is_talk = _is_refused(before, tokens[first], opening.after) or (
        last == first and _is_talk(before, opening, in_capitals)
    )
    return None if is_talk else opening


def is_shout(token: StopToken) -> bool:
    if token.kind != "word":
        return token.kind == "mark"
    short = unstretched(token.text)
    is_stretched = bool(_STRETCHED.search(token.text)) and short not in ("dont", "not", "never")
    return short in _SHOUTS or is_stretched


def _without_cry(before: Sequence[StopToken]) -> Sequence[StopToken]:
    """Any few words are shouting if they end in an exclamation mark: 'man down! stop'."""
    end = max((at for at, token in enumerate(before) if token.text == "!"), default=0)
    cry = [token for token in before[:end] if not is_shout(token)]
    is_cry = len(cry) <= _LONGEST_CRY and not any(token.kind in NAMES for token in cry)
    return before[end:] if is_cry else before


def _is_address(tokens: Sequence[StopToken]) -> bool:
    names = [token for token in tokens if token.kind in NAMES or token.text in EVERYONE]
    links = [token for token in tokens if token.text in ("the", "and", "in", "robot", "except")]
    is_whole = len(names) + len(links) == len(tokens)
    return not tokens or (is_whole and bool(names) and tokens[0].text != "except")


def _is_refused(before: Sequence[StopToken], stop: StopToken, after: Sequence[StopToken]) -> bool:
    """'No stop needed' and 'no e-stop', unlike 'no stop!'."""
    said = [token.text for token in before[-2:]]
    if said == ["no", "emergency"]:
        return True
    is_noun = stop.text == "estop" or (after or [END])[0].text in _NOT_WANTED
    return said[-1:] == ["no"] and said != ["no", "no"] and is_noun


def _is_talk(before: Sequence[StopToken], opening: Opening, in_capitals: bool) -> bool:
    """Whether a lone stop word belongs to a remark, a question or a prohibition."""
    addressed, after = opening
    following, second, third = [*after[:3], END, END, END][:3]
    is_calm = not in_capitals and all(token.text != "!" for token in after)
    asks = is_calm and bool(after) and after[-1].text == "?"
    if following.kind != "word":
        # "Emergency stop: who may reset it?"
        return asks and following.text == ":" and second.kind == "word"
    word = following.text
    if word in _OF_A_STOP or word.removesuffix("s") in _OF_A_STOP:
        return is_calm
    if word in EVERYONE or word in _MOTION:
        return _has_plural_subject(before, addressed) and word != "moving"
    if word.endswith("ing"):
        # "Stop sending 42 to packing" forbids something, however loudly.
        takes_object = second.kind in NAMES or second.text in {"the", "it", "them", *EVERYONE}
        is_repeated = any(token.kind == "stop" for token in after)
        return not is_repeated and (is_calm or takes_object)
    if second.kind in NAMES and word in ("on", "in", "for", "of"):
        return is_calm and third.text in ("was", "were")
    names_target = word == "the" and (second.kind in NAMES or second.text in EVERYONE)
    is_question = asks and word not in _ASKS and not names_target
    return is_question or (is_calm and _has_plural_subject(before, addressed))


def _has_plural_subject(before: Sequence[StopToken], addressed: Sequence[StopToken]) -> bool:
    """'The robots stop at corners' can be a remark. Of one robot, it would say 'stops'."""
    is_plural = any(token.text in ("robots", "bots", "and") for token in addressed)
    return is_plural and before[-1].kind != "mark"
