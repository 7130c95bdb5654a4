"""Everything before a robot offers its arms to the runs of a fleet."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from robot_eval.assistant.plan import plan_arms
from robot_eval.core.errors import InputError
from robot_eval.core.settings import Settings
from robot_eval.core.validation import suggest
from robot_eval.graph.description import Graph
from robot_eval.graph.staging import Inputs, Staging, create_folder, prepare_arms, read_inputs


def stage_robot(settings: Settings, say: Callable[[str], None]) -> Graph:
    """All comes from this robot's own config. No run can make it load a file or run code."""
    if (listed := settings.fleet.robots) and settings.host not in listed:
        raise InputError(
            f"fleet.robots does not list '{settings.host}'. Give this robot's name as --robot. "
            + suggest(settings.host, listed)
        )
    scratch = Path(tempfile.gettempdir())
    staging = Staging(settings.model_copy(update={"out": None}), scratch)
    library = read_inputs(settings, staging.store).library
    plans = prepare_arms(settings, plan_arms(settings, staging.store), staging.store, say)
    return create_folder(staging.hosting("robot", plans, library), Inputs([], library))
