"""Topic and service names, relative to the run's namespace."""

REQUESTS = "requests"
RESPONSES = "responses"
ROLL_CALL = "roll_call"
PRESENCE = "presence"
# From other machines. The benchmark passes on those that it asked for.
FLEET_RESPONSES = "fleet/responses"
IGNORED = "ignored"
RESULTS = "results"
RECEIPTS = "receipts"
TIMINGS = "timings"
TELEMETRY = "telemetry"
SUMMARY = "summary"
METRICS = "metrics"
DIAGNOSTICS = "/diagnostics"

OPERATOR_REQUEST = "operator/request"
OPERATOR_TEXT = "operator/text"
OPERATOR_REPLY = "operator/reply"
OPERATOR_DRAFT = "operator/draft"
COMMANDS = "commands"
COMMAND_STATUS = "commands/status"
FLEET_REPORT = "fleet/report"
FLEET_STATE = "fleet/state"
PUBLIC = (
    OPERATOR_REQUEST,
    OPERATOR_TEXT,
    OPERATOR_REPLY,
    COMMANDS,
    COMMAND_STATUS,
    FLEET_REPORT,
    FLEET_STATE,
)
# A bag holds those under this prefix, where neither a session nor a bridge listens.
RECORDED = "recorded"
# A session's nodes, and the topics between them, stand one level below the topics above. So a
# benchmark can share the namespace.
SESSION = "session"
PARTIALS = "partials"

# A late subscriber gets what was sent before on every other topic.
NOT_LATCHED = (*PUBLIC, OPERATOR_DRAFT, ROLL_CALL, PRESENCE, FLEET_RESPONSES, DIAGNOSTICS)
# A reliable topic still drops what overflows its depth, so the benchmark keeps fewer requests
# than this in flight.
DEPTH = 1024
# For a state, which the next one replaces.
STATES, STATE_DEPTH = (DIAGNOSTICS, FLEET_STATE), 10

SUMMARISE = "scorer/summarise"


def running_mean(arm: str, name: str) -> str:
    return f"{METRICS}/{arm}/{name}"


def assistant_node(arm: str) -> str:
    return f"assistant_{arm}"
