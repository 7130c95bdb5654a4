"""Users' text on its way to a terminal, a page or an export."""

import re

# Controls, the marks that reorder text, and what no file can hold. Joiners stay: scripts need them.
_HIDDEN = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)


def printable(text: str) -> str:
    """Without the control characters that could move the cursor or rewrite a line."""
    return "".join(character for character in text if character.isprintable() or character == "\n")


def visible(text: str) -> str:
    """With each character that could hide or reorder others spelt out, as in [U+202E]."""
    if text.isascii() and text.isprintable():
        return text
    return _HIDDEN.sub(lambda found: f"[U+{ord(found[0]):04X}]", text.replace("\r\n", "\n"))
