from collections import Counter
from datetime import datetime

import pytest

from robot_eval.analysis.rebuild import rebuild
from robot_eval.analysis.summarising import summarise
from robot_eval.core.errors import InputError
from robot_eval.core.plans import ArmPlan, FunctionPlan
from robot_eval.core.records import Reading, Row, Timing
from robot_eval.core.settings import Settings
from robot_eval.fleet.schedule import Schedule
from robot_eval.knowledge.library import Library
from robot_eval.report.terminal import print_summary
from robot_eval.scoring.registry import MEASURES
from robot_eval.storage.folder import RunFolder
from robot_eval.storage.journal import Entry, Journal
from robot_eval.storage.manifest import Manifest
from robot_eval.suite.items import Item
from robot_eval.suite.loading import load_suite

ITEMS = [
    Item(id="a", question="[bold]Speed[/oops]\x1b[2J?", category="knowledge", tags=["trained"]),
    Item(id="b", question="Width?", category="knowledge"),
    Item(id="c", question="Why?", category="diagnosis", cluster="slip"),
]


def manifest(**settings):
    config, model = Settings(**settings), FunctionPlan(function="arm.py:answer")
    return Manifest(
        run="r",
        started=datetime(2026, 1, 1),
        config=config,
        arms={
            arm: ArmPlan(
                identity=arm, weights_hash="w", model_hash=arm, description="a model", model=model
            )
            for arm in config.arms
        },
        metrics=tuple(MEASURES),
        leaked={"a": "exact"},
        hashes={},
        versions={},
        hardware={},
    )


def row(item, arm, correct, draw=0, **changes):
    fields = {"outcome": "answered", "cluster": item, "category": "", "explanations": {}} | changes
    scores = {"correct": correct, "diagnosis": None}
    return "results", Row(run="r", item=item, arm=arm, draw=draw, scores=scores, **fields)


def timing(sent_s, total_ms, same=True):
    times = {"sent_ns": int(sent_s * 1e9), "total_ms": total_ms, "ttft_ms": 100, "decode_ms": 500}
    identity = {"run": "r", "item": "a", "arm": "base", "draw": 0, "robot": Settings().host}
    return "timings", Timing(**identity, **times, decoded_tokens=20, same_as_batched=same)


def reading(second, **vitals):
    return "telemetry", Reading(run="r", stamp_ns=int(second * 1e9), **vitals)


@pytest.fixture
def journalled(tmp_path):
    def journalled(*records, **settings):
        folder = RunFolder(tmp_path)
        folder.create(manifest(**settings), ITEMS, Library())
        with Journal(folder.journal) as journal:
            for stamp, (topic, record) in enumerate(records):
                journal.append(Entry(stamp, "/test", topic, record.model_dump_json()))
        return folder

    return journalled


def test_means_go_over_draws_then_items_and_nulls_count_for_nothing(journalled):
    rows = [
        row("a", "base", 1),
        row("a", "base", 0, draw=1),
        row("b", "base", 1),
        row("c", "base", 0),
    ]
    summary = summarise(journalled(*rows, arms="base", runs=2), finishing=True)
    base = summary.arms["base"]
    assert (base.scores["correct"].mean, base.scores["correct"].items) == (0.5, 3)
    assert (base.scores["diagnosis"].mean, base.scores["diagnosis"].items) == (None, 0)
    assert base.by_category["knowledge"]["correct"].mean == 0.75
    assert base.by_tag["trained"]["correct"].mean == 0.5
    assert (base.without_leaked["correct"].mean, base.without_leaked["correct"].items) == (0.5, 2)
    assert base.consistency is None
    assert (base.best_item, base.worst_item) == ("b", "c")
    assert (summary.complete, summary.rows, summary.expected_rows) == (False, 4, 6)
    assert any("temperature" in warning for warning in summary.warnings)


def test_each_step_is_credited_with_what_it_fixed_and_broke(journalled):
    right = {"base": "b", "lora": "a", "lora_rag": "ab"}
    miss = {"failure": "omission", "retrieval_fault": "miss"}
    rows = [
        row(item, arm, 1) if item in right[arm] else row(item, arm, 0, **miss)
        for arm in right
        for item in "abc"
    ]
    summary = summarise(journalled(*rows, arms="lora_rag,base,lora"), finishing=True)
    assert summary.complete
    assert [(c.after, c.fixed, c.broke, c.remain) for c in summary.changes] == [
        ("lora", ("a",), ("b",), ("c",)),
        ("lora_rag", ("b",), (), ("c",)),
    ]
    [remedy] = summary.remedies
    assert (remedy.arm, remedy.clusters) == ("lora_rag", {"slip": ["c"]})
    assert remedy.advice.startswith("Documents")


def test_energy_is_the_power_during_each_answer(journalled):
    readings = [reading(s, power_w=w, throttled=w > 15) for s, w in ((0, 10), (2, 10), (4, 30))]
    timings = [timing(0, 1000), timing(2, 2000, same=False)]
    summary = summarise(journalled(*readings, *timings, arms="base"))
    base = summary.arms["base"]
    assert base.joules_per_answer == pytest.approx((10 + 40) / 2)
    assert (base.latency_p50_ms, base.tokens_per_s, base.same_as_batched) == (1500, 40, 0.5)
    assert (summary.peaks.power_w, summary.peaks.temperature_c) == (30, None)
    assert "throttled in 1 of 3 readings" in summary.warnings[0]


def test_latency_from_a_servers_cache_gets_a_warning_and_robots_are_never_pooled(journalled):
    topic, slow = timing(0, 4000)
    elsewhere = topic, slow.model_copy(update={"robot": "slow", "was_cached": True})
    summary = summarise(journalled(timing(0, 1000), elsewhere, arms="base"))
    base = summary.arms["base"]
    assert [speed.latency_p50_ms for speed in base.by_robot.values()] == [1000, 4000]
    assert base.latency_p50_ms == 4000
    assert "had timed prompts in its cache" in summary.warnings[0]


def test_the_table_keeps_text_as_text_and_says_what_was_not_measured(journalled, capsys):
    folder = journalled(reading(0), row("a", "base", 1), arms="base", suite="[bold]s\x1b[2J")
    print_summary(summarise(folder), folder)
    printed = capsys.readouterr().out
    assert "Suite [bold]s" in printed
    assert "\x1b[2J" not in printed
    assert "latency, median not measured" in " ".join(printed.split())
    assert "INCOMPLETE: 1 of 3 rows. Open" in printed


def test_a_run_that_has_all_its_rows_says_why_it_is_incomplete(journalled, capsys):
    folder = journalled(*(row(item, "base", 1) for item in "abc"), arms="base")
    print_summary(summarise(folder), folder)
    assert "INCOMPLETE: 3 of 3 rows, but the run ended" in capsys.readouterr().out


def test_a_torn_last_line_is_dropped_and_a_live_folder_is_left_alone(journalled):
    folder = journalled(row("a", "base", 1), row("b", "base", 1), arms="base")
    folder.journal.write_bytes(folder.journal.read_bytes()[:-20])
    with Journal(folder.journal), pytest.raises(InputError, match="in use"):
        rebuild(folder)
    assert rebuild(folder).rows == len(folder.results.read_text().splitlines()) == 1


def test_the_schedule_is_seeded_mixed_and_the_same_for_every_arm():
    items = load_suite("capstone")

    def batches(seed):
        return list(Schedule(manifest(seed=seed, runs=2), items, {}).batches())

    base, lora, _, second_draw, *_ = batches(0)
    assert batches(0)[0] == base != batches(1)[0]
    assert [(r.item, r.seed) for r in base] == [(r.item, r.seed) for r in lora]
    assert len({request.seed for request in base + second_draw}) == 120
    category = {item.id: item.category for item in items}
    assert min(Counter(category[request.item] for request in base[:12]).values()) >= 2
