"""Right answers in other words, and wrong ones in the same words. All are model-labelled."""

from pathlib import Path
from statistics import fmean

import pytest

from robot_eval.core.answers import Answer
from robot_eval.core.files import read_jsonl
from robot_eval.core.settings import Settings
from robot_eval.engines.store import Store
from robot_eval.knowledge.library import collect
from robot_eval.scoring.scorer import Scorer
from robot_eval.suite.items import Item, anchored_item

SETS = Path(__file__).parents[2] / "examples" / "judge"
MISSED = {
    "f20": "The judge passes a false conclusion that follows a true sentence.",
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
    rows = [row for _, row in read_jsonl(SETS / f"{name}.jsonl")][::8]
    replies = [row.pop("replies") for row in rows]
    items = [Item.model_validate(anchored_item(row, SETS)) for row in rows]
    settings = Settings(engine={"threads": 1})
    library = collect(settings.documents, Store(), {item.id: item.documents for item in items})
    scorer = Scorer(settings, Store(), library=library)
    agreed = []
    for item, its_replies in zip(items, replies, strict=True):
        for reply in its_replies:
            answer = Answer(outcome="answered", response=reply["response"])
            labelled = [key for key in reply if key not in ("arm", "response")]
            documents = library.by_item.get(item.id, ())
            scores = scorer.score(item, answer, documents=documents, measures=labelled).scores
            agreed += [scores[measure] == reply[measure] for measure in labelled]
    assert fmean(agreed) >= 0.85
