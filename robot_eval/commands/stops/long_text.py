"""A stop within a text that is too long to be an order, such as a note at handover."""

import re
from collections.abc import Iterator

from robot_eval.commands.intent import IntentModel, read_intent
from robot_eval.commands.site.site import Site
from robot_eval.commands.stops.stop import ONLY_THE_STOP, Stop, meant_stop

# All that an operator may type.
_CHARACTERS_READ = 2000
# The intent model has learnt from lines of up to about this length.
_WORDS_AT_ONCE = 24
# Parts of a question may speak of stopping, so a part must be surer than a line.
_STOPS_FROM = 0.5
_CLAUSE_END = re.compile(r"[.,;!?]\s|\n")


def stop_in_long_text(text: str, site: Site, model: IntentModel) -> Stop | None:
    if len(text) > _CHARACTERS_READ:
        return None
    intents = (read_intent(part, site, model) for part in _parts(text))
    stops = (meant_stop(one, {}, site) for one in intents if one.kind("stop") >= _STOPS_FROM)
    commands = {repr(command): command for stop in stops if stop for command in stop.commands}
    return Stop(tuple(commands.values()), (), ONLY_THE_STOP, False) if commands else None


def _parts(text: str) -> Iterator[str]:
    """Its clauses. A long one is cut into parts that overlap by half."""
    for clause in _CLAUSE_END.split(text):
        words, step = clause.split(), _WORDS_AT_ONCE // 2
        for end in range(len(words), min(step, len(words) - 1), -step):
            yield " ".join(words[max(0, end - _WORDS_AT_ONCE) : end])
