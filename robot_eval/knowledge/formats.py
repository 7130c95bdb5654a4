"""Each format that is read, as tidy Markdown."""

import hashlib
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from robot_eval.core.errors import InputError
from robot_eval.core.files import decoded
from robot_eval.core.hashes import hash_of
from robot_eval.engines.content_cache import ContentCache
from robot_eval.knowledge.limits import (
    MAX_DOCX_MB,
    MAX_HTML_MB,
    MAX_LINES,
    MAX_PDF_MB,
    MAX_TEXT_MB,
    refuse_past,
)
from robot_eval.knowledge.markdown.reading import plain_markdown

# Raise this when a conversion changes, or caches go on serving the old text.
CONVERSION_VERSION = 4

_LINE_END = re.compile(r"\r\n?|[\f\v\x85\u2028\u2029]")
_ODD_SPACE = re.compile(r"[\xa0\u2000-\u200a\u202f]")
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\xad\u200b\u2060\ufeff]")
_LIGATURE = re.compile(r"[\ufb00-\ufb06]")
_EMBEDDED_PICTURE = re.compile(r"data:image/[\w.+-]+;base64,[\w+/=]+")


@dataclass(frozen=True)
class Content:
    data: bytes
    # The file or URL, for use in messages.
    where: str
    # As a server names it.
    encoding: str | None = None

    @property
    def text(self) -> str:
        return _within_limit(tidy(decoded(self.data, self.where, self.encoding)), self.where)


@dataclass(frozen=True)
class Format:
    name: str
    suffixes: tuple[str, ...]
    media_types: tuple[str, ...]
    max_mb: int
    as_markdown: Callable[[Content], str]


# The libraries are imported late, so that cached documents load none of them.
def _html(content: Content) -> str:
    from robot_eval.knowledge.html import html_as_markdown

    # Such a page is a template of Jekyll's.
    if content.data.startswith((b"---\n", b"---\r\n")):
        return _markdown(content)
    return html_as_markdown(content.data, content.where, content.encoding)


def _pdf(content: Content) -> str:
    from robot_eval.knowledge.pdf.markdown import pdf_as_markdown

    return pdf_as_markdown(content.data, content.where)


def _docx(content: Content) -> str:
    from robot_eval.knowledge.docx import docx_as_markdown

    return docx_as_markdown(content.data, content.where)


def _rst(content: Content) -> str:
    from robot_eval.knowledge.rst import rst_as_markdown

    return rst_as_markdown(content.text, content.where)


def _markdown(content: Content) -> str:
    return plain_markdown(content.text, content.where)


def _text(content: Content) -> str:
    return plain_markdown(content.text, content.where, is_plain_text=True)


_WORD_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
MARKDOWN = Format(
    "Markdown",
    (".md", ".markdown", ".mdx"),
    ("text/markdown", "text/x-markdown"),
    MAX_TEXT_MB,
    _markdown,
)
RST = Format("reStructuredText", (".rst", ".rest"), ("text/x-rst",), MAX_HTML_MB, _rst)
TEXT = Format("text", (".txt",), ("text/plain",), MAX_TEXT_MB, _text)
HTML = Format(
    "HTML", (".html", ".htm", ".xhtml"), ("text/html", "application/xhtml+xml"), MAX_HTML_MB, _html
)
DOCX = Format("DOCX", (".docx",), (_WORD_TYPE,), MAX_DOCX_MB, _docx)
PDF = Format("PDF", (".pdf",), ("application/pdf",), MAX_PDF_MB, _pdf)

_FORMATS = (MARKDOWN, RST, TEXT, HTML, DOCX, PDF)
BY_SUFFIX = {suffix: kind for kind in _FORMATS for suffix in kind.suffixes}
BY_MEDIA_TYPE = {media_type: kind for kind in _FORMATS for media_type in kind.media_types}
FORMAT_NAMES = f"{', '.join(kind.name for kind in _FORMATS[:-1])} or {_FORMATS[-1].name}"


def read_as_markdown(path: Path, cache: Path) -> str:
    kind = BY_SUFFIX.get(path.suffix.lower())
    if kind is None:
        raise InputError(f"{path} is not named as a {FORMAT_NAMES} file. Save it as one of these.")
    refuse_past(kind.max_mb, path.stat().st_size / 1e6, path, "MB", "Split it.")
    return convert(Content(path.read_bytes(), str(path)), kind, cache)


def read_markdown(text: str, where: str) -> str:
    return tidy(plain_markdown(_within_limit(tidy(text), where), where))


def convert(content: Content, kind: Format, cache: Path) -> str:
    digest = hashlib.sha256(content.data).hexdigest()
    key = hash_of(CONVERSION_VERSION, kind.name, content.encoding, digest)
    documents = ContentCache(cache / "documents")
    return documents.get_or_make(key, lambda: tidy(kind.as_markdown(content)).encode()).decode()


def tidy(markdown: str) -> str:
    """One spelling for what looks the same, so that a keyword matches the text that shows it."""
    text = _INVISIBLE.sub("", _ODD_SPACE.sub(" ", _LINE_END.sub("\n", markdown)))
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    text = _EMBEDDED_PICTURE.sub("", unicodedata.normalize("NFC", text))
    return "\n".join(line.rstrip() for line in text.split("\n")).strip("\n")


def _within_limit(text: str, where: str) -> str:
    refuse_past(MAX_LINES, text.count("\n") + 1, where, "lines", "Split it.")
    return text
