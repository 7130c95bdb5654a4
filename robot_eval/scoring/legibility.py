"""Whether a reply is text that the judge can read."""

import re
import unicodedata

from robot_eval.text.tokens import FUNCTION_WORDS, word_set

# Over ten times the longest reply that an arm may give by default.
MAX_REPLY_CHARS = 6000

_FOREIGN_WORDS = word_set("""
    der das ist und nicht ein eine mit den dem wird von zu auf beträgt le les est une des du et
    pas sur avec dans pour el los las es una del que por con para il di che della não uma
    het een niet är och inte jest nie""")


def cleaned(text: str) -> str:
    """The start of the text, with a mark in place of whatever is not printable."""
    start = text[:MAX_REPLY_CHARS]
    odd = (
        c for c in set(start) if unicodedata.category(c) in ("Cc", "Cs", "Co") and not c.isspace()
    )
    return start.translate(dict.fromkeys(map(ord, odd), "\ufffd")).strip()


def is_garbled(reply: str) -> bool:
    """True for a cleaned reply that has no words, or looks like binary data."""
    return (
        not any(map(str.isalnum, reply))
        or reply.count("\ufffd") > max(1, len(reply) / 20)
        or (len(reply) > 200 and reply.isascii() and len(reply.split()) < len(reply) / 50)
    )


def is_foreign(reply: str) -> bool:
    letters = [char for char in reply if char.isalpha()]
    if sum(ord(letter) > 0x24F for letter in letters) > len(letters) / 2:
        return True
    words = re.findall(r"[^\W\d_]{2,}", reply.casefold())
    foreign = sum(word in _FOREIGN_WORDS for word in words)
    return foreign > max(1, sum(word in FUNCTION_WORDS for word in words))
