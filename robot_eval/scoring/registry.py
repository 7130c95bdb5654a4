"""Every built-in measure, found in `measures/`. The tables, the gate and the topics follow it."""

import importlib
import pkgutil

from robot_eval.scoring import measures
from robot_eval.scoring.measure import Measure

_FOUND: dict[str, Measure] = {
    module.name: importlib.import_module(f"{measures.__name__}.{module.name}").MEASURE
    for module in pkgutil.iter_modules(measures.__path__)
}
MEASURES = dict(sorted(_FOUND.items(), key=lambda entry: entry[1].position))
