"""How a session reaches its robots."""

import re
from typing import Annotated, Literal

from pydantic import Field, JsonValue, StringConstraints, field_validator

from robot_eval.core.validation import UserModel

BridgeName = Literal["simulated", "vda5050", "nav2"]
# What a robot does at a place.
Work = Literal["pick", "drop", "charge", "scan"]

TopicLevel = Annotated[str, StringConstraints(pattern=r"^[^/+#$\x00]+$")]
Namespace = Annotated[str, StringConstraints(pattern=r"^/?([A-Za-z]\w*(/[A-Za-z]\w*)*)?$")]


class VehicleAction(UserModel):
    type: str = Field(min_length=1)
    parameters: dict[str, JsonValue] = Field(default_factory=dict)


class VehicleName(UserModel):
    manufacturer: TopicLevel | None = None
    serial_number: TopicLevel | None = None


class Vda5050Settings(UserModel):
    broker: str = "mqtt://localhost:1883"
    interface: TopicLevel = "uagv"
    manufacturer: TopicLevel | None = None
    # By robot, where its manufacturer is another or its serial number is not its id.
    vehicles: dict[str, VehicleName] = Field(default_factory=dict)
    actions: dict[Work, VehicleAction] = Field(default_factory=dict)

    @field_validator("broker")
    @classmethod
    def _holds_no_login(cls, url: str) -> str:
        found = re.fullmatch(r"mqtts?://([\w.-]+|\[[\da-fA-F:]+\])(:(?P<port>\d{1,5}))?/?", url)
        if not found or not 0 < int(found["port"] or 1) < 2**16:
            raise ValueError(
                "give a URL such as mqtt://localhost:1883 or mqtts://broker:8883. A login goes "
                "in $ROBOT_EVAL_MQTT_USERNAME and $ROBOT_EVAL_MQTT_PASSWORD."
            )
        return url


class Nav2Settings(UserModel):
    frame: str = "map"
    namespaces: dict[str, Namespace] = Field(default_factory=dict)
