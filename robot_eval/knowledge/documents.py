"""Markdown and text documents, cut into one passage per section."""

import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path

from markdown_it import MarkdownIt

from robot_eval.core.answers import Passage
from robot_eval.core.errors import InputError
from robot_eval.core.files import files_in, read_text

# About 200 tokens: three of these and a question prefill in well under a second.
MAX_PASSAGE_CHARS = 800
_SUFFIXES = (".md", ".markdown", ".txt")


def load_passages(paths: Iterable[Path]) -> list[Passage]:
    passages: list[Passage] = []
    for path in files_in(paths, _SUFFIXES):
        if path.suffix.lower() not in _SUFFIXES:
            raise InputError(f"{path} is no folder, .md or .txt file. Check the path.")
        passages += cut_into_passages(read_text(path), source=path.name)
    return passages


def cut_into_passages(markdown: str, *, source: str) -> Iterator[Passage]:
    for title, blocks in _sections(markdown):
        text = ""
        for block in blocks:
            for piece in textwrap.wrap(block, MAX_PASSAGE_CHARS, replace_whitespace=False):
                if text and len(text) + len(piece) >= MAX_PASSAGE_CHARS:
                    yield Passage(source=source, title=title, text=text)
                    text = ""
                text = f"{text}\n{piece}" if text else piece
        if text:
            yield Passage(source=source, title=title, text=text)


def _sections(markdown: str) -> Iterator[tuple[str, list[str]]]:
    """Each section's path of headings, and its paragraphs, lists and tables."""
    lines = [line.rstrip() for line in markdown.split("\n")]
    tokens = MarkdownIt().parse(markdown)
    headings: dict[str, str] = {}
    blocks: list[str] = []
    for position, token in enumerate(tokens):
        if token.type == "heading_open":
            yield ": ".join(headings.values()), blocks
            headings = {tag: text for tag, text in headings.items() if tag < token.tag}
            headings[token.tag] = tokens[position + 1].content
            blocks = []
        elif token.level == 0 and token.map and token.type != "hr":
            blocks.append("\n".join(lines[slice(*token.map)]).strip())
    yield ": ".join(headings.values()), blocks
