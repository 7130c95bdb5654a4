"""An endpoint's key, which comes from the environment and goes to that endpoint alone."""

import html
import os
import re
from urllib.parse import quote

from robot_eval.core.arm_settings import JUDGE_KEY_VARIABLE, KEY_VARIABLE
from robot_eval.core.errors import InputError

# Local servers take placeholders such as "EMPTY", which are ordinary words in a reply.
_SHORTEST_SECRET = 8


class Key:
    def __init__(self, variable: str) -> None:
        self._value = os.environ.get(variable, "").strip()
        if not self._value and variable not in (KEY_VARIABLE, JUDGE_KEY_VARIABLE):
            raise InputError(f"${variable} is not set. Export the endpoint's key under that name.")
        if not re.fullmatch(r"[!-~]*", self._value):
            raise InputError(f"${variable} holds a space or a sign that no key has. Set it again.")
        self._quoted = _quotations(self._value) if len(self._value) >= _SHORTEST_SECRET else None

    @property
    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self._value}"} if self._value else {}

    def hidden_in(self, text: str) -> str:
        """Servers quote a key that they refuse."""
        return self._quoted.sub("[key]", text) if self._quoted else text


def _quotations(key: str) -> re.Pattern[str]:
    """Also as URLs, HTML and JSON escape it, and its start alone: a reply can end anywhere."""
    forms = {key, quote(key, safe=""), html.escape(key), key.replace("/", "\\/")}
    starts = {form[:end] for form in forms for end in range(_SHORTEST_SECRET, len(form) + 1)}
    return re.compile("|".join(map(re.escape, sorted(starts, key=len, reverse=True))))
