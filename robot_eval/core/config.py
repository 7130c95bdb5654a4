"""Settings from a YAML file, with `key=value` overrides on top."""

import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from robot_eval.core.arm_settings import NO_PROMPT, SHIPPED
from robot_eval.core.errors import InputError
from robot_eval.core.files import expanded, parse_yaml, read_yaml
from robot_eval.core.material import EXAMPLE
from robot_eval.core.settings import Settings
from robot_eval.core.sources import configured_sources
from robot_eval.core.validation import merged, validated

_ONE_BOUND = ("gate.floors.", "gate.ceilings.")
_PATHS = (
    "out",
    "adapter",
    "system_prompt",
    "tools",
    "site",
    "phrasebook",
    "training_data",
    "cache",
)
# Words that stand in the place of a path.
_NOT_PATHS = (("adapter", str(SHIPPED)), ("system_prompt", str(NO_PROMPT)))


def load_settings(
    config: str | None = None,
    overrides: Sequence[str] = (),
    *,
    material: Mapping[str, Any] | None = None,
) -> Settings:
    """Paths in the file are relative to the file; paths in overrides, to the working folder.

    `material` stands in for the suite, site, documents and so on that both leave out.
    """
    path = _find(config or "capstone")
    values = read_yaml(path)
    if values in (None, {}):
        raise InputError(f"{path} holds no settings. Fill it in, or leave out the config.")
    if isinstance(values, dict):
        values = _anchored(values, path.parent)
    validated(Settings, values, str(path))
    if config and path.samefile(_find("capstone")):
        material = EXAMPLE
    return overridden({**(material or {}), **values}, overrides)


def overridden(values: dict[str, Any], overrides: Sequence[str]) -> Settings:
    for override in overrides:
        change = _anchored(_parse(override), Path.cwd())
        values = merged(values, change)
        # A whole table of bounds replaces the table, where any other section is merged.
        if isinstance(gate := change.get("gate"), dict) and not override.lstrip().startswith(
            _ONE_BOUND
        ):
            values["gate"] = values["gate"] | gate
    return validated(Settings, values, "Setting")


def as_override(name: str, value: object) -> str:
    is_text = isinstance(value, str | os.PathLike)
    return (
        f"{name}={value if is_text else json.dumps(value, default=os.fspath, ensure_ascii=False)}"
    )


def shipped_configs() -> Path:
    """`config/` in a checkout, or its copy under the prefix that holds this package."""
    package = Path(__file__).resolve().parents[1]
    folders = [package.parent / "config", *(p / "share/robot_eval/config" for p in package.parents)]
    return next(folder for folder in folders if (folder / "capstone.yaml").is_file())


def _find(config: str) -> Path:
    shipped = {path.stem: path for path in shipped_configs().glob("*.yaml")}
    return shipped.get(config, expanded(config).absolute())


def _parse(override: str) -> dict[str, Any]:
    key, equals, text = override.partition("=")
    if not equals:
        raise InputError(f"'{override}' gives no value. Write it as key=value.")
    # A path with '#' or ': ' in it must stay as it is. A request's body has no model to convert it.
    is_yaml = text.startswith(("[", "{")) or text == "null" or ".body." in key
    # A factor's name, and the tag in a bound's, may hold dots of their own.
    has_own_dots = key.startswith(("ablate.factors.", *_ONE_BOUND))
    *sections, name = key.strip().split(".", 2 if has_own_dots else -1)
    values = {name: parse_yaml(text, key) if is_yaml else text}
    for section in reversed(sections):
        values = {section: values}
    return values


def _anchored(values: dict[str, Any], folder: Path) -> dict[str, Any]:
    def path(value: Any) -> Any:
        if isinstance(value, list):
            return [path(entry) for entry in value]
        return str(folder / expanded(value)) if isinstance(value, str) else value

    def levels(factor: str, given: Any) -> Any:
        return [anchored(factor, level) for level in given] if isinstance(given, list) else given

    def anchored(key: str, value: Any) -> Any:
        if key == "documents":
            return configured_sources(value or [], folder)
        if key == "own_arms" and isinstance(value, dict):
            return {name: anchored("arm", arm) for name, arm in value.items()}
        if key == "scorer" and isinstance(value, str):
            # In the long form, an override can change one of its two parts.
            value = {"function": value}
        if key in ("arm", "scorer") and isinstance(value, dict):
            return _anchored(value, folder)
        if key == "ablate" and isinstance(value, dict) and isinstance(value.get("factors"), dict):
            factors = value["factors"].items()
            return value | {"factors": {name: levels(name, its) for name, its in factors}}
        if key == "scorers" and isinstance(value, dict):
            return {name: anchored("scorer", scorer) for name, scorer in value.items()}
        return path(value) if _is_path(key, value, folder) else value

    return {key: anchored(key, value) for key, value in values.items()}


def _is_path(key: str, value: Any, folder: Path) -> bool:
    """Some settings take a name as well as a path."""
    if isinstance(value, str):
        if key == "suite":
            return bool(Path(value).suffix)
        if key == "function":
            return ".py:" in value
        if key in ("model", "embedder"):
            # pathlib's own raises where the name is too long for a file.
            is_folder = bool(value) and os.path.isdir(folder / value)  # noqa: PTH112
            return value.startswith((".", "~")) or is_folder
    return key in _PATHS and (key, value) not in _NOT_PATHS
