"""A PDF as Markdown, with headings told by their size and weight."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, groupby

from robot_eval.knowledge.pdf.blocks import DOT_LEADER, LIST_ITEM, SENTENCE_END, TextBlock, gather
from robot_eval.knowledge.pdf.hyphens import Unwrapper
from robot_eval.knowledge.pdf.lines import BULLET, PageLine, read_pages
from robot_eval.knowledge.pdf.margins import without_running_lines

_LONGEST_HEADING = 120
_FIRST_BULLET = re.compile(rf"^{BULLET.pattern} ?")
# A shell comment or a line of dashes must not turn into a heading.
_LOOKS_LIKE_MARKUP = re.compile(r"^(?=#{1,6} |```|~~~|[-=]+$)")


def pdf_as_markdown(content: bytes, where: str) -> str:
    pages = read_pages(content, where)
    every_line = [line for page in pages for line in page]
    body = _body_style(every_line)
    lines = without_running_lines(pages, body.size) or every_line
    return "".join(_written(gather(lines), body, Unwrapper([line.text for line in lines])))


def _body_style(lines: list[PageLine]) -> PageLine:
    """A line in the style that most of the text has."""
    characters: Counter[tuple[float, bool]] = Counter()
    for line in lines:
        characters[line.size, line.bold] += len(line.text)
    return max(lines, key=lambda line: characters[line.size, line.bold])


def _written(blocks: list[TextBlock], body: PageLine, unwrapper: Unwrapper) -> Iterator[str]:
    heading_sizes = [_heading_size(block, body) for block in blocks]
    ranked = sorted(set(heading_sizes), reverse=True)

    def cells(block: TextBlock) -> list[str]:
        texts = (unwrapper.join([line.text for line in cell]) for cell in block.cells)
        return [DOT_LEADER.sub(" ... ", text).strip() for text in texts]

    for (size, is_table), run in groupby(
        zip(heading_sizes, blocks, strict=True), lambda pair: (pair[0], len(pair[1].cells) > 1)
    ):
        group = [block for _, block in run]
        texts = [(block.is_close, cells(block)) for block in group]
        if size:
            marks = "#" * min(ranked.index(size) + 1, 6)
            yield from (f"\n\n{marks} {' '.join(row)}" for _, row in texts)
        elif is_table:
            yield from _table(_in_columns(group, [row for _, row in texts]))
        else:
            yield from _paragraphs([(is_close, row[0]) for is_close, row in texts])


def _heading_size(block: TextBlock, body: PageLine) -> float:
    """0 for a block that is no heading."""
    lines = [line for cell in block.cells for line in cell]
    text, size = " ".join(line.text for line in lines), lines[0].size
    has_title = len(block.cells) == 1 or (len(block.cells) == 2 and len(lines[0].text) <= 2)
    if not has_title or len(text) > _LONGEST_HEADING or not re.search(r"[^\W\d]{2}", text):
        return 0
    if DOT_LEADER.search(text) or BULLET.match(text) or text.endswith((".", ",", ";")):
        return 0
    is_bold = all(line.bold for line in lines) and not body.bold and not SENTENCE_END.search(text)
    return size if size >= 1.14 * body.size or (is_bold and size >= body.size) else 0


def _in_columns(blocks: list[TextBlock], rows: list[list[str]]) -> list[list[str]]:
    """An empty cell leaves no trace, and the values after it must not slip under other heads."""
    spans = [[_span(cell) for cell in block.cells] for block in blocks]
    width = max(map(len, rows))
    full_rows = [block.cells for block in blocks if len(block.cells) == width]
    columns = [_span(chain(*cells)) for cells in zip(*full_rows, strict=True)]

    def nearest(left: float, right: float) -> int:
        overlaps = [min(right, end) - max(left, start) for start, end in columns]
        return overlaps.index(max(overlaps))

    placed = []
    for row, row_spans in zip(rows, spans, strict=True):
        by_column = {nearest(*span): text for span, text in zip(row_spans, row, strict=True)}
        is_clear = len(by_column) == len(row)
        placed.append([by_column.get(column, "") for column in range(width)] if is_clear else row)
    return placed


def _span(lines: Iterable[PageLine]) -> tuple[float, float]:
    edges = [edge for line in lines for edge in (line.left, line.right)]
    return min(edges), max(edges)


def _table(rows: list[list[str]]) -> Iterator[str]:
    rows = [[cell.replace("|", r"\|") for cell in row] for row in rows]
    if len(rows) == 1:
        yield "\n\n" + " | ".join(rows[0])
        return
    yield "\n"
    head = rows[0]
    # A table that runs over pages repeats its head on each.
    for row in (head, ["---"] * len(head), *(row for row in rows if row != head)):
        yield f"\n| {' | '.join(row)} |"


def _paragraphs(texts: list[tuple[bool, str]]) -> Iterator[str]:
    last = ""
    for is_close, text in texts:
        in_list = LIST_ITEM.match(last) and LIST_ITEM.match(text)
        stays_together = in_list or (last and is_close and not SENTENCE_END.search(last))
        yield "\n" if stays_together else "\n\n"
        yield _FIRST_BULLET.sub("- ", _LOOKS_LIKE_MARKUP.sub(r"\\", text))
        last = text
