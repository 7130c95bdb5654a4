"""Comments and struck-out text, cut out of Markdown so that the rest stays as it was written."""

import re
from collections.abc import Iterator

from robot_eval.knowledge.markdown.code import CUT, Edit, edited, outside_code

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
_MARKUP = "|".join(
    [
        *(f"(?P<{name}>{start})" for name, start in zip(_ENDS, _ENCLOSED, strict=True)),
        # A link definition that leads nowhere, as in `[//]: # (a remark)`.
        r"(?P<remark>^ {0,3}\[[^\[\]\n]+\]: *(?:#|<>)"
        r"""(?: +(?:\([^()]*\)$|"[^"]*"$|[("'].*))?$)""",
        r"(?P<tildes>~~+\}?)",
        r"(?P<gap>\n\n)",
    ]
)
_MAY_HAVE_MARKUP = re.compile(r"<!|~~|\{[/#%:>-]|\]: *[#<]")


def without_unseen(markdown: str, *, indents_code: bool) -> str:
    """Code keeps its comments, since the reader sees those."""
    if not _MAY_HAVE_MARKUP.search(markdown):
        return markdown
    return edited(markdown, _cuts(markdown, indents_code))


def _cuts(markdown: str, indents_code: bool) -> Iterator[Edit]:
    next_from = outside_code(markdown, _MARKUP, indents_code=indents_code)
    unended: set[str] = set()
    at, struck_from = 0, None
    while found := next_from(at):
        (start, at), kind = found.span(), str(found.lastgroup)
        if kind == "gap":
            struck_from = None
        elif kind == "remark" or found[0] == "~~}":
            yield Edit(start, at, CUT)
        elif found[0] == "~~":
            if struck_from is not None and not markdown[start - 1].isspace():
                yield Edit(struck_from, at, CUT)
                struck_from = None
            elif markdown[at : at + 1].strip():
                struck_from = start
        elif kind in _ENDS:
            if kind not in unended and (end := _ENDS[kind].search(markdown, at)):
                at = end.end()
                yield Edit(start, at, CUT)
            elif found[0] == "<!" and markdown[start - 1 : start] in ("", "\n"):
                # As in a browser, it hides all that follows.
                yield Edit(start, len(markdown), CUT)
                return
            else:
                unended.add(kind)
