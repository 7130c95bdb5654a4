"""Three ways to cut a document into passages. Chunks that are already cut stay as they are."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import groupby, islice

from robot_eval.core.answers import Passage
from robot_eval.core.errors import InputError
from robot_eval.core.sources import Document
from robot_eval.knowledge.limits import MAX_PASSAGES, refuse_past
from robot_eval.knowledge.outline import Block, blocks_of, trimmed
from robot_eval.knowledge.spans import Fits, Span, largest, packed, pieces, too_tight

# About 200 tokens: three of these and a question prefill in well under a second.
MAX_PASSAGE_CHARS = 800

Count = Callable[[str], int]

_TABLE_HEAD = re.compile(r"\|.*\n\|[-:| ]+\n")
_SPACE = re.compile(r"\s+")
_UP_TO_LAST_SPACE = re.compile(r".*\s", re.DOTALL)
# A longer run without a space is a script that has none, and may be cut anywhere.
_LONGEST_WORD = 100


def by_section(document: Document) -> list[Passage]:
    """Short passages for search, each within one section and titled with its headings."""
    return _collected(document, _section_passages(document))


def by_paragraph(document: Document, *, tokens: int, count: Count) -> list[Passage]:
    """As many whole paragraphs as fit in `tokens`, with no overlap."""
    return _collected(document, _paragraph_passages(document, tokens, count))


def by_window(document: Document, *, tokens: int, overlap: int, count: Count) -> list[Passage]:
    """Windows of `tokens`, each starting with up to `overlap` tokens of the one before."""
    if not 0 <= overlap < tokens:
        raise InputError(f"Chunks of {tokens} tokens cannot overlap by {overlap}. Overlap less.")
    return _collected(document, _window_passages(document, tokens, overlap, count))


def _collected(document: Document, cut: Iterator[Passage]) -> list[Passage]:
    given = [
        Passage(source=document.source, title=document.title, text=chunk)
        for chunk in document.chunks
    ]
    passages = given or list(islice(cut, MAX_PASSAGES + 1))
    refuse_past(MAX_PASSAGES, len(passages), document.source, "chunks")
    return passages


def _title(document: Document, headings: Iterable[str]) -> str:
    return ": ".join(text for text, _ in groupby(filter(None, (document.title, *headings))))


def _section_passages(document: Document) -> Iterator[Passage]:
    for headings, paragraphs in _sections(document.text):
        title, text = _title(document, headings), ""
        for piece in (piece for paragraph in paragraphs for piece in _short_pieces(paragraph)):
            if text and len(text) + len(piece) >= MAX_PASSAGE_CHARS:
                yield Passage(source=document.source, title=title, text=text)
                text = ""
            text = f"{text}\n{piece}" if text else piece
        if text:
            yield Passage(source=document.source, title=title, text=text)


def _sections(markdown: str) -> Iterator[tuple[tuple[str, ...], list[str]]]:
    """Each section's headings and paragraphs. A heading over nothing counts as a paragraph."""
    blocks = [block for block in blocks_of(markdown) if not block.is_rule and block.heading != ""]
    paragraphs = []
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        if block.heading is None:
            paragraphs.append((block.headings, markdown[block.start : block.end]))
        elif not following or block.heading not in following.headings[len(block.headings) :]:
            paragraphs.append((block.headings, block.heading))
    for headings, section in groupby(paragraphs, key=lambda paragraph: paragraph[0]):
        yield headings, [text for _, text in section]


def _short_pieces(paragraph: str) -> Iterator[str]:
    """Each piece of a long table repeats its head, without which its cells mean nothing."""
    table = _TABLE_HEAD.match(paragraph, endpos=MAX_PASSAGE_CHARS // 2)
    head = table[0] if table else ""

    def fits(start: int, end: int) -> bool:
        return len(head) + end - start <= MAX_PASSAGE_CHARS

    for start, end in packed(list(pieces(paragraph, (len(head), len(paragraph)), fits)), fits):
        yield head + paragraph[start:end]


class _Excerpts:
    """Stretches of a document, each titled with the headings above its start."""

    def __init__(self, document: Document, tokens: int, count: Count, *, overlap: int = 0) -> None:
        self.blocks = list(blocks_of(document.text))
        self._starts = [block.start for block in self.blocks]
        self._document = document
        self._tokens = tokens
        self._count = count

        @cache
        def affordable_title(headings: tuple[str, ...]) -> str:
            # The text has its headings too, so a title that would crowd it out can go.
            title = _title(document, headings)
            return title if count(f"{title}: ") <= (tokens - overlap) // 4 else ""

        self._title = affordable_title

    def passage(self, start: int, end: int) -> Passage:
        headings = self.blocks[bisect_right(self._starts, start) - 1].headings
        text = self._document.text[start:end].strip()
        return Passage(source=self._document.source, title=self._title(headings), text=text)

    def fits(self, start: int, end: int) -> bool:
        return self._count(str(self.passage(start, end))) <= self._tokens


def _paragraph_passages(document: Document, tokens: int, count: Count) -> Iterator[Passage]:
    excerpts = _Excerpts(document, tokens, count)
    spans = list(_paragraphs(document.text, excerpts.blocks, excerpts.fits))
    for span in packed(spans, excerpts.fits):
        yield excerpts.passage(*span)


def _paragraphs(text: str, blocks: list[Block], fits: Fits) -> Iterator[Span]:
    """Spans that each fit. Headings stay with what follows them, where there is room."""
    group: list[Block] = []
    for block in blocks:
        group.append(block)
        if block.heading is None or block is blocks[-1]:
            spans = [span for part in group for span in pieces(text, (part.start, part.end), fits)]
            opening = (spans[0][0], spans[len(group) - 1][1])
            if len(group) > 1 and fits(*opening):
                spans[: len(group)] = [opening]
            yield from spans
            group = []


def _window_passages(
    document: Document, tokens: int, overlap: int, count: Count
) -> Iterator[Passage]:
    text = document.text
    excerpts = _Excerpts(document, tokens, count, overlap=overlap)
    start, last = trimmed(text, 0, len(text))
    covered, length, shared = start, tokens * 4, overlap * 4

    def window_fits(characters: int) -> bool:
        return excerpts.fits(start, _word_end(text, start, start + characters))

    def overlap_fits(characters: int) -> bool:
        return count(text[_word_start(text, covered - characters, covered) : covered]) <= overlap

    while start < last:
        if not (length := largest(window_fits, most=last - start, guess=length)):
            raise too_tight()
        end = _word_end(text, start, start + length)
        if end <= covered:
            # The overlap left no room for the next word.
            start = _past_space(text, covered)
            continue
        yield excerpts.passage(start, end)
        if end == last:
            return
        covered = end
        shared = largest(overlap_fits, most=end - start - 1, guess=shared) if overlap else 0
        start = _past_space(text, _word_start(text, end - shared, end))


def _word_end(text: str, start: int, end: int) -> int:
    """`end`, moved back out of the word that it would cut."""
    if end < len(text):
        found = _UP_TO_LAST_SPACE.match(text, max(start, end - _LONGEST_WORD), end + 1)
        end = found.end() if found else end
    return trimmed(text, start, end)[1]


def _word_start(text: str, start: int, end: int) -> int:
    """`start`, moved on out of the word that it would cut, but not past `end`."""
    found = _SPACE.search(text, start - 1, min(start + _LONGEST_WORD, end + 1))
    return min(found.end(), end) if found else start


def _past_space(text: str, position: int) -> int:
    found = _SPACE.match(text, position)
    return found.end() if found else position
