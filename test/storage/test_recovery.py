import pytest
from made_runs import empty_run, numbered_items, write_journal

from robot_eval.core import topics
from robot_eval.core.answers import Answer
from robot_eval.core.records import Response, Row, Timing
from robot_eval.storage.recovery import RunState

DRAW = {"run": "r", "item": "q0", "arm": "base", "draw": 0}


def response(outcome="answered", purpose="quality", **changes):
    return Response(**DRAW | changes, purpose=purpose, answer=Answer(outcome=outcome))


def row(measure="correct", **changes):
    labels = {"cluster": "c", "category": "knowledge", "explanations": {}}
    return Row(**DRAW | changes, **labels, outcome="answered", scores={measure: 1})


def timing(robot):
    times = {"sent_ns": 0, "total_ms": 1, "ttft_ms": 1, "decoded_tokens": 1, "decode_ms": 1}
    return Timing(**DRAW, **times, robot=robot, same_as_batched=True)


@pytest.fixture
def folder(tmp_path):
    return empty_run(tmp_path / "r", numbered_items(3), arms=["base"])


@pytest.mark.parametrize(
    ("first", "second", "refusal"),
    [
        (response(), response(), "duplicate"),
        (response("timeout"), response(), "late"),
        (response(), response(purpose="latency"), None),
        (response(), response(item="unknown"), "foreign"),
        (response(), response(draw=1), "foreign"),
        (row(), response(), None),
        (row(), row(), "duplicate"),
        (response(), row("unknown"), "foreign"),
        (timing("a"), timing("a"), "duplicate"),
        (timing("a"), timing("b"), None),
    ],
)
def test_the_first_record_counts_whether_it_is_live_or_journalled(folder, first, second, refusal):
    live = RunState(folder)
    assert (live.take(first), live.take(second)) == (None, refusal)
    topic = {Response: topics.RESPONSES, Row: topics.RESULTS, Timing: topics.TIMINGS}[type(first)]
    write_journal(folder, [(topic, first.model_dump_json())])
    assert RunState(folder).take(second) == refusal


def test_a_response_is_unscored_until_its_row_comes_before_it_or_after(folder):
    records = [
        (topics.RESPONSES, response()),
        (topics.RESULTS, row()),
        (topics.RESULTS, row(item="q1")),
        (topics.RESPONSES, response(item="q1")),
        (topics.RESPONSES, response(item="q2", purpose="warmup")),
        (topics.RESPONSES, response(item="q2")),
    ]
    write_journal(folder, [(topic, record.model_dump_json()) for topic, record in records])
    rows = []
    state = RunState(folder, on_row=rows.append)
    assert list(state.unscored.values()) == [response(item="q2")]
    assert rows == [row(), row(item="q1")]
