"""`endpoint.body`, in which `${NAME}` stands for an environment variable."""

import os
import re
from collections.abc import Callable
from typing import Annotated, Any

from pydantic import AfterValidator

from robot_eval.core.errors import InputError
from robot_eval.core.redaction import SECRET_NAME, hidden, kept_secret

_REFERENCE = re.compile(r"\$\{([A-Z_][A-Z0-9_]*)\}")
_RANDOM = re.compile(r"\b(?=[A-Za-z]*\d)(?=\d*[A-Za-z])[A-Za-z\d]{16,}")

_Path = tuple[str, ...]


def without_secrets(body: dict[str, Any]) -> dict[str, Any]:
    """Moves them to the environment as the settings are read, so that no copy can hold one."""

    def moved(path: _Path, text: str) -> str:
        is_named = any(SECRET_NAME.search(name) or name.endswith("headers") for name in path)
        is_secret = is_named or _RANDOM.search(text.replace("_", " ")) or hidden(text) != text
        is_literal = text and not _REFERENCE.fullmatch(text)
        return f"${{{kept_secret(text)}}}" if is_secret and is_literal else text

    return {name: _each_text(value, (name,), moved) for name, value in body.items()}


def with_secrets(body: dict[str, Any]) -> dict[str, Any]:
    """The body as it is sent."""

    def filled(path: _Path, text: str) -> str:
        if not (reference := _REFERENCE.fullmatch(text)):
            return text
        if not (value := os.environ.get(reference[1])):
            raise InputError(
                f"${reference[1]} is not set, and a run's folder holds no secret. "
                f"Export the value of endpoint.body.{'.'.join(path)} under that name."
            )
        kept_secret(value)
        return value

    return {name: _each_text(value, (name,), filled) for name, value in body.items()}


def variables_in(body: dict[str, Any]) -> set[str]:
    return set(_REFERENCE.findall(str(body)))


def _each_text(value: Any, path: _Path, change: Callable[[_Path, str], str]) -> Any:
    if isinstance(value, dict):
        return {name: _each_text(its, (*path, str(name)), change) for name, its in value.items()}
    if isinstance(value, list | tuple):
        return [_each_text(entry, path, change) for entry in value]
    return change(path, value) if isinstance(value, str) else value


RequestBody = Annotated[dict[str, Any], AfterValidator(without_secrets)]
