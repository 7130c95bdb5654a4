"""A project's material: its suite, site, documents, phrasebook and training data."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

REFERENCE = Path(__file__).resolve().parents[1] / "reference"

# The example warehouse.
EXAMPLE: Mapping[str, Any] = {
    "suite": "capstone",
    "site": REFERENCE / "site.yaml",
    "documents": [{"path": REFERENCE / "documents"}],
    "phrasebook": REFERENCE / "phrasebook.yaml",
    "training_data": [REFERENCE / "training"],
}


def is_about_the_example(values: Mapping[str, Any]) -> bool:
    """Whether settings name a shipped suite, or else give no material at all."""
    if "suite" in values:
        return values["suite"] in [path.stem for path in (REFERENCE / "suites").glob("*.yaml")]
    return not any(values.get(name) for name in EXAMPLE)


def is_of_the_example(path: Path) -> bool:
    """Also for a path in a stored run, which another install may have made."""
    return path.parent.parts[-2:] == REFERENCE.parts[-2:]
