import json
from statistics import fmean

import pytest
from seeded import damaged, seeds, soup, unless_refused

from robot_eval.analysis.results import read_results
from robot_eval.storage.journal import Entry, Journal, read_journal

TOPICS = ["results", "responses", "summary"]


def journalled(rng, path):
    texts = [*TOPICS, '"results"', "\ud83d"]
    entries = [
        Entry(stamp, "/test", rng.choice(TOPICS), rng.choice([soup(rng, texts, 4), rng.random()]))
        for stamp in range(rng.randint(1, 4))
    ]
    path.unlink(missing_ok=True)
    with Journal(path) as journal:
        for entry in entries:
            journal.add(entry)
        journal.sync()
    return entries


def some_rows(rng):
    return [
        {"item": item, "arm": arm, "draw": draw, "scores": {"correct": rng.choice([0, 0.5, None])}}
        for item in ("q1", "é\u2028")
        for arm in ("base", "lora")
        for draw in range(rng.randint(1, 3))
    ]


@seeds(6)
def test_every_cut_of_a_journal_reads_as_its_whole_lines(rng, tmp_path):
    path = tmp_path / "journal"
    entries = journalled(rng, path)
    content = path.read_bytes()
    with path.open("r+b", buffering=0) as file:
        for cut in range(len(content), -1, -1):
            file.truncate(cut)
            whole, topic = entries[: content[:cut].count(b"\n")], rng.choice(TOPICS)
            assert list(read_journal(path)) == whole, cut
            assert list(read_journal(path, topic)) == [e for e in whole if e.topic == topic], cut


@seeds(30)
def test_a_cut_journal_can_be_continued(rng, tmp_path):
    path, last = tmp_path / "journal", Entry(9, "/test", "summary", "{}")
    entries = journalled(rng, path)
    kept = path.read_bytes()[: rng.randint(0, path.stat().st_size)]
    path.write_bytes(kept)
    with Journal(path) as journal:
        journal.drop_torn_end()
        journal.append(last)
    assert list(read_journal(path)) == [*entries[: kept.count(b"\n")], last]


@seeds(200)
def test_a_damaged_line_is_refused_or_spoils_no_other(rng, tmp_path):
    path, entry = tmp_path / "journal", Entry(1, "/test", "results", "{}")
    line = json.dumps(entry._asdict())
    middle = rng.choice([damaged(rng, line)] * 9 + ["[" * 5000])
    path.write_text(f"{line}\n{middle}\n{line}\n", encoding="utf-8")
    if entries := unless_refused(list, read_journal(path)):
        assert entries[0] == entries[-1] == entry, middle


@seeds(60)
def test_results_give_each_items_mean_in_any_order_and_layout(rng, tmp_path):
    rows, path = some_rows(rng), tmp_path / "results.jsonl"
    lines = [json.dumps(row, ensure_ascii=False) for row in rng.sample(rows, len(rows))]
    path.write_bytes(rng.choice(["\n", "\r\n", "\n\n"]).join(lines).encode("utf-8-sig"))
    arms = read_results(path, labels={})
    for arm, item in {(row["arm"], row["item"]) for row in rows}:
        own = [row["scores"]["correct"] for row in rows if (row["arm"], row["item"]) == (arm, item)]
        scored = [score for score in own if score is not None]
        mean = pytest.approx(fmean(scored)) if scored else None
        assert arms[arm].scores.by_item("correct").get(item) == mean


@seeds(150)
def test_damaged_results_are_refused_or_hold_only_shares(rng, tmp_path):
    rows, path = some_rows(rng)[:2], tmp_path / "results.jsonl"
    odd = rng.choice([None, [], {}, -1, 2, float("nan"), 10**400, "\ud83d", {"calls": [1]}])
    field = rng.choice(["item", "arm", "draw", "cluster", "scores", "response", "trace"])
    spoilt = rows[0] | rng.choice([{field: odd}, {"scores": {"correct": odd}}])
    line = rng.choice([json.dumps(spoilt), damaged(rng, json.dumps(rows[0]))])
    path.write_text(f"{line}\n{json.dumps(rows[1])}", encoding="utf-8")
    for arm in (unless_refused(read_results, path) or {}).values():
        assert all(0 <= mean <= 1 for mean in arm.scores.by_item("correct").values()), line
