"""CommonMark as HTML, with nothing lost that a manual may have meant as text."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token

_KEEPS_ITS_TEXT = re.compile(r"\s*<(?:pre|script|style)\b", re.IGNORECASE)
_TABLE_ROW = re.compile(r"^.*\|.*", re.MULTILINE)
_LINE_BREAK = re.compile(r"<br\b[^<>]*>", re.IGNORECASE)
# The marks in 2*3*4, *.log and __init__.py are no emphasis.
_LITERAL_MARKS = re.compile(r"(?<=\d)\*(?=\d)|(?<=/)\*+|\*(?=\.\w)|(?<!\w)__\w+__(?=\.\w|\(|:=)")
# CommonMark leaves the stars of **Note:**text and **text **, which their author meant as bold.
_BOLD = re.compile(r"(?<![\w*/])\*\*(?=[^\s*])([^*]+)\*\*")
_MYST_DIRECTIVE = re.compile(r"\{([\w-]+)\}(.*)")
_MYST_OPTIONS = re.compile(r"\A(?::[\w-]+:.*\n)+")
_MYST_UNSHOWN = ("toctree", "contents", "include", "literalinclude", "image", "index")


def as_html(commonmark: str, *, indents_code: bool) -> str:
    return str(_parser(indents_code).render(commonmark))


@cache
def _parser(indents_code: bool) -> MarkdownIt:
    # Tables stay as they are written, since a parser drops the cells that have no head.
    parser = MarkdownIt("commonmark", {"maxNesting": 100})
    if not indents_code:
        parser.disable("code")
    parser.core.ruler.before("inline", "literal_marks", _protect_literal_marks)
    plain_fence = parser.renderer.rules["fence"]  # type: ignore[attr-defined]

    def html_block(_: Any, tokens: Sequence[Token], at: int, _options: Any, env: Any) -> str:
        """Site generators read the Markdown inside HTML."""
        block = tokens[at].content
        return block if _KEEPS_ITS_TEXT.match(block) else str(parser.renderInline(block, env))

    def fence(_: Any, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
        token = tokens[at]
        directive = _MYST_DIRECTIVE.match(token.info)
        if not directive or directive[1].startswith("code"):
            return "" if token.info == "mdx-code-block" else plain_fence(tokens, at, options, env)
        if directive[1] in _MYST_UNSHOWN:
            return ""
        title = "" if directive[1] == "figure" else f"{directive[1].capitalize()}{directive[2]}"
        return str(parser.render(f"{title}\n\n{_MYST_OPTIONS.sub('', token.content)}", env))

    parser.add_render_rule("html_block", html_block)
    parser.add_render_rule("fence", fence)
    return parser


def _protect_literal_marks(state: Any) -> None:
    def escaped(marks: re.Match[str]) -> str:
        return re.sub(r"[*_]", r"\\\g<0>", marks[0])

    def on_one_line(row: re.Match[str]) -> str:
        return _LINE_BREAK.sub(" ", row[0]).replace(r"\|", r"\\|")

    for token in state.tokens:
        if token.type == "inline":
            # Every second part is code.
            parts = re.split(r"(`+[^`]*`+)", token.content)
            prose = (_BOLD.sub(r"\1", part) for part in parts[::2])
            parts[::2] = [_LITERAL_MARKS.sub(escaped, part) for part in prose]
            token.content = _TABLE_ROW.sub(on_one_line, "".join(parts))
