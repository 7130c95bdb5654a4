"""The record that each topic carries, and each file that is no topic's."""

from pydantic import BaseModel

from robot_eval.analysis.summary import Summary
from robot_eval.core import records, topics
from robot_eval.core.dispatch import Dispatch, FleetReport
from robot_eval.core.fleet_state import FleetState
from robot_eval.operators import messages
from robot_eval.storage.manifest import Manifest
from robot_eval.suite.items import Item

RECORDS: dict[str, type[BaseModel]] = {
    topics.REQUESTS: records.Request,
    topics.RESPONSES: records.Response,
    topics.ROLL_CALL: records.RollCall,
    topics.PRESENCE: records.Presence,
    topics.FLEET_RESPONSES: records.Response,
    topics.IGNORED: records.Ignored,
    topics.RESULTS: records.Row,
    topics.RECEIPTS: records.Receipt,
    topics.TIMINGS: records.Timing,
    topics.TELEMETRY: records.Reading,
    topics.SUMMARY: Summary,
    topics.OPERATOR_REQUEST: messages.OperatorRequest,
    topics.OPERATOR_REPLY: messages.OperatorReply,
    topics.OPERATOR_DRAFT: messages.PartialReply,
    topics.COMMANDS: Dispatch,
    topics.COMMAND_STATUS: messages.CommandStatus,
    topics.FLEET_REPORT: FleetReport,
    topics.FLEET_STATE: FleetState,
    "manifest": Manifest,
    "item": Item,
}
