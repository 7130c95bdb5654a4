"""What a model's or an adapter's folder says of its chat format, read without transformers."""

import json
from itertools import chain
from pathlib import Path
from typing import Any

from robot_eval.core.errors import InputError, first_line
from robot_eval.core.hashes import hash_of_files

_CHAT_FILES = ("tokenizer*.json", "chat_template.*", "generation_config.json")
# Older tools keep these beside the tokenizer's config.
_TOKEN_FILES = ("added_tokens.json", "special_tokens_map.json")


def chat_files(adapter: Path) -> list[Path]:
    return sorted(chain(*map(adapter.glob, _CHAT_FILES + _TOKEN_FILES)))


def hash_of_chat(model: Path, adapter: Path | None) -> str:
    own = chat_files(adapter) if adapter else []
    return hash_of_files([*sorted(chain(*map(model.glob, _CHAT_FILES))), *own])


def with_own_chat(adapter: Path | None) -> Path | None:
    """The adapter, unless its chat format is the model's."""
    return adapter if adapter and chat_files(adapter) else None


def chat_template(model: Path, adapter: Path | None) -> str:
    """An adapter was trained with the template that is saved beside it."""
    template = (adapter and _template(adapter)) or _template(model)
    if not template:
        raise InputError(f"{model} has no chat template. Choose an instruction-tuned model.")
    return template


def special_tokens(folder: Path) -> dict[str, str]:
    given = _read(folder / "special_tokens_map.json") | _read(folder / "tokenizer_config.json")
    tokens = {role: given.get(role) for role in ("bos_token", "eos_token", "pad_token")}
    return {
        role: token["content"] if isinstance(token, dict) else token
        for role, token in tokens.items()
        if token
    }


def added_tokens(folder: Path) -> dict[str, int]:
    decoder = _read(folder / "tokenizer_config.json").get("added_tokens_decoder", {})
    listed = _read(folder / "tokenizer.json").get("added_tokens", [])
    return {
        **_read(folder / "added_tokens.json"),
        **{token["content"]: int(number) for number, token in decoder.items()},
        **{token["content"]: token["id"] for token in listed},
    }


def declared_stops(folder: Path) -> list[int]:
    declared = _read(folder / "generation_config.json").get("eos_token_id")
    return [declared] if isinstance(declared, int) else declared or []


def _template(folder: Path) -> str | None:
    if (file := folder / "chat_template.jinja").is_file():
        return file.read_text(encoding="utf-8", errors="replace")
    given = _read(folder / "chat_template.json") | _read(folder / "tokenizer_config.json")
    template = given.get("chat_template")
    if isinstance(template, list):
        template = {named["name"]: named["template"] for named in template}.get("default")
    return template


def _read(path: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(path.read_bytes())) if path.is_file() else {}
    except (TypeError, ValueError) as error:
        raise InputError(f"{path} is damaged ({first_line(error)}). Copy it again.") from error
