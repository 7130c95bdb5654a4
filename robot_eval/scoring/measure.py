"""What a measure is. Each file in `measures/` declares one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from robot_eval.scoring.score import Score
from robot_eval.suite.items import Item

if TYPE_CHECKING:
    from robot_eval.scoring.case import Case


class Rubric(NamedTuple):
    """How a language model is asked to grade one reply."""

    task: str
    # Each completes "the reply ...", and has its score.
    grades: Mapping[str, float]
    # What the model reads beside the question and the reply.
    material: Mapping[str, Any]


@dataclass(frozen=True, kw_only=True)
class Measure:
    """Its name is that of its file."""

    label: str
    about: str
    # Tables list the measures in this order.
    position: int
    score: Callable[["Case"], Score]
    applies_to: Callable[[Item], object] = lambda item: True
    lower_is_better: bool = False
    # What a failed, misrouted or unreadable reply gets.
    without_reply: Literal["zero", "null", "scored"] = "zero"
    # The models are loaded before a run starts, and only where a measure needs them.
    needs: tuple[Literal["judge", "embedder"], ...] = ()
    # For `judge_measures`. It gives None for a case that `score` must settle.
    rubric: Callable[["Case"], Rubric | None] | None = None
    # Whether every reply to a question should get a score, whatever the item's labels.
    scores_any_reply: bool = False
    # Views that have little room, such as the terminal's, show only the main measures.
    is_main: bool = False
    # A detail is in the rows and the exports, and not in the main tables.
    is_detail: bool = False
    # How a verdict says that an arm is worse on this measure, and better. Such a measure chooses
    # among arms that are equally correct.
    harm: str | None = None
    merit: str | None = None
