"""Topic and service names, relative to the run's namespace."""

REQUESTS = "requests"
RESPONSES = "responses"
RESULTS = "results"
RECEIPTS = "receipts"
TIMINGS = "timings"
TELEMETRY = "telemetry"
SUMMARY = "summary"
METRICS = "metrics"
DIAGNOSTICS = "/diagnostics"

SUMMARISE = "scorer/summarise"


def metric(arm: str, name: str) -> str:
    return f"{METRICS}/{arm}/{name}"


def assistant_node(arm: str) -> str:
    return f"assistant_{arm}"
