"""Prints the time and memory of `robot-eval report` on a large made run, and its page's speed."""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

from headless import CHROMIUM, chromium

from robot_eval.core import topics
from robot_eval.core.answers import Answer, Call, Message, Passage, Trace
from robot_eval.core.plans import ArmPlan, FunctionPlan
from robot_eval.core.records import Reading, Receipt, Request, Response, Row, Timing
from robot_eval.core.settings import CAPSTONE_ARMS, REFERENCE, Settings
from robot_eval.knowledge.library import Library
from robot_eval.scoring.registry import MEASURES
from robot_eval.storage.folder import RunFolder
from robot_eval.storage.journal import Entry
from robot_eval.storage.manifest import Manifest
from robot_eval.suite.items import Item

RUN = "made"
CATEGORIES = ("knowledge", "diagnosis", "reasoning", "safety")
ACCURACY = dict(zip(CAPSTONE_ARMS, (0.3, 0.55, 0.8), strict=True))
PASSAGES = 2000
TIMED_ITEMS = 12
# Each search changes the box as typing does, and waits for the layout.
SEARCH = """(() => {
  const box = document.getElementById("q"), start = performance.now();
  box.value = %s;
  box.dispatchEvent(new Event("input"));
  document.body.offsetHeight;
  return performance.now() - start;
})()"""


class Maker:
    """Every question and reply is different, so that only passages can be stored once."""

    def __init__(self) -> None:
        self._random = random.Random(0)
        manuals = sorted((REFERENCE / "documents").glob("*.md"))
        self._words = [w for path in manuals for w in path.read_text().split() if w.isalpha()]
        self._passages = [
            Passage(source=f"manual_{n // 20}.md", title=self._text(4), text=self._text(45))
            for n in range(PASSAGES)
        ]

    def item(self, number: int) -> Item:
        return Item(
            id=f"item-{number}",
            question=f"{self._text(14)}?",
            category=CATEGORIES[number % len(CATEGORIES)],
            difficulty=self._random.choice(["easy", "medium", "hard"]),
            tags=[f"tag{number % 7}"],
            cluster=f"fact-{number // 3}",
            answers=self._text(3),
            expected=self._text(3).split(),
        )

    def messages(self, items: list[Item], draws: int) -> Iterator[tuple[str, Any]]:
        for draw in range(draws):
            for number, item in enumerate(items):
                for arm in CAPSTONE_ARMS:
                    yield from self._of_draw(item, arm, draw)
                reading = Reading(run=RUN, stamp_ns=number, graph_memory_mb=2000, power_w=14)
                yield topics.TELEMETRY, reading.model_dump_json()
        for item in items[:TIMED_ITEMS]:
            for place, arm in enumerate(CAPSTONE_ARMS):
                total_ms = self._random.uniform(400, 900) + 300 * place
                times = {"sent_ns": 0, "total_ms": total_ms, "ttft_ms": 90, "decode_ms": 300}
                which = {"run": RUN, "item": item.id, "arm": arm, "draw": 0}
                timing = Timing(**which, **times, decoded_tokens=30, same_as_batched=True)
                yield topics.TIMINGS, timing.model_dump_json()
        yield topics.SUMMARY, "{}"

    def _of_draw(self, item: Item, arm: str, draw: int) -> Iterator[tuple[str, Any]]:
        which = {"run": RUN, "item": item.id, "arm": arm, "draw": draw}
        claim = f"{self._text(14)}."
        answer = self._answer(item, f"{self._text(14)}. {claim}")
        is_right = self._random.random() < ACCURACY[arm]
        scores = {"correct": is_right, "hallucinated": not is_right, "abstained": 0}
        scores |= {"recall": self._random.randint(0, 3) / 3, "relevance": self._random.random()}
        row = Row(
            **which,
            **dict(answer),
            cluster=item.cluster,
            category=item.category,
            scores=dict.fromkeys(MEASURES) | scores,
            explanations={
                "correct": f"The reference is '{item.answers[0]}'.",
                "recall": f"It lacks: {self._text(2)}.",
                "relevance": "It addresses the question.",
                "hallucinated": "Its claims are supported."
                if is_right
                else f"Unsupported: {claim}",
                "abstained": "It attempts an answer.",
            },
            unsupported_claims=() if is_right else (claim,),
            failure=None if is_right else "hallucination",
        )
        request = Request(**which, purpose="quality", text=item.question, seed=draw)
        response = Response(**which, purpose="quality", answer=answer, memory_mb=1400)
        yield topics.REQUESTS, request.model_dump_json()
        yield topics.RESPONSES, response.model_dump_json()
        yield from ((topics.running_mean(arm, name), self._random.random()) for name in scores)
        yield topics.RESULTS, row.model_dump_json()
        yield (
            topics.RECEIPTS,
            Receipt(run=RUN, topic=topics.RESULTS, keys=[row.key]).model_dump_json(),
        )

    def _answer(self, item: Item, reply: str) -> Answer:
        passages = self._random.sample(self._passages, 2)
        prompt = "\n".join([*map(str, passages), item.question])
        sizes = {"prompt_tokens": 200, "output_tokens": 40, "first_token_ms": 90, "decode_ms": 300}
        messages = [Message(role="user", content=prompt)]
        call = Call(
            task="question",
            messages=messages,
            passages=passages,
            output=reply,
            finish="stop",
            **sizes,
        )
        return Answer(outcome="answered", response=reply, trace=Trace(calls=[call]))

    def _text(self, words: int) -> str:
        return " ".join(self._random.choices(self._words, k=words)).capitalize()


def make_run(path: Path, count: int, draws: int) -> RunFolder:
    maker, model = Maker(), FunctionPlan(function="arm.py:answer")
    plan = ArmPlan(
        identity=RUN, weights_hash="w", model_hash=RUN, description="made replies", model=model
    )
    manifest = Manifest(
        run=RUN,
        started=datetime.now(),
        config=Settings(suite="made.jsonl", runs=draws, temperature=0.7 * (draws > 1)),
        arms=dict.fromkeys(CAPSTONE_ARMS, plan),
        metrics=tuple(MEASURES),
        hashes={},
        versions={},
        hardware={},
    )
    folder, items = RunFolder(path), [maker.item(number) for number in range(count)]
    folder.check_free()
    folder.create(manifest, items, Library())
    with folder.journal.open("w") as file:
        for stamp, message in enumerate(maker.messages(items, draws)):
            print(json.dumps(Entry(stamp, "/robot_eval", *message)._asdict()), file=file)
    return folder


def time_report(folder: RunFolder) -> str:
    start = time.perf_counter()
    command = [sys.executable, "-m", "robot_eval", "report", str(folder.path)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"report ended with status {process.returncode}.")
    wall, cpu = time.perf_counter() - start, usage.ru_utime + usage.ru_stime
    return f"{wall:.1f} s, {cpu:.1f} s of CPU, peak {usage.ru_maxrss * 1024 / 1e6:.0f} MB"


def time_page(page: Path) -> str:
    if not CHROMIUM:
        return "not timed, since Chromium is not on PATH"
    with chromium() as tab:
        tab.open(page)
        load = tab.value("document.body.offsetHeight, performance.now()")
        queries = ("battery", "battery dock", "item-14", "no such words")
        first, *later = (tab.value(SEARCH % json.dumps(query)) for query in queries)
    return f"loads in {load / 1000:.1f} s, first search {first:.0f} ms, later {max(later):.0f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=45_000)
    parser.add_argument("--draws", type=int, nargs="+", default=[1, 5], help="A run for each.")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="Leave the runs in this folder.")
    options = parser.parse_args()
    for draws in options.draws:
        count = options.rows // (len(CAPSTONE_ARMS) * draws)
        with tempfile.TemporaryDirectory() as scratch:
            folder = make_run((options.keep or Path(scratch)) / f"draws-{draws}", count, draws)
            print(f"{count:,} items x {len(CAPSTONE_ARMS)} arms x {draws} draws")
            print(f"  report, rebuilding the bag: {time_report(folder)}")
            print(f"  report, with the bag there: {time_report(folder)}")
            files = folder.journal, folder.results, folder.page
            print("  " + ", ".join(f"{f.name} {f.stat().st_size / 1e6:.1f} MB" for f in files))
            print(f"  page: {time_page(folder.page)}", flush=True)


if __name__ == "__main__":
    main()
