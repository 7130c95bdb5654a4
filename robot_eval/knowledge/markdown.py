"""Markdown as its reader sees it: without comments, and without struck-out or hidden text.

The rest stays as it was written, so this cuts spans out of the source and renders nothing.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from robot_eval.knowledge.limits import MAX_LINES, refuse_past
from robot_eval.knowledge.outline import code_blocks

# The comments of HTML, MDX, Jinja, Liquid, kramdown and CriticMarkup, and the last one's deletions.
_ENCLOSED = {
    r"<!(?=--)": r"-->",
    r"\{/\*": r"\*/\}",
    r"\{#-?\s": r"#\}",
    r"\{%-? *comment *-?%\}": r"\{%-? *endcomment *-?%\}",
    r"\{::comment\}": r"\{:/(?:comment)?\}",
    r"\{>>": r"<<\}",
    r"\{--": r"--\}",
    r"\{~~": r"~>",
}
_ENDS = {f"enclosed_{n}": re.compile(end) for n, end in enumerate(_ENCLOSED.values())}
_MARKUP = re.compile(
    "|".join(
        [
            r"(?P<escape>\\[\\`<~{])",
            r"(?P<code>`+)",
            *(f"(?P<{name}>{start})" for name, start in zip(_ENDS, _ENCLOSED, strict=True)),
            # A link definition that leads nowhere, as in `[//]: # (a remark)`.
            r"(?P<remark>^ {0,3}\[[^\[\]\n]+\]: *(?:#|<>)"
            r"""(?: +(?:\([^()]*\)$|"[^"]*"$|[("'].*))?$)""",
            r"(?P<tildes>~~+\}?)",
            r"(?P<tag><(?P<closes>/?)(?P<name>[a-zA-Z][a-zA-Z0-9-]*)(?:\s(?:(?!~~|\n\n)[^<>])*)?>)",
            r"(?P<gap>\n\n)",
        ]
    ),
    re.MULTILINE,
)
_MAY_HAVE_MARKUP = re.compile(r"<[!a-zA-Z]|~~|\{[/#%:>-]|\]: *[#<]")
_BACKTICKS_OR_GAP = re.compile(r"`+|\n\n")
_NEVER_SHOWN = ("script", "style", "template")
# Marks a cut until the space around it is mended.
_CUT = "\0"
_CUT_LINE = re.compile(r"^[ \t]*(?:(?:[-*+]|\d+[.)]|#+) +)?\0[\0 ]*(?:\n|\Z)", re.MULTILINE)
_CUT_WITH_SPACE = re.compile(r"(?<![^ \n])\0[\0 ]*")


class _Edit(NamedTuple):
    start: int
    end: int
    text: str = _CUT


def as_read(markdown: str, where: object) -> str:
    """Code keeps its comments, since the reader sees those."""
    if not _MAY_HAVE_MARKUP.search(markdown):
        return markdown
    refuse_past(MAX_LINES, markdown.count("\n") + 1, where, "lines", "Split it.")
    tags: list[re.Match[str]] = []
    edits = list(_scan(markdown, tags))
    edits += _element_edits(markdown, tags)
    parts, done = [], 0
    for edit in sorted(edits, key=lambda edit: (edit.start, -edit.end)):
        if edit.start >= done:
            parts += [markdown[done : edit.start], edit.text]
        done = max(done, edit.end)
    text = _CUT_LINE.sub("", "".join([*parts, markdown[done:]]))
    text = _CUT_WITH_SPACE.sub("", text).replace(_CUT, "")
    return "\n".join(line.rstrip() for line in text.split("\n")).strip("\n")


def _scan(markdown: str, tags: list[re.Match[str]]) -> Iterator[_Edit]:
    """Comments and `~~struck-out~~` text, from left to right. Gathers the HTML tags on its way."""
    blocks = list(code_blocks(markdown))[::-1]
    unended: set[str] = set()
    at, struck_from = 0, None
    while found := _MARKUP.search(markdown, at):
        (start, at), kind = found.span(), str(found.lastgroup)
        while blocks and blocks[-1][1] <= start:
            blocks.pop()
        if blocks and blocks[-1][0] <= start:
            at, struck_from = blocks[-1][1], None
        elif kind == "code":
            at = _end_of_code(markdown, found)
        elif kind == "gap":
            struck_from = None
        elif kind == "tag":
            tags.append(found)
        elif kind == "remark" or found[0] == "~~}":
            yield _Edit(start, at)
        elif found[0] == "~~":
            if struck_from is not None and not markdown[start - 1].isspace():
                yield _Edit(struck_from, at)
                struck_from = None
            elif markdown[at : at + 1].strip():
                struck_from = start
        elif kind in _ENDS:
            if kind not in unended and (end := _ENDS[kind].search(markdown, at)):
                at = end.end()
                yield _Edit(start, at)
            elif found[0] == "<!" and markdown[start - 1 : start] in ("", "\n"):
                # As in a browser, it hides all that follows.
                yield _Edit(start, len(markdown))
                return
            else:
                unended.add(kind)


def _end_of_code(markdown: str, opening: re.Match[str]) -> int:
    for found in _BACKTICKS_OR_GAP.finditer(markdown, opening.end()):
        if found[0] == opening[0]:
            return found.end()
        if found[0] == "\n\n":
            break
    return opening.end()


def _element_edits(markdown: str, tags: Iterable[re.Match[str]]) -> Iterator[_Edit]:
    """Judges the elements as a web page's, on a page that holds their tags alone."""
    if not (pairs := list(_paired(tags))):
        return
    # Imported late, since most Markdown holds no HTML.
    from bs4 import BeautifulSoup

    from robot_eval.knowledge.appearance import appearance_of, would_join

    pieces = []
    for number, (opening, closing) in enumerate(pairs):
        name = opening["name"].lower()
        content = markdown[opening.end() : closing.start()] if name in ("script", "style") else ""
        attributes = opening[0][len(name) + 1 :]
        pieces += [(opening.start(), f"<{name} pair={number} {attributes}{content}")]
        pieces += [(closing.start(), closing[0])]
    page = BeautifulSoup("".join(piece for _, piece in sorted(pieces)), "html.parser")
    numbered = {str(number): pair for number, pair in enumerate(pairs)}
    place = {id(one): numbered.get(str(one["pair"])) for one in page.select("[pair]")}
    looks = appearance_of(page)
    for element in (*looks.absent, *looks.void, *page.find_all(_NEVER_SHOWN)):
        if pair := place.get(id(element)):
            is_cell = element.name in ("td", "th")
            inside, whole = (pair[0].end(), pair[1].start()), (pair[0].start(), pair[1].end())
            yield _Edit(*(inside if is_cell else whole))
    for mark, elements in (("^", looks.raised), ("_", looks.lowered)):
        for opening, closing in filter(None, (place.get(id(element)) for element in elements)):
            before = markdown[max(opening.start() - 2, 0) : opening.start()]
            if would_join(
                before, markdown[opening.end() : min(closing.start(), opening.end() + 9)]
            ):
                yield _Edit(*opening.span(), mark)
                yield _Edit(*closing.span(), "")


def _paired(tags: Iterable[re.Match[str]]) -> Iterator[tuple[re.Match[str], re.Match[str]]]:
    """A tag that nothing closes may be a placeholder, as in `--timeout <s>`."""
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
                yield opening, tag
                break
