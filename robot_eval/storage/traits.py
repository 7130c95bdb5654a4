"""What must stay the same for two sets of answers to be one arm's, by the names that users know."""

from collections.abc import Iterable, Mapping
from typing import Any

from robot_eval.storage.manifest import Manifest

Traits = dict[str, Any]


def portable_traits(manifest: Manifest, arms: Iterable[str]) -> Traits:
    """These hold on any hardware. An arm that the manifest lacks has none."""
    settings = manifest.config
    traits: Traits = {}
    for arm in arms:
        if arm in manifest.arms:
            own = settings.for_arm(arm).behaviour(settings.embedder)
            traits |= {f"{arm}/{name}": value for name, value in own.items()}
            traits[f"weights of {arm}"] = manifest.arms[arm].weights_hash
            traits[f"system_prompt or tools of {arm}"] = manifest.arms[arm].prompt_hash()
    return traits | {name: manifest.hashes.get(name) for name in ("documents", "site")}


def engine_traits(manifest: Manifest, arms: Iterable[str]) -> Traits:
    return {
        f"{arm}/{name}": value
        for arm in manifest.arms.keys() & set(arms)
        for name, value in manifest.arms[arm].model.traits().items()
    }


def robot_traits(manifest: Manifest) -> Traits:
    """What a robot must share with a run to answer in it."""
    return portable_traits(manifest, manifest.arms) | {
        "items' documents": manifest.hashes.get("item_documents"),
        "version of robot_eval": manifest.versions.get("robot_eval"),
    }


def changed(then: Mapping[str, Any], now: Mapping[str, Any]) -> list[str]:
    names = (name for name in then if name not in now or now[name] != then[name])
    return list(dict.fromkeys(name.rpartition("/")[2] for name in names))
