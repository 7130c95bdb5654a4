"""Which robots answer in a run. `config/capstone.yaml` explains each setting."""

import platform
import re
from typing import Literal, NamedTuple

from pydantic import NonNegativeFloat, PositiveFloat

from robot_eval.core.validation import Name, Names, UserModel


class FleetSettings(UserModel):
    robots: Names[Name] = ()
    mode: Literal["share", "each"] = "share"
    wait_s: NonNegativeFloat = 120.0
    lost_after_s: PositiveFloat = 15.0


class Placement(NamedTuple):
    arm: str
    # None where any robot may answer.
    robot: str | None


def placed_name(arm: str, robot: str) -> str:
    """Where each robot answers everything, an arm on one robot is an arm of its own."""
    return f"{arm}_on_{robot}"


def host_name() -> str:
    """As it can stand in a topic's name."""
    name = "_".join(re.findall(r"[A-Za-z0-9]+", platform.node().partition(".")[0]))
    return (name if name[:1].isalpha() else f"host_{name}").strip("_")[:64]
