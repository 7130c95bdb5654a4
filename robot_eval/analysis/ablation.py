"""The outcome of a sweep: `ablation.json`."""

from pathlib import Path
from typing import Literal

from robot_eval.core.answers import Frozen
from robot_eval.core.files import read_json
from robot_eval.core.validation import validated
from robot_eval.stats.effects import Effect
from robot_eval.stats.means import Mean

ABLATION_FILE = "ablation.json"


class AblationCell(Frozen):
    levels: dict[str, str]
    # Its run's folder, inside the sweep's.
    folder: str
    score: Mean
    latency_p50_ms: float | None


class Ablation(Frozen):
    format: Literal[1] = 1
    arm: str
    measure: str
    text: str
    effects: list[Effect]
    # The best first.
    cells: list[AblationCell]
    notes: list[str]


def read_ablation(folder: Path) -> Ablation:
    path = folder / ABLATION_FILE
    return validated(Ablation, read_json(path), str(path))
