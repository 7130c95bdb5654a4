"""Where a Markdown text's headings, paragraphs, lists and tables lie."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from markdown_it import MarkdownIt

# Without its rule, a link's definition is a paragraph like any other, and so is not lost.
_PARSER = MarkdownIt("commonmark", {"maxNesting": 100}).disable(["inline", "reference"])
# For pages that indent their prose, and put fences directly inside tags.
_FENCES_ALONE = MarkdownIt("commonmark", {"maxNesting": 100}).disable(
    ["inline", "reference", "code", "html_block"]
)
# Text over a line of dashes, as in a log, parses as a heading and would title every passage.
_LONGEST_HEADING = 200
_LINE_END = re.compile(r"\r\n?|\n")


@dataclass(frozen=True, slots=True)
class Block:
    start: int
    end: int
    # The headings above the block, outermost first.
    headings: tuple[str, ...]
    # The block's own words, if it is a heading.
    heading: str | None = None
    is_rule: bool = False


def blocks_of(markdown: str) -> Iterator[Block]:
    line_starts = _line_starts(markdown)
    tokens = _PARSER.parse(markdown)
    open_headings: dict[str, str] = {}
    headings: tuple[str, ...] = ()
    for position, token in enumerate(tokens):
        if token.level or not token.map:
            continue
        start, end = trimmed(markdown, line_starts[token.map[0]], line_starts[token.map[1]])
        if token.type == "heading_open" and len(tokens[position + 1].content) <= _LONGEST_HEADING:
            heading = tokens[position + 1].content
            open_headings = {tag: text for tag, text in open_headings.items() if tag < token.tag}
            yield Block(start, end, tuple(open_headings.values()), heading)
            open_headings[token.tag] = heading
            headings = tuple(open_headings.values())
        elif start < end:
            yield Block(start, end, headings, is_rule=token.type == "hr")


def code_blocks(markdown: str, *, indents_code: bool) -> Iterator[tuple[int, int]]:
    line_starts = _line_starts(markdown)
    for token in (_PARSER if indents_code else _FENCES_ALONE).parse(markdown):
        if token.map and token.type in ("fence", "code_block"):
            yield line_starts[token.map[0]], line_starts[token.map[1]]


def _line_starts(markdown: str) -> list[int]:
    return [0, *(found.end() for found in _LINE_END.finditer(markdown)), len(markdown)]


def trimmed(text: str, start: int, end: int) -> tuple[int, int]:
    """The span without white space at its ends."""
    piece = text[start:end]
    return end - len(piece.lstrip()), start + len(piece.rstrip())
