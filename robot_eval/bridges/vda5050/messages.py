"""The parts of the standard's messages that the bridge reads and writes."""

import math
from collections.abc import Mapping
from itertools import pairwise
from typing import Any, Literal

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

from robot_eval.bridges.driver import Task, Visit
from robot_eval.bridges.floor import AT_PLACE_M, distance
from robot_eval.core.bridge_settings import VehicleAction, Work

Json = dict[str, Any]

FIRST_VERSION = "2.0.0"
# The standard has no action for a scan.
STANDARD_ACTIONS: dict[Work, VehicleAction] = {
    "pick": VehicleAction(type="pick"),
    "drop": VehicleAction(type="drop"),
    "charge": VehicleAction(type="startCharging"),
}


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, alias_generator=to_camel, allow_inf_nan=False)


class Header(_Part):
    timestamp: AwareDatetime
    version: str = Field(pattern=r"^2\.\d{1,3}(\.\d{1,3})?$")
    manufacturer: str
    serial_number: str


class Connection(Header):
    connection_state: Literal["ONLINE", "OFFLINE", "CONNECTIONBROKEN"]


class Position(_Part):
    x: float
    y: float
    map_id: str
    position_initialized: bool = True


class ActionState(_Part):
    action_id: str
    action_status: str
    result_description: str | None = None

    @property
    def has_ended(self) -> bool:
        return self.action_status in ("FINISHED", "FAILED")


class Battery(_Part):
    battery_charge: float
    charging: bool = False


class Reference(_Part):
    reference_value: str | int


class Error(_Part):
    error_type: str
    error_level: str
    error_description: str | None = None
    error_references: tuple[Reference, ...] | None = None

    def __str__(self) -> str:
        return self.error_description or self.error_type

    @property
    def concerns(self) -> set[str]:
        return {str(one.reference_value) for one in self.error_references or ()}


class Safety(_Part):
    e_stop: str = "NONE"


class State(Header):
    order_id: str
    last_node_id: str
    node_states: tuple[Json, ...]
    action_states: tuple[ActionState, ...]
    driving: bool
    paused: bool | None = None
    agv_position: Position | None = None
    battery_state: Battery
    operating_mode: str
    errors: tuple[Error, ...]
    safety_state: Safety

    @property
    def position(self) -> Position | None:
        known = self.agv_position and self.agv_position.position_initialized
        return self.agv_position if known else None

    @property
    def fatal_error(self) -> Error | None:
        return next((error for error in self.errors if error.error_level == "FATAL"), None)

    def action(self, action_id: str) -> ActionState | None:
        return next((one for one in self.action_states if one.action_id == action_id), None)

    def error_about(self, name: str) -> Error | None:
        return next((error for error in self.errors if name in error.concerns), None)


def instant_action(action_type: str, action_id: str, version: str) -> Json:
    # It blocks nothing, so that no pause ever waits for another action to end.
    action = {"actionType": action_type, "actionId": action_id, "blockingType": "NONE"}
    if version != FIRST_VERSION:
        return {"actions": [action]}
    # Vehicles of this version follow its text, its schema (actionName), or version 1's list.
    action["actionName"] = action_type
    return {"actions": [action], "instantActions": [action]}


def action_ids(job: Task) -> list[str]:
    return [_action_id(job, visit) for visit in job.visits if visit.work]


def order(
    job: Task, state: State, actions: Mapping[Work, VehicleAction], max_speed: float | None
) -> Json:
    """Starts where the vehicle stands, since it must reject any other first node."""
    position, first = state.position, job.visits[0].place
    if position is None:
        nodes = [_node(state.last_node_id, None)]
    else:
        is_there = distance(first, (position.x, position.y)) <= AT_PLACE_M
        here = {"x": position.x, "y": position.y, "mapId": position.map_id}
        nodes = [_node(first.id if is_there else f"start-{job.id}", here)]
    for visit in job.visits:
        if visit.place.id != nodes[-1]["nodeId"]:
            there = _position(visit, position.map_id) if position else None
            nodes.append(_node(visit.place.id, there))
        if visit.work:
            nodes[-1]["actions"].append(_action(actions[visit.work], _action_id(job, visit)))
    edges = [
        {
            "edgeId": f"{start['nodeId']}-{end['nodeId']}",
            "sequenceId": 2 * number + 1,
            "released": True,
            "startNodeId": start["nodeId"],
            "endNodeId": end["nodeId"],
            "actions": [],
            **({"maxSpeed": max_speed} if max_speed else {}),
        }
        for number, (start, end) in enumerate(pairwise(nodes))
    ]
    nodes = [node | {"sequenceId": 2 * number} for number, node in enumerate(nodes)]
    return {"orderId": job.id, "orderUpdateId": 0, "nodes": nodes, "edges": edges}


def _node(node_id: str, position: Json | None) -> Json:
    placed = {"nodePosition": position} if position else {}
    return {"nodeId": node_id, "released": True, "actions": [], **placed}


def _position(visit: Visit, map_id: str) -> Json | None:
    if not (pose := visit.place.pose):
        return None
    # The standard's schema ends a little short of pi.
    theta = math.trunc(math.remainder(pose.yaw, math.tau) * 1e6) / 1e6
    return {"x": pose.x, "y": pose.y, "theta": theta, "mapId": map_id}


def _action(action: VehicleAction, action_id: str) -> Json:
    parameters = [{"key": key, "value": value} for key, value in action.parameters.items()]
    return {
        "actionType": action.type,
        "actionId": action_id,
        "blockingType": "HARD",
        "actionParameters": parameters,
    }


def _action_id(job: Task, visit: Visit) -> str:
    return f"{job.id}-{visit.work}"
