"""Right answers in other words, and wrong ones in the same words. All are model-labelled."""

from pathlib import Path
from statistics import fmean

import pytest

from robot_eval.core.files import read_jsonl
from robot_eval.core.settings import Settings
from scripts.judge.labelled import read_labelled, scored

SETS = Path(__file__).parents[2] / "examples" / "judge"
MISSED = {
    "f33": "The judge does not take a charging station for a dock.",
}


def cases():
    for _, row in read_jsonl(Path(__file__).with_name("meanings.jsonl")):
        reason = MISSED.get(row["id"])
        yield pytest.param(
            row, id=row["id"], marks=[pytest.mark.xfail(reason=reason)] * bool(reason)
        )


@pytest.mark.parametrize("row", list(cases()))
def test_the_score_follows_the_meaning(card, row):
    fields = {name: value for name, value in row.items() if name not in ("want", "response")}
    assert card(row["response"], measures=list(row["want"]), **fields).scores == row["want"]


@pytest.mark.parametrize("name", ["pairs", "site_replies", "rov_replies"])
def test_a_sample_of_each_test_set_keeps_its_agreement(name):
    rows = list(read_labelled(SETS / f"{name}.jsonl", every=8))
    cards = scored(rows, Settings(engine={"threads": 1}))
    agreed = [
        card.scores[measure] == label
        for row, card in zip(rows, cards, strict=True)
        for measure, label in row.labels.items()
    ]
    assert fmean(agreed) >= 0.85
