"""Prints the figures of docs/measures.md, from the scorer that runs use.

The public sets are not part of this project, so each is given by its path.
"""

import argparse
import csv
import json
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from robot_eval.core.answers import Answer
from robot_eval.core.config import load_settings
from robot_eval.core.files import read_jsonl, read_yaml
from robot_eval.core.settings import REFERENCE
from robot_eval.engines.store import Store
from robot_eval.scoring.agreement import agreement
from robot_eval.scoring.hallucination import THRESHOLD, doubt
from robot_eval.scoring.scorer import Scorer
from robot_eval.suite.items import Item

FOLDS = 5
THRESHOLDS = [step / 100 for step in range(2, 31)]
SITE_QUESTIONS = Path(__file__).parent / "training_data" / "site_questions.yaml"


class Reply(NamedTuple):
    question: str
    text: str
    context: list[str]
    is_hallucinated: bool


class Judged(NamedTuple):
    flagged: float | None
    doubt: float
    label: bool
    fold: int


def read_begin(path: Path) -> Iterator[Reply]:
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            unattributable = row["begin_label"] != "Fully attributable"
            yield Reply(row["message"], row["response"], [row["knowledge"]], unattributable)


def read_ragtruth(path: Path) -> Iterator[Reply]:
    """Only the even sources: the odd ones are held out."""
    for _, row in read_jsonl(path):
        if int(row["source_id"]) % 2 == 0:
            source = row["source"]
            passages = [text for text in source["passages"].split("\n\n") if text.strip()]
            for reply in row["responses"]:
                yield Reply(source["question"], reply["response"], passages, bool(reply["labels"]))


def answered(text: str) -> Answer:
    return Answer(outcome="answered", response=text)


def judged(scorer: Scorer, reply: Reply) -> Judged:
    card = scorer.score(
        Item.model_validate({"question": reply.question}),
        answered(reply.text),
        context=reply.context,
    )
    abstained = card.scores["abstained"]
    findings = [] if abstained else scorer.findings(reply.question, reply.text, reply.context)
    # Replies to one source share a fold.
    fold = zlib.crc32(json.dumps(reply.context).encode()) % FOLDS
    return Judged(card.scores["hallucinated"], doubt(findings), reply.is_hallucinated, fold)


def best_threshold(sets: Sequence[Sequence[Judged]], held_out: int) -> float:
    def merit(threshold: float) -> float:
        verdicts = (
            [(r.doubt >= threshold, r.label) for r in s if r.fold != held_out] for s in sets
        )
        return fmean(agreement(pairs).balanced_accuracy or 0 for pairs in verdicts)

    return max(THRESHOLDS, key=merit)


def report_hallucination(scorer: Scorer, sets: dict[str, Iterator[Reply]]) -> None:
    rows = {name: [judged(scorer, reply) for reply in replies] for name, replies in sets.items()}
    refitted = [best_threshold(list(rows.values()), fold) for fold in range(FOLDS)]
    print(f"hallucinated: threshold {THRESHOLD}; refitted without each fold: {refitted}")
    for name, judgements in rows.items():
        print(f"  {name}: {agreement((r.flagged, r.label) for r in judgements)}")
        held_out = agreement((r.doubt >= refitted[r.fold], r.label) for r in judgements)
        print(f"  {name}, cross-validated: {held_out}")


def report_correct(scorer: Scorer, path: Path) -> None:
    pairs = []
    for _, row in read_jsonl(path):
        item = Item.model_validate({"question": row["question"], "answers": row["answers"]})
        card = scorer.score(item, answered(row["response"]))
        pairs.append((card.scores["correct"], row["human_correct"]))
    print(f"correct, nq301: {agreement(pairs)}")


def report_site(scorer: Scorer) -> None:
    """Model-labelled checks on the example site's test facts, which nothing was tuned on."""
    taught = read_yaml(SITE_QUESTIONS)
    facts = [
        f for f in read_yaml(REFERENCE / "facts.yaml") if f["split"] == "test" and f["id"] in taught
    ]
    revised = [fact for fact in facts if "superseded" in fact]

    def score(metric: str, fact: dict[str, str], reply: str) -> float:
        item = Item.model_validate({"question": taught[fact["id"]][0][0]})
        return scorer.score(item, answered(reply)).scores[metric] or 0

    others = [*facts[len(facts) // 2 :], *facts[: len(facts) // 2]]
    checks = {
        "hallucinated, the fact": [score("hallucinated", f, f["statement"]) for f in facts],
        "hallucinated, its superseded form": [
            score("hallucinated", f, f["superseded"]) for f in revised
        ],
        "relevance, the fact": [score("relevance", f, f["statement"]) for f in facts],
        "relevance, another fact": [
            score("relevance", fact, other["statement"])
            for fact, other in zip(facts, others, strict=True)
        ],
    }
    for name, values in checks.items():
        print(f"site, {name}: mean {fmean(values):.3f} over {len(values)} replies")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--begin", type=Path, help="BEGIN's begin_dev_wow.tsv")
    parser.add_argument("--ragtruth", type=Path, help="FaithJudge's eval_data/ragtruth_qa.jsonl")
    parser.add_argument(
        "--nq301", type=Path, help="JSONL: question, answers, response, human_correct"
    )
    parser.add_argument("--site", action="store_true", help="checks on the example site")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    args = parser.parse_args()
    settings = load_settings(None, args.set)
    store = Store(settings.cache)

    given = {"BEGIN": (read_begin, args.begin), "RAGTruth QA": (read_ragtruth, args.ragtruth)}
    if sets := {name: read(path) for name, (read, path) in given.items() if path}:
        report_hallucination(Scorer(settings, store, metrics=["hallucinated", "abstained"]), sets)
    if args.nq301:
        report_correct(Scorer(settings, store, metrics=["correct"]), args.nq301)
    if args.site:
        report_site(Scorer(settings, store, metrics=["hallucinated", "relevance"]))


if __name__ == "__main__":
    main()
