"""The config that repeats a run."""

from pathlib import Path
from typing import Any

import yaml

from robot_eval.core.material import EXAMPLE, is_about_the_example, is_of_the_example
from robot_eval.core.settings import Settings
from robot_eval.core.sources import STORED

# Where a run was put is no part of what it did.
_PLACES = {"out", "cache", "robot"}


def repeating_config(settings: Settings) -> str:
    """As YAML, without the settings that are at their defaults."""
    values = settings.model_dump(mode="json", exclude=_PLACES, context=STORED)
    defaults = Settings().model_dump(mode="json")
    config = _changed(values, defaults) | {"arms": values["arms"], "seed": values["seed"]}
    # Material is always named, since what stands in for it depends on the rest of the config.
    config |= {name: values[name] for name in EXAMPLE}
    if is_about_the_example(config):
        paths: dict[str, list[Path | None]] = {
            "site": [settings.site],
            "phrasebook": [settings.phrasebook],
            "documents": [source.path for source in settings.documents],
            "training_data": list(settings.training_data),
        }
        for name, its in paths.items():
            # The example lies elsewhere in another install.
            if len(its) == 1 and its[0] and is_of_the_example(its[0]):
                del config[name]
    else:
        config = {name: its for name, its in config.items() if its or name not in EXAMPLE}
    return yaml.safe_dump(config, sort_keys=False, allow_unicode=True)


def _changed(values: dict[str, Any], defaults: dict[str, Any]) -> dict[str, Any]:
    found = {}
    for name, value in values.items():
        if name not in defaults or value != defaults[name]:
            is_section = isinstance(value, dict) and isinstance(defaults.get(name), dict)
            found[name] = _changed(value, defaults[name]) if is_section else value
    return found
