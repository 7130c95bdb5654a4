"""The processes of each kind of graph."""

PROCESSES = {
    "evaluation": ("recorder", "telemetry", "scorer", "assistants", "benchmark"),
    "session": ("recorder", "operator", "bridge", "assistants"),
    "robot": ("assistants",),
}


def grace_s(process: str) -> int:
    """The time between being asked to stop and being killed. The recorder writes the bag in it."""
    return 120 if process == "recorder" else 5
