"""The records that nodes exchange, as JSON in `std_msgs/String`.

benchmark --Request--> assistant --Response--> scorer --Row--> recorder --Receipt--> benchmark
"""

from typing import Any, Literal

from robot_eval.core.answers import Answer, Command, Dialog, Frozen
from robot_eval.core.fleet_state import FleetState

# Only quality draws are scored. Warm-up and latency draws belong to the latency pass.
Purpose = Literal["quality", "warmup", "latency", "operator"]
DrawKey = tuple[str, str, int]


class Record(Frozen):
    format: Literal[1] = 1
    run: str


class DrawRecord(Record):
    """A record about one attempt of an arm at an item."""

    item: str
    arm: str
    draw: int
    robot: str = ""

    @property
    def key(self) -> DrawKey:
        return self.item, self.arm, self.draw

    def identity(self) -> dict[str, Any]:
        """The fields that a record about the same draw repeats."""
        return self.model_dump(include=set(DrawRecord.model_fields))


class Request(DrawRecord):
    """All that an arm learns of an item: no label and no category."""

    purpose: Purpose
    text: str
    seed: int
    # The ids of the item's own documents. Without any, the arm reads the suite's.
    documents: tuple[str, ...] = ()
    # An item's earlier lines, or what an operator's have left to refer to.
    history: tuple[str, ...] = ()
    dialog: Dialog | None = None
    # An item's own, or the live one.
    state: FleetState | None = None
    # The requests that are answered as one batch. In int8, a reply can depend on its batch.
    wave: int = 0
    wave_size: int = 1
    # The process on that robot which is to answer.
    boot: str = ""


class Response(DrawRecord):
    purpose: Purpose
    answer: Answer
    # The resident memory of the process that hosts the arms.
    memory_mb: float | None = None
    # Generation paused for an operator, so its times are no latency.
    gave_way: bool = False
    # What `run_limits.seconds` has counted so far.
    run_seconds: float = 0.0


class Partial(DrawRecord):
    """An answer so far, for an operator who is waiting."""

    text: str
    # A stop in a line whose other order the arm has yet to read. The text is its question back.
    stop: tuple[Command, ...] = ()


class RollCall(Record):
    robots: tuple[str, ...]
    # The reasons, by boot.
    refused: dict[str, str]


class Presence(Record):
    """A robot's answer to a roll call."""

    robot: str
    # New with each start of its process.
    boot: str
    # Grows for as long as an engine is at work. A draw of many calls can be long.
    looks: int = 0
    # The requests that it has yet to answer.
    holding: int = 0
    # What runs each arm there, and all that decides their answers.
    arms: dict[str, str]
    traits: dict[str, Any]
    hardware: dict[str, str | int | None]


class Ignored(Record):
    """Messages since the last such record, by kind: duplicate, late, foreign or malformed."""

    counts: dict[str, int]


class Row(Answer, DrawRecord):
    """A scored draw: one line of `results.jsonl`."""

    cluster: str
    category: str
    scores: dict[str, float | None]
    explanations: dict[str, str]
    unsupported_claims: tuple[str, ...] = ()
    failure: str | None = None
    retrieval_fault: str | None = None


class Timing(DrawRecord):
    """One answer of the latency pass."""

    sent_ns: int
    total_ms: float
    ttft_ms: float
    # The tokens after each call's first, and the time that they took.
    decoded_tokens: int
    decode_ms: float
    same_as_batched: bool
    # The server had nearly all of the prompt in its cache.
    was_cached: bool = False


class Receipt(Record):
    """Rows, a timing or the summary are on disk."""

    topic: str
    keys: tuple[DrawKey, ...] = ()


class Vitals(Frozen):
    """None is what the device cannot measure."""

    graph_memory_mb: float | None = None
    system_memory_mb: float | None = None
    gpu_memory_mb: float | None = None
    temperature_c: float | None = None
    cpu_clock_mhz: float | None = None
    gpu_clock_mhz: float | None = None
    power_w: float | None = None
    throttled: bool | None = None


class Reading(Vitals, Record):
    stamp_ns: int
