"""The tags in Markdown: HTML's, MDX's components, and placeholders that only look like tags."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from robot_eval.knowledge.markdown.code import CUT, Edit, edited, outside_code
from robot_eval.knowledge.markdown.dialects import shown_arguments

_IN_BRACES = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}"
_TAG = (
    r"<(?P<closes>/?)(?P<name>[a-zA-Z][\w.-]*|(?=>))"
    rf"""(?P<attributes>(?:\s(?:"[^"<]*"|{_IN_BRACES}|(?!\n\n)[^<>{{"])*?)?)(?P<alone>/?)>"""
)
_JSX_ATTRIBUTE = re.compile(rf"([\w-]+)=({_IN_BRACES})")
# HTML lets these go without an end tag.
_NEED_NO_END = {"br", "hr", "img", "wbr", "p", "li", "dt", "dd", "tr", "td", "th", "thead", "tbody"}


def with_html_tags(markdown: str, *, indents_code: bool) -> str:
    """Components give way to what they hold, and `--timeout <s>` stays text."""
    next_from = outside_code(markdown, _TAG, indents_code=indents_code)
    tags: list[re.Match[str]] = []
    while tag := next_from(tags[-1].end() if tags else 0):
        tags.append(tag)
    paired = set(_paired(tags))
    return edited(markdown, [Edit(*tag.span(), _rewritten(tag, tag in paired)) for tag in tags])


def _rewritten(tag: re.Match[str], is_paired: bool) -> str:
    name, attributes = tag["name"], tag["attributes"]
    is_markup = is_paired or tag["closes"] or tag["alone"] or "=" in attributes
    if not is_markup and name.lower() not in _NEED_NO_END:
        return f"&lt;{tag[0][1:]}"
    # Old pages write HTML in capitals, as in <TD> and <B>.
    if not name or (name[0].isupper() and not name.isupper()):
        return shown_arguments(attributes) or CUT
    attributes = " ".join(_JSX_ATTRIBUTE.sub(_html_attribute, attributes).split())
    return f"<{tag['closes']}{name} {attributes}>" + f"</{name}>" * _ends_itself(tag)


def _ends_itself(tag: re.Match[str]) -> bool:
    """A browser would keep `<iframe />` open to the end of the page."""
    return bool(tag["alone"]) and tag["name"].lower() not in _NEED_NO_END


def _html_attribute(jsx: re.Match[str]) -> str:
    """As `rowSpan={2}` or `style={{display: 'none'}}` would be written in HTML."""
    value = re.sub(r"""[{}"'`<>]""", "", jsx[2]).replace(",", ";")
    hyphenated = re.sub(r"(?<=[a-z])[A-Z](?=\w*:)", lambda capital: f"-{capital[0].lower()}", value)
    return f'{jsx[1]}="{hyphenated}"'


def _paired(tags: Sequence[re.Match[str]]) -> Iterator[re.Match[str]]:
    """The opening tags that a later one closes."""
    opened: list[re.Match[str]] = []
    waiting: Counter[str] = Counter()
    for tag in tags:
        name = tag["name"].lower()
        if not tag["closes"]:
            opened.append(tag)
            waiting[name] += 1
            continue
        while waiting[name]:
            opening = opened.pop()
            waiting[opening["name"].lower()] -= 1
            if opening["name"].lower() == name:
                yield opening
                break
