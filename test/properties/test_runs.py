import json
from statistics import fmean

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from strategies import any_of, damaged, soup, unless_refused

from robot_eval.analysis.results import read_results
from robot_eval.storage.journal import Entry, Journal, read_journal

TOPICS = ["results", "responses", "summary"]
CONTENTS = soup([*TOPICS, '"results"', "\ud83d"], 4) | st.floats(0, 1)
ENTRY = st.builds(Entry, st.integers(0, 9), st.just("/test"), st.sampled_from(TOPICS), CONTENTS)
ENTRIES = st.lists(ENTRY, min_size=1, max_size=4)
WHOLE_ENTRY = Entry(1, "/test", "results", "{}")
LINE = json.dumps(WHOLE_ENTRY._asdict())


def write_journal(path, entries):
    path.unlink(missing_ok=True)
    with Journal(path) as journal:
        for entry in entries:
            journal.add(entry)
        journal.sync()


@st.composite
def some_rows(draw):
    scores = st.fixed_dictionaries({"correct": any_of(0, 0.5, None)})
    return [
        {"item": item, "arm": arm, "draw": number, "scores": draw(scores)}
        for item in ("q1", "é\u2028")
        for arm in ("base", "lora")
        for number in range(draw(st.integers(1, 3)))
    ]


@settings(max_examples=10)
@given(entries=ENTRIES, topic=st.sampled_from(TOPICS))
def test_every_cut_of_a_journal_reads_as_its_whole_lines(tmp_path, entries, topic):
    path = tmp_path / "journal"
    write_journal(path, entries)
    content = path.read_bytes()
    with path.open("r+b", buffering=0) as file:
        for cut in range(len(content), -1, -1):
            file.truncate(cut)
            whole = entries[: content[:cut].count(b"\n")]
            assert list(read_journal(path)) == whole, cut
            assert list(read_journal(path, topic)) == [e for e in whole if e.topic == topic], cut


@settings(max_examples=30)
@given(entries=ENTRIES, share=st.floats(0, 1))
def test_a_cut_journal_can_be_continued(tmp_path, entries, share):
    path, last = tmp_path / "journal", Entry(9, "/test", "summary", "{}")
    write_journal(path, entries)
    kept = path.read_bytes()[: round(share * path.stat().st_size)]
    path.write_bytes(kept)
    with Journal(path) as journal:
        journal.drop_torn_end()
        journal.append(last)
    assert list(read_journal(path)) == [*entries[: kept.count(b"\n")], last]


@given(middle=damaged(LINE))
@example(middle="[" * 5000)
def test_a_damaged_line_is_refused_or_spoils_no_other(tmp_path, middle):
    path = tmp_path / "journal"
    path.write_text(f"{LINE}\n{middle}\n{LINE}\n", encoding="utf-8")
    if entries := unless_refused(list, read_journal(path)):
        assert entries[0] == entries[-1] == WHOLE_ENTRY


@given(rows=some_rows().flatmap(st.permutations), end=any_of("\n", "\r\n", "\n\n"))
def test_results_give_each_items_mean_in_any_order_and_layout(tmp_path, rows, end):
    path = tmp_path / "results.jsonl"
    lines = [json.dumps(row, ensure_ascii=False) for row in rows]
    path.write_bytes(end.join(lines).encode("utf-8-sig"))
    arms = read_results(path, labels={})
    for arm, item in {(row["arm"], row["item"]) for row in rows}:
        own = [row["scores"]["correct"] for row in rows if (row["arm"], row["item"]) == (arm, item)]
        scored = [score for score in own if score is not None]
        mean = pytest.approx(fmean(scored)) if scored else None
        assert arms[arm].scores.by_item("correct").get(item) == mean


@given(
    rows=some_rows(),
    field=any_of("item", "arm", "draw", "cluster", "scores", "response", "trace"),
    odd=any_of(None, [], {}, -1, 2, float("nan"), 10**400, "\ud83d", {"calls": [1]}),
    data=st.data(),
)
def test_damaged_results_are_refused_or_hold_only_shares(tmp_path, rows, field, odd, data):
    path = tmp_path / "results.jsonl"
    spoilt = any_of(rows[0] | {field: odd}, rows[0] | {"scores": {"correct": odd}})
    line = data.draw(spoilt.map(json.dumps) | damaged(json.dumps(rows[0])))
    path.write_text(f"{line}\n{json.dumps(rows[1])}", encoding="utf-8")
    for arm in (unless_refused(read_results, path, labels={}) or {}).values():
        assert all(0 <= mean <= 1 for mean in arm.scores.by_item("correct").values()), line
