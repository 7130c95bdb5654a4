"""Run folders with chosen rows, written as the recorder would write them."""

import json
from datetime import datetime

from robot_eval.core.answers import Call, Trace
from robot_eval.core.plans import ArmPlan, FunctionPlan
from robot_eval.core.records import Row
from robot_eval.core.settings import Settings
from robot_eval.knowledge.library import Library
from robot_eval.report.files import write_reports
from robot_eval.scoring.own import SCORER_FAILED
from robot_eval.scoring.registry import MEASURES
from robot_eval.storage.folder import RunFolder
from robot_eval.storage.journal import Entry
from robot_eval.storage.manifest import Manifest
from robot_eval.suite.items import Item


def numbered_items(count):
    return [
        Item(id=f"q{n}", question=f"What is code {n}?", answers="blue", tags=["odd"] * (n % 2))
        for n in range(count)
    ]


def empty_run(path, items, *, scorers_hash="ours", day=1, **values):
    """A folder as staging leaves it."""
    settings, model = Settings(**values), FunctionPlan(function="arm.py:answer")
    manifest = Manifest(
        run=path.name,
        started=datetime(2026, 1, day),
        config=settings,
        arms={
            a: ArmPlan(identity=a, weights_hash="w", model_hash="m", description=a, model=model)
            for a in settings.arms
        },
        metrics=(*MEASURES, *settings.scorers),
        hashes={"scorers": scorers_hash},
        versions={},
        hardware={},
    )
    folder = RunFolder(path)
    folder.create(manifest, items, Library())
    return folder


def write_journal(folder, records):
    """Each record is a topic and its text."""
    entries = (Entry(stamp, "/test", *record)._asdict() for stamp, record in enumerate(records))
    folder.journal.write_text("".join(json.dumps(entry) + "\n" for entry in entries))


def made_run(
    path,
    arms,
    *,
    items=None,
    finished=True,
    stored=False,
    scorers="ours",
    wording="",
    own=None,
    day=1,
    edit=lambda row: {},
    **settings,
):
    """`arms` holds each arm's draws, each as a string of 1 and 0 with a place per item.

    An x is an error, and a ? is a reply that only `correct` could be scored for.
    The scorers in `own` score as `hallucinated` does. `edit` gives the fields to change in a row.
    """
    arms = {name: [draws] if isinstance(draws, str) else draws for name, draws in arms.items()}
    own = own or {}
    first = next(iter(arms.values()))
    items = items or numbered_items(len(first[0]))
    settings |= {"arms": list(arms), "runs": len(first), "scorers": own}
    folder = empty_run(path, items, scorers_hash=scorers, day=day, **settings)
    rows = [
        _row(item, arm, number, mark, stored, wording, own)
        for arm, draws in arms.items()
        for number, marks in enumerate(draws)
        for item, mark in zip(items, marks, strict=True)
    ]
    records = [("results", row.model_copy(update=edit(row)).model_dump_json()) for row in rows]
    write_journal(folder, records + [("summary", "{}")] * finished)
    write_reports(folder)
    return path


def _row(item, arm, draw, mark, stored, wording, own):
    correct = int(mark == "1")
    wrong = None if mark in "x?" else 1 - correct
    response = f"It is {'blue' if correct else 'red'}{wording}."
    sizes = {"prompt_tokens": 9, "output_tokens": 3, "first_token_ms": 0, "decode_ms": 0}
    call = Call(
        task="question", messages=(), output=response, finish="stop", stored=stored, **sizes
    )
    return Row(
        run="r",
        item=item.id,
        arm=arm,
        draw=draw,
        cluster=item.cluster,
        category=item.category,
        outcome="error" if mark == "x" else "answered",
        response="" if mark == "x" else response,
        scores={"correct": correct, "hallucinated": wrong, "diagnosis": None}
        | dict.fromkeys(own, wrong),
        explanations=dict.fromkeys(own, SCORER_FAILED) if mark == "?" else {},
        trace=Trace(calls=[call]),
    )


def right(count, of=60):
    return "1" * count + "0" * (of - count)
