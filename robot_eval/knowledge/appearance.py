"""Which elements a reader would pass over, and which are raised or lowered."""

import re
from dataclasses import dataclass

from bs4 import Tag

from robot_eval.knowledge.styles import styled

_ZERO = re.compile(r"^0*\.?0+(?:[a-z]+|%)?$")
_SOUGHT = {
    "text-decoration": re.compile(r"\bline-through\b"),
    "display": re.compile("^none$"),
    "visibility": re.compile("^(?:hidden|collapse)$"),
    "opacity": _ZERO,
    "font-size": _ZERO,
    "vertical-align": re.compile("^super$"),
}
_WORD = re.compile(r"[\w:-]+")
_QUOTED_WORD = re.compile(r"""(?<=["'#])[\w:-]+(?=["'])""")
# Pages hide these only until they have loaded.
_WHOLE_PAGE = ("html", "body")
# Before a raised or lowered digit, these would run into it: 10 to the 6 into 106.
_END_OF_NUMBER = re.compile(r"\d[.,]?$")
_SMALL_NUMBER = re.compile(r"\s*[-+\u2010-\u2015\u2212]?\d|[a-z]$")


@dataclass(frozen=True)
class Appearance:
    # These take no room on the page.
    absent: list[Tag]
    # These keep their room, as a struck-out cell of a table does.
    void: list[Tag]
    raised: list[Tag]
    lowered: list[Tag]


def appearance_of(page: Tag) -> Appearance:
    found: dict[str, list[Tag]] = {name: [] for name in _SOUGHT}
    for element, name in styled(page, _SOUGHT):
        found[name].append(element)
    # On a container, a zero is a trick of layout or the start of a fade.
    faded = [one for one in (*found["opacity"], *found["font-size"]) if not one.find(True)]
    absent = [*page.select("[hidden]"), *found["display"]]
    invisible = [*found["visibility"], *faded]
    opened = _mentioned_by_controls(page) if absent or invisible else set()

    def stays_hidden(element: Tag) -> bool:
        """Closed tabs and folded answers are content, since a reader can open them."""
        return not (
            element.name in _WHOLE_PAGE
            or element.get("role") == "tabpanel"
            or element.get("hidden") == "until-found"
            or element.get("id") in opened
        )

    struck = [*page.select("del, s, strike, [role=deletion]"), *found["text-decoration"]]
    return Appearance(
        absent=list(filter(stays_hidden, absent)),
        void=[*struck, *filter(stays_hidden, invisible)],
        raised=[*page.select("sup"), *(e for e in found["vertical-align"] if e.name != "sup")],
        lowered=list(page.select("sub")),
    )


def would_join(before: str, small: str) -> bool:
    """Whether raised or lowered text would be read as part of the number before it."""
    return bool(_END_OF_NUMBER.search(before[-2:]) and _SMALL_NUMBER.match(small))


def _mentioned_by_controls(page: Tag) -> set[str]:
    """The words that links, buttons and scripts could use as the id of what they open."""
    words: set[str] = set()
    for element in page.find_all(True):
        if element.name == "script":
            words.update(_QUOTED_WORD.findall(element.get_text()))
        for name, value in element.attrs.items():
            is_jump = name == "href" and str(value).startswith("#")
            if is_jump or name.startswith(("aria-controls", "data-", "on")):
                words.update(_WORD.findall(str(value)))
    return words
