"""Users' text on its way to a terminal."""


def printable(text: str) -> str:
    """Without the control characters that could move the cursor or rewrite a line."""
    return "".join(character for character in text if character.isprintable() or character == "\n")
