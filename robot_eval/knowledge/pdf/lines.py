"""The lines of text on a PDF's pages, in the order in which they were written."""

import ctypes
import logging
import math
import re
import threading
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import Any

import pypdfium2
from pypdfium2 import raw as pdfium

from robot_eval.core.errors import InputError
from robot_eval.knowledge.limits import MAX_PDF_PAGES, refuse_past
from robot_eval.knowledge.pdf.marks import annotated_strokes, drawn_strokes

# Symbol fonts put their bullets in Unicode's private area.
BULLET = re.compile(r"[•◦▪▫■□●○‣∙·\u2043\ue000-\uf8ff]")

# PDFium reports a hyphen at the end of a line as U+0002, with no line break after it.
_WORD = re.compile(r"[^\s\x02]+(?:\s*\x02)?")
_END_HYPHEN = re.compile(r"\s*\x02")
_INSIDE_NUMBER = re.compile(r"(?<=\d)(?=[-+\u2010-\u2015\u2212]?\d)")
_LABEL = re.compile(rf"{BULLET.pattern}|[-\u2013*]|\(?(\d{{1,2}}|[a-z])[.)]|\d+(\.\d+)+\.?")
_BOLD_FONT = re.compile(rb"bold|black|heavy|-medi$|cmbx", re.IGNORECASE)
_UNREADABLE = re.compile(r"[\x00-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
# In font sizes. Justified text stretches its spaces to about one.
_GAP_BETWEEN_CELLS = 1.2
# In points.
_THICKEST_RULE = 3
_NOT_THREAD_SAFE = threading.Lock()

# Left, bottom, right and top, as PDF has them.
Box = tuple[float, float, float, float]


@dataclass(slots=True)
class PageLine:
    """Words side by side, up to any wide gap. In points, and `y` grows down the page."""

    text: str
    page: int
    left: float
    right: float
    y: float
    size: float
    bold: bool
    first_word_width: float


def read_pages(content: bytes, where: str) -> list[list[PageLine]]:
    pages, scans = [], set()
    try:
        with _NOT_THREAD_SAFE, closing(pypdfium2.PdfDocument(content)) as pdf:
            refuse_past(MAX_PDF_PAGES, len(pdf), where, "pages", "Split it.")
            for number in range(len(pdf)):
                with closing(pdf[number]) as page:
                    words = list(_words(page.get_textpage(), number))
                    _blank_struck_out(words, page)
                    pages.append(_joined(words, _rules(page)))
                    if _is_scan(page, pages[-1]):
                        scans.add(number)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            raise InputError(f"{where} is encrypted. Save a copy without the password.") from error
        raise InputError(f"{where} is damaged, or is no PDF. Copy or export it again.") from error
    text = "".join(line.text for page in pages for line in page)
    if not text or len(scans) > len(pages) / 2:
        raise InputError(f"{where} is scanned or blank: its pages hold no text. Run OCR on it.")
    if len(_UNREADABLE.findall(text)) > len(text) / 4:
        raise InputError(f"{where} has fonts that do not name their letters. Run OCR on it.")
    if unread := [number + 1 for number, page in enumerate(pages) if number in scans or not page]:
        others = f" and {len(unread) - 1} more" if len(unread) > 1 else ""
        logging.getLogger(__name__).warning(
            f"{where} has no text on page {unread[0]}{others}: blank, scanned or damaged. "
            "If there is something to read, run OCR on it or export it again."
        )
    return pages


def _rules(page: Any) -> list[Box]:
    """The upright lines of tables, which part cells however closely they are set."""
    paths = page.get_objects([pdfium.FPDF_PAGEOBJ_PATH], max_depth=1)
    boxes = (path.get_bounds() for path in paths)
    return sorted(box for box in boxes if box[2] - box[0] < _THICKEST_RULE < box[3] - box[1])


def _blank_struck_out(words: list[PageLine], page: Any) -> None:
    """The words keep their room, so that the line does not fall into cells."""
    by_height = sorted(words, key=lambda word: -word.y)
    heights = [-word.y for word in by_height]
    tallest = max((word.size for word in words), default=0)
    for left, right, height in (*drawn_strokes(page), *annotated_strokes(page)):
        near = by_height[bisect_left(heights, height - tallest) : bisect_left(heights, height)]
        crossed = [
            word
            for word in near
            if 0.15 < (height + word.y) / word.size < 0.55
            and min(right, word.right) - max(left, word.left) >= 0.45 * (word.right - word.left) > 0
        ]
        # A line of a drawing or a chart runs on past the labels that it crosses.
        if any(word.left - left < word.size / 1.5 for word in crossed) and any(
            right - word.right < word.size / 1.5 for word in crossed
        ):
            for word in crossed:
                word.text = ""


def _is_scan(page: Any, lines: list[PageLine]) -> bool:
    """One large picture, with at most a scanner's stamp as text."""
    if sum(len(line.text) for line in lines) > 60:
        return False
    boxes = (image.get_bounds() for image in page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE]))
    half = math.prod(page.get_size()) / 2
    return any((right - left) * (top - bottom) > half for left, bottom, right, top in boxes)


def _words(text_page: Any, page: int) -> Iterator[PageLine]:
    handle = text_page.raw
    # PDFium's own string leaves characters out, so its positions are not those of the glyphs.
    codes = (pdfium.FPDFText_GetUnicode(handle, index) for index in range(text_page.count_chars()))
    characters = "".join(chr(code) if code < 0x110000 else "\ufffd" for code in codes)
    matrix, box, font = pdfium.FS_MATRIX(), pdfium.FS_RECTF(), ctypes.create_string_buffer(128)
    x, y = ctypes.c_double(), ctypes.c_double()
    for word in _WORD.finditer(characters):
        first = word.start()
        pdfium.FPDFText_GetMatrix(handle, first, matrix)
        # Positions are measured along the writing, so that a turned page reads like any other.
        angle = math.atan2(matrix.b, matrix.a)
        cos, sin = math.cos(angle), math.sin(angle)
        if min(abs(cos), abs(sin)) > 0.25:
            continue  # A diagonal watermark.
        cos, sin = round(cos), round(sin)
        pdfium.FPDFText_GetCharOrigin(handle, first, x, y)
        pdfium.FPDFText_GetLooseCharBox(handle, word.end() - 1, box)
        pdfium.FPDFText_GetFontInfo(handle, first, font, len(font), None)
        left = x.value * cos + y.value * sin
        right = max(box.left * cos + box.bottom * sin, box.right * cos + box.top * sin)
        size = abs(pdfium.FPDFText_GetFontSize(handle, first)) * math.hypot(matrix.c, matrix.d)
        text = _with_exponents(word, handle, size) if cos == 1 else word[0]
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        yield PageLine(
            text=_END_HYPHEN.sub("-", text),
            page=page,
            left=left,
            right=right,
            y=x.value * sin - y.value * cos,
            size=max(round(size * 2) / 2, 1),
            bold=bool(_BOLD_FONT.search(font.value)),
            first_word_width=right - left,
        )


def _with_exponents(word: re.Match[str], handle: Any, size: float) -> str:
    """A raised digit, be it a power or a footnote's mark, would otherwise change the number."""

    def baseline(position: int) -> float:
        x, y = ctypes.c_double(), ctypes.c_double()
        pdfium.FPDFText_GetCharOrigin(handle, word.start() + position, x, y)
        return y.value

    def caret(gap: re.Match[str]) -> str:
        return "^" if baseline(gap.end()) - baseline(gap.end() - 1) > size / 5 else ""

    return _INSIDE_NUMBER.sub(caret, word[0])


def _joined(words: list[PageLine], rules: list[Box]) -> list[PageLine]:
    lines: list[PageLine] = []
    for word in words:
        if not lines or not _is_beside(lines[-1], word) or _is_ruled_off(lines[-1], word, rules):
            lines.append(word)
            continue
        line = lines[-1]
        # A line takes the size of its text, not of its bullet or of a mark in smaller type.
        if word.size > line.size or BULLET.fullmatch(line.text):
            line.size, line.y = word.size, word.y
        line.text = f"{line.text} {word.text}".strip()
        line.right = word.right
        line.bold &= word.bold
    return [line for line in lines if line.text]


def _is_beside(line: PageLine, word: PageLine) -> bool:
    size = max(line.size, word.size)
    widest = 4 if _LABEL.fullmatch(line.text) else _GAP_BETWEEN_CELLS
    return abs(word.y - line.y) < 0.6 * size and word.left - line.right < widest * size


def _is_ruled_off(line: PageLine, word: PageLine, rules: list[Box]) -> bool:
    between = rules[bisect_left(rules, (line.right - 1,)) : bisect_left(rules, (word.left,))]
    return any(bottom < -word.y < top - word.size / 2 for _, bottom, _, top in between)
