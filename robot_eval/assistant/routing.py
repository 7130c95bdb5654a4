"""Tells a question from an order by the text alone, with one rule for every arm."""

import re

from robot_eval.commands.site import Site
from robot_eval.core.answers import Task

_ASKS = re.compile(
    r"(?:^|[.!?:]\s+)(?:what|why|how|when|where|which|who|is|are|does|did|do (?!not)|should|would"
    r"|will|can|could|explain|list|describe|compare|summari[sz]e)\b|\?"
)
_REQUEST = re.compile(r"\b(?:can|could|would|will) (?:you|u|someone|somebody)\b(?! explain)|please")
_LIVE = re.compile(r"\bwhere(?:'s| is| are)\b|\b(?:doing|status|up to|battery level)\b")
_SHORT_WORDS = 12


def route(text: str, site: Site) -> Task:
    """Doubt leans to an order: one that the model takes for none is then answered anyway."""
    text = text.lower().strip()
    if not _ASKS.search(text) or _REQUEST.search(text):
        return "order"
    numbers = {number.lstrip("0") for number in re.findall(r"\d+", text)}
    robots = {re.sub(r"\D", "", robot.id).lstrip("0") for robot in site.robots}
    live = _LIVE.search(text) and numbers & robots and len(text.split()) <= _SHORT_WORDS
    return "order" if live else "question"
