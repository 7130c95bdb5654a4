"""Lines gathered into paragraphs and table rows, by where they stand."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from robot_eval.knowledge.pdf.lines import BULLET, PageLine

LIST_ITEM = re.compile(rf"{BULLET.pattern}|[-\u2013*] |\(?\d{{1,2}}[.)] |\(?[a-z]\) ")
SENTENCE_END = re.compile(r"[.!?:\u3002][\"'\u201d)\]]*$")
DOT_LEADER = re.compile(r" ?(?:\. ?){5,}")

# Distances are in font sizes.
_NARROWEST_COLUMN = 12
_TALLEST_ROW = 12
_NEIGHBOURS = 8


@dataclass(slots=True)
class TextBlock:
    """A table's row, or with one cell a paragraph. A cell's lines are one text, wrapped."""

    cells: list[list[PageLine]]
    # Whether it starts directly under the block before, as in a list or in code.
    is_close: bool = False


def gather(lines: list[PageLine]) -> list[TextBlock]:
    blocks = [TextBlock([[lines[0]]])]
    widest_step = 1.15 * _usual_step(lines)
    for index, (last, line) in enumerate(pairwise(lines)):
        block = blocks[-1]
        step = (line.y - last.y) / last.size
        is_close = line.page == last.page and 0 < step <= widest_step
        if _is_next_cell(block, line):
            block.cells.append([line])
        elif _continues(block, line, is_close, _is_full(lines, index, block.cells[-1])):
            block.cells[-1].append(line)
        else:
            blocks.append(TextBlock([[line]], is_close))
    return blocks


def _usual_step(lines: list[PageLine]) -> float:
    """From one line of a paragraph to the next."""
    steps = Counter(
        round((line.y - last.y) / last.size, 1)
        for last, line in pairwise(lines)
        if line.text[0].islower() and 0.9 < (line.y - last.y) / last.size < 2.6
    )
    return max(1.2, steps.most_common(1)[0][0]) if steps else 1.2


def _is_next_cell(block: TextBlock, line: PageLine) -> bool:
    first, last = block.cells[-1][0], block.cells[-1][-1]
    # Cells are aligned at the top, or else around their middles.
    middle = (first.y + last.y) / 2
    return (
        line.page == first.page == last.page
        and -_TALLEST_ROW / 4 * line.size < line.y - first.y
        and line.y - middle < 0.6 * line.size
        and last.y - first.y < _TALLEST_ROW * line.size
        and all(line.left > other.right for other in block.cells[-1])
    )


def _continues(block: TextBlock, line: PageLine, is_close: bool, is_full: bool) -> bool:
    cell = block.cells[-1]
    last = cell[-1]
    if abs(line.size - last.size) > 0.11 * last.size or BULLET.match(line.text):
        return False
    if DOT_LEADER.search(last.text):
        return False
    is_open = not SENTENCE_END.search(last.text)
    runs_on = is_open and line.text[0].islower()
    if LIST_ITEM.match(line.text) and (not is_open or not is_full or LIST_ITEM.match(cell[0].text)):
        return False
    if cell[0].bold and last.bold and not line.bold and not runs_on:
        return False
    if len(block.cells) > 1:
        return is_close and line.left > max(other.right for other in block.cells[-2])
    # A formula or a raised mark can push the next line down.
    is_close = is_close or (runs_on and line.y - last.y < 1.7 * last.size)
    is_wide = last.right - last.left > _NARROWEST_COLUMN * last.size
    if line.page != last.page or line.y < last.y:
        goes_on = runs_on or (is_open and is_full and line.bold == last.bold)
        return goes_on if is_wide else runs_on and len(cell) > 2
    starts_indented = not is_open and len(cell) > 1 and line.left - last.left > 0.8 * line.size
    return is_close and is_full and (is_wide or runs_on) and not starts_indented


def _is_full(lines: list[PageLine], index: int, cell: list[PageLine]) -> bool:
    """Whether the next word had no room on this line, judging by the longest line nearby."""
    line, following = lines[index : index + 2]
    # A paragraph that has wrapped twice has shown its own width, which may be a narrower one.
    nearby = (
        cell[-_NEIGHBOURS:]
        if len(cell) > 2
        else lines[max(0, index - _NEIGHBOURS) : index + _NEIGHBOURS]
    )
    edge = max(
        other.right
        for other in nearby
        if other is line
        or (other.size <= line.size and abs(other.left - line.left) < 4 * line.size)
    )
    return line.right + line.size + following.first_word_width > edge
