"""A PDF's text as Markdown."""

import pypdfium2

from robot_eval.core.errors import InputError


def pdf_as_markdown(content: bytes, where: str) -> str:
    try:
        with pypdfium2.PdfDocument(content) as pdf:
            text = "\n\n".join(page.get_textpage().get_text_range() for page in pdf)
    except pypdfium2.PdfiumError as error:
        raise InputError(f"{where} is damaged or encrypted. Export it again.") from error
    if not text.strip():
        raise InputError(f"{where} has no text, as in a scan. Run OCR on it first.")
    return text.replace("\ufffe", "")
