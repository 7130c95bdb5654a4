"""The records that nodes exchange, as JSON in `std_msgs/String`.

benchmark --Request--> assistant --Response--> scorer --Row--> recorder --Receipt--> benchmark
"""

from typing import Literal

from robot_eval.core.answers import Answer, Frozen

FORMAT = 1

# Only quality draws are scored. The other two belong to the latency pass.
Purpose = Literal["quality", "warmup", "latency"]
DrawKey = tuple[str, str, int]


class Record(Frozen):
    format: Literal[1] = 1
    run: str


class DrawRecord(Record):
    """A record about one attempt of an arm at an item."""

    item: str
    arm: str
    draw: int

    @property
    def key(self) -> DrawKey:
        return self.item, self.arm, self.draw

    def identity(self) -> dict[str, object]:
        """The fields that a record about the same draw repeats."""
        return self.model_dump(include=set(DrawRecord.model_fields))


class Request(DrawRecord):
    """All that an arm learns of an item: no label and no category."""

    purpose: Purpose
    text: str
    seed: int


class Response(DrawRecord):
    purpose: Purpose
    answer: Answer
    memory_mb: float | None = None


class Row(Answer, DrawRecord):
    """A scored draw: one line of `results.jsonl`."""

    cluster: str
    category: str
    scores: dict[str, float | None]
    explanations: dict[str, str]
    unsupported_claims: tuple[str, ...] = ()


class Receipt(DrawRecord):
    """The row is on disk."""


class Timing(DrawRecord):
    """One answer of the latency pass."""

    sent_ns: int
    total_ms: float
    ttft_ms: float
    # The tokens after each call's first, and the time that they took.
    decoded_tokens: int
    decode_ms: float
    same_as_batched: bool
