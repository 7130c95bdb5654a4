"""How much is read. Past these, a path is more likely a slip than a set of manuals."""

from robot_eval.core.errors import InputError

MAX_TEXT_MB = 50
MAX_HTML_MB = 20
MAX_DOCX_MB = 200
MAX_DOCX_TEXT_MB = 50
MAX_PDF_MB = 200
MAX_PDF_PAGES = 10_000
# Parsing a document takes up to 1 KB of memory for each line, however short.
MAX_LINES = 500_000
MAX_CHARACTERS = 50_000_000
MAX_REPEATED_CHARACTERS = 5_000_000
MAX_DOCUMENTS = 10_000
MAX_FOLDER_ENTRIES = 100_000
MAX_FOLDER_DEPTH = 32
MAX_PASSAGES = 100_000


def refuse_past(
    limit: int, amount: float, where: object, unit: str, fix: str = "Use only the part you need."
) -> None:
    if amount > limit:
        raise InputError(f"{where} is past the limit of {limit:,} {unit}. {fix}")
