"""Settings from a YAML file, with `key=value` overrides on top."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from robot_eval.core.errors import InputError
from robot_eval.core.files import parse_yaml, read_yaml
from robot_eval.core.settings import Settings
from robot_eval.core.validation import validated

_PATHS = ("out", "adapter", "site", "documents", "phrasebook", "training_data", "cache")
_NAMES_OR_PATHS = ("suite", "model", "embedder")


def load_settings(config: str | None = None, overrides: Sequence[str] = ()) -> Settings:
    """Paths in the file are relative to the file; paths in overrides, to the working folder."""
    path = _find(config or "capstone")
    values = read_yaml(path) or {}
    validated(Settings, values, str(path))
    return overridden(_anchored(values, path.parent), overrides)


def overridden(values: dict[str, Any], overrides: Sequence[str]) -> Settings:
    for override in overrides:
        _merge(values, _anchored(_parse(override), Path.cwd()))
    return validated(Settings, values, "Setting")


def shipped_configs() -> Path:
    """`config/` in a checkout, or its copy under the prefix that holds this package."""
    package = Path(__file__).resolve().parents[1]
    folders = [package.parent / "config", *(p / "share/robot_eval/config" for p in package.parents)]
    return next(folder for folder in folders if (folder / "capstone.yaml").is_file())


def _find(config: str) -> Path:
    shipped = {path.stem: path for path in shipped_configs().glob("*.yaml")}
    return shipped.get(config, Path(config).expanduser().absolute())


def _parse(override: str) -> dict[str, Any]:
    key, equals, text = override.partition("=")
    if not equals:
        raise InputError(f"'{override}' gives no value. Write it as key=value.")
    # Only lists and null need YAML. A path with '#' or ': ' in it must stay as it is.
    value = parse_yaml(text, key) if text.startswith("[") or text == "null" else text
    *sections, name = key.strip().split(".")
    values = {name: value}
    for section in reversed(sections):
        values = {section: values}
    return values


def _merge(values: dict[str, Any], changes: dict[str, Any]) -> None:
    for key, change in changes.items():
        if isinstance(change, dict) and isinstance(values.get(key), dict):
            _merge(values[key], change)
        else:
            values[key] = change


def _anchored(values: dict[str, Any], folder: Path) -> dict[str, Any]:
    def anchor(value: Any) -> Any:
        if isinstance(value, list):
            return [anchor(entry) for entry in value]
        return str(folder / Path(value).expanduser()) if isinstance(value, str) else value

    def is_path(key: str, value: Any) -> bool:
        if key not in _NAMES_OR_PATHS or not isinstance(value, str):
            return key in _PATHS
        if key == "suite":
            return bool(Path(value).suffix)
        return value.startswith((".", "~")) or (bool(value) and Path(anchor(value)).is_dir())

    return {key: anchor(value) if is_path(key, value) else value for key, value in values.items()}
