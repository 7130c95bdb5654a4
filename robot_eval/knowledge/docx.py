"""A Word document as Markdown, with its tracked changes accepted."""

import io
import re
from zipfile import ZipFile

import mammoth

from robot_eval.core.errors import reading_zipped
from robot_eval.knowledge.html import fragment_as_markdown
from robot_eval.knowledge.limits import MAX_DOCX_TEXT_MB, refuse_past

_STYLES = """
p[style-name='Title'] => h1:fresh
p[style-name^='toc '] => !
p[style-name='TOC Heading'] => !
p[style-name^='List Bullet'] => ul > li:fresh
p[style-name^='List Number'] => ol > li:fresh
strike => s
"""
# mammoth reads hidden and doubly struck text like any other.
_UNSEEN = re.compile(rb"<w:(?:vanish|dstrike)\b(?![^>]*w:val=\"(?:0|false|off)\")")
_NOT_STRUCK = re.compile(rb"<w:strike w:val=\"(?:0|false|off)\" ?/>")
# The arrow that leads from a footnote back to its mark.
_WAY_BACK = re.compile(r'<a href="#(?:foot|end)note-ref-\d+">[^<]*</a>')


def docx_as_markdown(content: bytes, where: str) -> str:
    with reading_zipped(where, "Word document", ".docx"):
        page = mammoth.convert_to_html(
            _text_parts(content, where),
            style_map=_STYLES,
            include_embedded_style_map=False,
            convert_image=mammoth.images.img_element(lambda _: {}),
        ).value
    return fragment_as_markdown(_WAY_BACK.sub("", page), where)


def _text_parts(content: bytes, where: str) -> io.BytesIO:
    """The document without its pictures, and with unseen text marked as struck out."""
    packed = io.BytesIO()
    with ZipFile(io.BytesIO(content)) as whole, ZipFile(packed, "w") as text:
        parts = [part for part in whole.infolist() if part.filename.endswith((".xml", ".rels"))]
        size = sum(part.file_size for part in parts) / 1e6
        refuse_past(MAX_DOCX_TEXT_MB, size, where, "MB of unpacked text", "Split it.")
        for part in parts:
            xml = _NOT_STRUCK.sub(b"", whole.read(part))
            text.writestr(part.filename, _UNSEEN.sub(b"<w:strike", xml))
    return packed
