"""The `ros` setting of an arm: how to reach an assistant that is a ROS node."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, Field, PositiveFloat, model_validator

from robot_eval.core.validation import UserModel

_ONLY_FOR = {
    "topics": {"reply_type", "quiet_s", "check_publisher"},
    "action": {"feedback_field"},
}


def _absolute(name: str) -> str:
    if not re.fullmatch(r"/?[A-Za-z_]\w*(/[A-Za-z_]\w*)*", name, re.ASCII):
        raise ValueError(f"'{name}' is no ROS name. Give one such as /assistant/ask.")
    return "/" + name.lstrip("/")


RosName = Annotated[str, AfterValidator(_absolute)]


class RosSettings(UserModel):
    request_topic: RosName | None = None
    reply_topic: RosName | None = None
    service: RosName | None = None
    action: RosName | None = None

    type: str | None = None
    reply_type: str | None = None
    # Paths such as `response.text` or `choices.0.message.content`. None is the only text field.
    request_field: str | None = None
    reply_field: str | None = None
    feedback_field: str | None = None
    # The request's other fields.
    request_values: dict[str, Any] = Field(default_factory=dict)

    wait_s: PositiveFloat = 10.0
    late_s: PositiveFloat = 10.0
    quiet_s: PositiveFloat = 0.2
    check_publisher: bool = True

    @property
    def transport(self) -> str:
        return "service" if self.service else "action" if self.action else "topics"

    @property
    def place(self) -> str:
        if name := self.service or self.action:
            return f"the {self.transport} {name}"
        return f"the topics {self.request_topic} and {self.reply_topic}"

    @model_validator(mode="after")
    def _names_one_interface(self) -> "RosSettings":
        topics = self.request_topic, self.reply_topic
        if sum(map(bool, (any(topics), self.service, self.action))) != 1:
            raise ValueError("give one of: request_topic with reply_topic, service, or action.")
        if any(topics) and (not all(topics) or topics[0] == topics[1]):
            raise ValueError("give two topics, request_topic and reply_topic.")
        if not any(topics) and not self.type:
            listing = f"ros2 {self.transport} list -t"
            raise ValueError(f"the {self.transport} needs a type. Add the one in '{listing}'.")
        for transport, names in _ONLY_FOR.items():
            for name in sorted(names) if transport != self.transport else ():
                if getattr(self, name) != RosSettings.model_fields[name].default:
                    raise ValueError(f"{name} has no meaning for {self.place}. Remove it.")
        return self
