"""What differs in the set-up of two runs, in words."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from robot_eval.core.material import EXAMPLE
from robot_eval.core.sources import STORED
from robot_eval.storage.manifest import Manifest

# Material is compared by what it holds, since each CI job may check it out elsewhere.
_NOT_COMPARED = {"out", "cache", "robot", *EXAMPLE}
_HASHES = {
    "documents": "the documents or the phrasebook",
    "item_documents": "the items' own documents",
    "site": "the site",
    "training_data": "the training data",
    "scorers": "the scorers",
}
_HARDWARE = {"board": "board", "cpu": "processor", "cores": "cores", "gpu": "GPU"}
_LONGEST_VALUE = 60


def changes_between(then: Manifest, now: Manifest) -> list[str]:
    before, after = _values(then), _values(now)
    settings = [
        f"{name} from {_written(before.get(name))} to {_written(after.get(name))}"
        for name in before | after
        if before.get(name) != after.get(name)
    ]
    material = [
        what for key, what in _HASHES.items() if then.hashes.get(key) != now.hashes.get(key)
    ]
    arms = []
    for arm in (arm for arm in now.arms if arm in then.arms):
        old, new = then.arms[arm], now.arms[arm]
        if old.weights_hash != new.weights_hash:
            arms.append(f"the weights or the code of {arm}")
        elif old.description != new.description:
            arms.append(f"{arm} from {old.description} to {new.description}")
    return [*arms, *material, *settings]


def _values(manifest: Manifest) -> dict[str, Any]:
    config = manifest.config.model_dump(mode="json", exclude=_NOT_COMPARED, context=STORED)
    return {
        **dict(_flat(config)),
        **{f"the version of {name}": version for name, version in manifest.versions.items()},
        **{f"the {title}": manifest.hardware.get(key) for key, title in _HARDWARE.items()},
    }


def _flat(values: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in values.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{name}.")
        else:
            is_path = isinstance(value, str) and value.startswith("/") and name != "namespace"
            yield prefix + name, Path(value).name if is_path else value


def _written(value: Any) -> str:
    if value is None:
        return "unset"
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}…"
