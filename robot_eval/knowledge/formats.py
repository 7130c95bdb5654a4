"""Each format that is read, as tidy Markdown."""

import hashlib
import re
import unicodedata
from pathlib import Path
from typing import Literal

from robot_eval.core.errors import InputError
from robot_eval.core.files import read_text
from robot_eval.core.hashes import hash_of
from robot_eval.engines.content_cache import ContentCache
from robot_eval.knowledge.limits import MAX_HTML_MB, MAX_PDF_MB, MAX_TEXT_MB, refuse_past
from robot_eval.knowledge.markdown import as_read

Format = Literal["text", "html", "pdf"]
FORMATS: dict[str, Format] = {
    ".md": "text",
    ".markdown": "text",
    ".txt": "text",
    ".html": "html",
    ".htm": "html",
    ".xhtml": "html",
    ".pdf": "pdf",
}
FORMAT_NAMES = "Markdown, text, HTML or PDF"
MAX_MB: dict[Format, int] = {"text": MAX_TEXT_MB, "html": MAX_HTML_MB, "pdf": MAX_PDF_MB}

# Raise this when a conversion changes, or caches go on serving the old text.
CONVERSION_VERSION = 3

_LINE_END = re.compile(r"\r\n?|[\f\v\x85\u2028\u2029]")
_ODD_SPACE = re.compile(r"[\xa0\u2000-\u200a\u202f]")
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\xad\u200b\u2060\ufeff]")
_LIGATURE = re.compile(r"[\ufb00-\ufb06]")
_EMBEDDED_PICTURE = re.compile(r"data:image/[\w.+-]+;base64,[\w+/=]+")
_FRONT_MATTER = re.compile(r"\A---\n(?=[\w-]+:)(?:.+\n)+?---$", re.MULTILINE)
_FRONT_TITLE = re.compile(r"^title: *[\"']?(.+?)[\"']?$", re.MULTILINE)


def read_as_markdown(path: Path, cache: Path) -> str:
    kind = FORMATS.get(path.suffix.lower())
    if kind is None:
        raise InputError(f"{path} is not named as a {FORMAT_NAMES} file. Save it as one of these.")
    refuse_past(MAX_MB[kind], path.stat().st_size / 1e6, path, "MB", "Split it.")
    if kind == "text":
        return read_markdown(read_text(path), path)
    return convert(path.read_bytes(), kind, where=str(path), cache=cache)


def read_markdown(text: str, where: object) -> str:
    return as_read(tidy(text), where)


def convert(
    content: bytes,
    kind: Literal["html", "pdf"],
    *,
    where: str,
    cache: Path,
    encoding: str | None = None,
) -> str:
    def converted() -> bytes:
        # Imported late, so that Markdown and cached documents load neither library.
        if kind == "pdf":
            from robot_eval.knowledge.pdf.markdown import pdf_as_markdown

            return tidy(pdf_as_markdown(content, where)).encode()
        from robot_eval.knowledge.html import html_as_markdown

        return tidy(html_as_markdown(content, where, encoding)).encode()

    key = hash_of(CONVERSION_VERSION, kind, encoding, hashlib.sha256(content).hexdigest())
    return ContentCache(cache / "documents").get_or_make(key, converted).decode()


def tidy(markdown: str) -> str:
    """One spelling for what looks the same, so that a keyword matches the text that shows it."""
    text = _INVISIBLE.sub("", _ODD_SPACE.sub(" ", _LINE_END.sub("\n", markdown)))
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    text = _EMBEDDED_PICTURE.sub("", unicodedata.normalize("NFC", text))
    text = "\n".join(line.rstrip() for line in text.split("\n")).strip("\n")
    return _FRONT_MATTER.sub(_title_alone, text).strip("\n")


def _title_alone(front_matter: re.Match[str]) -> str:
    """Markdown would take a site generator's whole block of settings for a heading."""
    title = _FRONT_TITLE.search(front_matter[0])
    return f"# {title[1]}" if title else ""
