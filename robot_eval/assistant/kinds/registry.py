"""Every kind of arm, by the name that `ArmSettings.kind` and its plan give it."""

from typing import Any

from robot_eval.assistant.kinds.endpoint import EndpointKind
from robot_eval.assistant.kinds.function import FunctionKind
from robot_eval.assistant.kinds.kind import Kind
from robot_eval.assistant.kinds.local import LocalKind
from robot_eval.assistant.kinds.ros import RosKind
from robot_eval.core.settings import Settings
from robot_eval.engines.store import Store

KINDS: dict[str, type[Kind[Any]]] = {
    "local": LocalKind,
    "endpoint": EndpointKind,
    "function": FunctionKind,
    "ros": RosKind,
}


def open_kinds(settings: Settings, store: Store) -> dict[str, Kind[Any]]:
    return {name: kind(settings, store) for name, kind in KINDS.items()}
