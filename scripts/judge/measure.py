"""Prints how often the scorer that runs use agrees with labels: the figures of docs/results.md.

The public sets are not part of this project, so each is given by its path.
"""

import argparse
import csv
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import fmean

from labelled import Labelled, read_labelled, scored

from robot_eval.core.config import load_settings
from robot_eval.core.files import read_jsonl
from robot_eval.core.settings import Settings
from robot_eval.scoring.agreement import agreement
from robot_eval.suite.items import Item


def read_begin(path: Path) -> Iterator[Labelled]:
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            labels = {"hallucinated": int(row["begin_label"] != "Fully attributable")}
            item = Item.model_validate({"question": row["message"]})
            yield Labelled(item, [row["knowledge"]], row["response"], "", labels)


def read_ragtruth(path: Path) -> Iterator[Labelled]:
    """Only the even sources: the odd ones are held out."""
    for _, row in read_jsonl(path):
        if int(row["source_id"]) % 2 == 0:
            source = row["source"]
            item = Item.model_validate({"question": source["question"]})
            passages = [text for text in source["passages"].split("\n\n") if text.strip()]
            for reply in row["responses"]:
                labels = {"hallucinated": int(bool(reply["labels"]))}
                yield Labelled(item, passages, reply["response"], "", labels)


def read_nq301(path: Path) -> Iterator[Labelled]:
    for _, row in read_jsonl(path):
        item = Item.model_validate({"question": row["question"], "answers": row["answers"]})
        yield Labelled(item, None, row["response"], "", {"correct": row["human_correct"]})


def report(name: str, labelled: Iterable[Labelled], settings: Settings, *, misses: bool) -> None:
    rows = list(labelled)
    found: dict[tuple[str, str], list[tuple[float | None, float]]] = defaultdict(list)
    both_right: dict[str, list[bool]] = defaultdict(list)
    for row, card in zip(rows, scored(rows, settings), strict=True):
        for measure, label in row.labels.items():
            for arm in {"", row.arm}:
                found[measure, arm].append((card.scores[measure], label))
            both_right[measure].append(card.scores[measure] == label)
            if misses and card.scores[measure] != label:
                item, why = row.item, card.explanations.get(measure)
                print(f"{measure} is {label}: {item.question}", item.root_cause or item.answers)
                print(f"  {row.reply!r}\n  {why}")
    print(name)
    for (measure, arm), pairs in sorted(found.items()):
        given = fmean(score for score, _ in pairs if score is not None)
        rates = f"reported {given:.1%}, labelled {fmean(label for _, label in pairs):.1%}"
        print(f"    {arm}: {rates}" if arm else f"  {measure}: {agreement(pairs)}; {rates}")
        if name.endswith("pairs.jsonl"):
            hits = both_right[measure]
            whole = [first and second for first, second in zip(hits[::2], hits[1::2], strict=True)]
            print(f"    both replies right in {sum(whole)} of {len(whole)} pairs")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="files of labelled replies")
    parser.add_argument("--begin", type=Path, help="BEGIN's begin_dev_wow.tsv")
    parser.add_argument("--ragtruth", type=Path, help="FaithJudge's eval_data/ragtruth_qa.jsonl")
    parser.add_argument(
        "--nq301", type=Path, help="JSONL: question, answers, response, human_correct"
    )
    parser.add_argument("--every", type=int, default=1, help="takes every Nth row of a public set")
    parser.add_argument("--misses", action="store_true", help="for tuning sets only")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    args = parser.parse_args()
    settings = load_settings("capstone", args.set)
    for path in args.files:
        report(str(path), read_labelled(path), settings, misses=args.misses)
    for read, path in (
        (read_begin, args.begin),
        (read_nq301, args.nq301),
        (read_ragtruth, args.ragtruth),
    ):
        if path:
            report(str(path), list(read(path))[:: args.every], settings, misses=args.misses)


if __name__ == "__main__":
    main()
