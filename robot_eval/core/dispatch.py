"""A released command, and what a bridge reports of it."""

from typing import Literal

from pydantic import Field

from robot_eval.core.answers import Command, Frozen

# `lost` is for a command of which nobody knows whether it was carried out.
Stage = Literal["sent", "accepted", "done", "failed", "lost"]
FINAL_STAGES: frozenset[Stage] = frozenset({"done", "failed", "lost"})
# A bridge of ours repeats its report of each open command this often.
REPORT_EVERY_S = 5.0


class Dispatch(Frozen):
    format: Literal[1] = 1
    id: str
    # Seconds since 1970.
    stamp: float = Field(allow_inf_nan=False)
    operator: str
    command: Command
    # Shared by the commands of one order, which a robot carries out in turn.
    order: str | None = None


class FleetReport(Frozen):
    """What a bridge has to say about a command. Without a `state` it is only a remark."""

    command_id: str
    operator: str
    message: str = ""
    state: Stage | None = None
