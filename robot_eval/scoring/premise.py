"""What the judge is shown of the evidence for one claim, in training as in scoring."""

from collections.abc import Sequence
from typing import NamedTuple

from robot_eval.scoring.closed_checks import reckon
from robot_eval.scoring.evidence import Excerpt


class Premise(NamedTuple):
    # The excerpt, and then the sums and conversions that the claim rests on.
    text: str
    # The excerpt's sentence that is nearest to the claim. None where there is no evidence.
    nearest: str | None
    # A number or an id of the claim that no source gives.
    unknown: str | None

    @classmethod
    def of(
        cls, excerpt: Excerpt, question: str, claim: str, earlier: Sequence[str] = ()
    ) -> "Premise":
        """The claim may build on the reply's `earlier` claims."""
        unknown, working = reckon(question, earlier, claim, excerpt)
        nearest = excerpt.statements[0].text if excerpt.statements else None
        return cls(" ".join([str(excerpt), *working]), nearest, unknown)
