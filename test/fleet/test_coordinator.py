"""Whole runs of the coordinator on a made-up clock, with the test in the part of its peers."""

from collections import Counter, defaultdict

import pytest
from made_runs import empty_run, numbered_items, write_journal

from robot_eval.core import topics
from robot_eval.core.answers import Answer, Call, Trace
from robot_eval.core.records import Receipt, Response, Row, Timing
from robot_eval.fleet.coordinator import PATIENCE_S, RunCoordinator, StalledError
from robot_eval.fleet.responder import Responder
from robot_eval.fleet.schedule import BATCH_SIZE

STEP_S = 0.25
FLEET = {"robots": ["far"], "wait_s": 3}


def answer(output="It is blue."):
    sizes = {"prompt_tokens": 9, "output_tokens": 3, "first_token_ms": 5, "decode_ms": 8}
    call = Call(task="question", messages=(), output=output, finish="stop", **sizes)
    return Answer(outcome="answered", response=output, trace=Trace(calls=[call]))


def response_to(request, **changes):
    fields = {"purpose": request.purpose, "answer": answer()}
    return Response(**request.identity(), **fields | changes)


class Run:
    """Each step takes `STEP_S`, and delivers what the last one published."""

    def __init__(self, path, items=3, journal=(), **settings):
        settings = {"arms": ["base"], "robot": "here", "latency_items": 0} | settings
        folder = empty_run(path / "r", numbered_items(items), **settings)
        write_journal(folder, [(topic, record.model_dump_json()) for topic, record in journal])
        self.manifest = folder.manifest()
        self.now, self.summaries_asked = 0.0, 0
        self.published, self.said, self.shown = defaultdict(list), [], {}
        self.robots = [self.robot(name) for name in self.manifest.robots]
        # What an arm makes of a request, or None for silence.
        self.respond = response_to
        self.is_recording = True
        self._requests, self._receipts = [], []
        self.coordinator = RunCoordinator(
            folder,
            publish=self._publish,
            ask_for_summary=self._summarise,
            display=self,
            clock=lambda: self.now,
        )

    def robot(self, name, **changes):
        config = self.manifest.config.model_copy(update={"robot": name} | changes)
        return Responder(self.manifest.model_copy(update={"config": config}))

    def say(self, line):
        self.said.append(line)

    def show(self, stage, done, total):
        self.shown[stage] = done, total

    def step(self, seconds=STEP_S):
        self.now += seconds
        while self._requests:
            self._answer(self._requests.pop(0))
        for robot in self.robots:
            self.coordinator.hear_presence(robot.presence("r", looks=0))
        while self._receipts and self.is_recording:
            self.coordinator.hear_receipt(self._receipts.pop(0))
        return self.coordinator.step()

    def finishes_within(self, seconds=60):
        return any(self.step() for _ in range(int(seconds / STEP_S)))

    def asked(self, purpose="quality"):
        return [r for r in self.published[topics.REQUESTS] if r.purpose == purpose]

    def _answer(self, request):
        [robot] = [robot for robot in self.robots if robot.boot == request.boot]
        robot.take(request)
        if response := self.respond(request):
            robot.finish(request)
            if request.robot == "here":
                self.coordinator.hear_response(response)
                self._record(response)
            else:
                self.coordinator.hear_remote_response(response)

    def _publish(self, topic, record):
        self.published[topic].append(record)
        if topic == topics.REQUESTS:
            self._requests.append(record)
        elif topic == topics.RESPONSES:
            self._record(record)
        elif topic == topics.TIMINGS:
            self._receipts.append(Receipt(run="r", topic=topic))

    def _record(self, response):
        if response.purpose == "quality":
            self._receipts.append(Receipt(run="r", topic=topics.RESULTS, keys=[response.key]))

    def _summarise(self):
        self.summaries_asked += 1
        self._receipts.append(Receipt(run="r", topic=topics.SUMMARY))


def test_each_draw_is_asked_once_and_the_summary_comes_last(tmp_path):
    run = Run(tmp_path, arms=["base", "lora"], runs=2)
    assert run.finishes_within()
    assert len(run.asked()) == len({request.key for request in run.asked()}) == 12
    assert (run.shown, run.summaries_asked) == ({"Answering": (12, 12)}, 1)


def test_nothing_more_is_asked_while_the_recorder_is_behind(tmp_path):
    run = Run(tmp_path, items=5 * BATCH_SIZE)
    run.is_recording = False
    assert not run.finishes_within(5)
    assert (len(run.asked()), run.summaries_asked) == (3 * BATCH_SIZE, 0)
    run.is_recording = True
    assert run.finishes_within()
    assert len(run.asked()) == 5 * BATCH_SIZE


def test_a_recorder_that_never_acknowledges_ends_the_run(tmp_path):
    run = Run(tmp_path)
    run.is_recording = False
    assert not run.finishes_within(PATIENCE_S - 1)
    with pytest.raises(StalledError, match="Gave up waiting for the scorer and the recorder"):
        run.finishes_within(5)


def test_latency_is_timed_alone_after_the_last_row_and_warm_ups_are_not(tmp_path):
    run = Run(tmp_path, arms=["base", "lora"], latency_items=2)
    run.is_recording = False
    run.finishes_within(5)
    assert not run.asked("warmup")
    run.is_recording = True
    run.respond = lambda r: response_to(r, answer=answer("Red.") if r.arm == "lora" else answer())
    assert run.finishes_within()
    assert len(run.asked("warmup")) == 2
    timed = [(t.arm, t.total_ms, t.same_as_batched) for t in run.published[topics.TIMINGS]]
    base, lora = ("base", 1000 * STEP_S, True), ("lora", 1000 * STEP_S, False)
    assert timed == [base, lora, lora, base]


@pytest.mark.parametrize("flaw", [{"gave_way": True}, {"answer": Answer(outcome="error")}])
def test_a_disturbed_or_failed_answer_gives_no_latency(tmp_path, flaw):
    run = Run(tmp_path, latency_items=2)
    run.respond = lambda request: response_to(request, **flaw)
    assert run.finishes_within()
    assert (len(run.asked("latency")), run.published[topics.TIMINGS]) == (2, [])


def test_a_hung_arm_costs_one_deadline_and_each_item_a_timeout(tmp_path):
    run = Run(tmp_path, items=3 * BATCH_SIZE, latency_items=2, timeout_s=10)
    run.respond = lambda request: None
    assert run.finishes_within(15)
    outcomes = Counter(response.answer.outcome for response in run.published[topics.RESPONSES])
    assert outcomes == {"timeout": 3 * BATCH_SIZE}
    assert not run.published[topics.TIMINGS]


def test_a_pause_of_its_own_process_is_no_robots_timeout(tmp_path):
    run = Run(tmp_path, timeout_s=10)
    run.respond = lambda request: None
    run.step()
    run.step(3600)
    assert run.asked()
    assert not run.published[topics.RESPONSES]


def test_a_resumed_run_asks_and_times_only_what_the_journal_lacks(tmp_path):
    draw = {"run": "r", "arm": "base", "draw": 0, "robot": "here"}
    labels = {"cluster": "c", "category": "knowledge", "scores": {}, "explanations": {}}
    times = {"sent_ns": 0, "total_ms": 1, "ttft_ms": 1, "decoded_tokens": 1, "decode_ms": 1}
    journal = [
        (topics.RESULTS, Row(item="q0", **draw, **labels, **dict(answer()))),
        (topics.RESPONSES, Response(item="q1", **draw, purpose="quality", answer=answer())),
        (topics.TIMINGS, Timing(item="q2", **draw, **times, same_as_batched=True)),
    ]
    run = Run(tmp_path, journal=journal, latency_items=3)
    # The scorer takes up the journal's unscored response by itself.
    assert not run.finishes_within(5)
    run.coordinator.hear_receipt(Receipt(run="r", topic=topics.RESULTS, keys=[("q1", "base", 0)]))
    assert run.finishes_within()
    assert [request.item for request in run.asked()] == ["q2"]
    timed = {timing.item: timing.same_as_batched for timing in run.published[topics.TIMINGS]}
    assert timed == {"q0": True, "q1": True}


def test_another_machines_answer_is_passed_on_once_and_only_if_it_was_asked_for(tmp_path):
    run = Run(tmp_path, fleet=FLEET)
    run.step()
    run.step()
    first = run.asked()[0]
    for request in (first, first.model_copy(update={"item": "unknown"})):
        run.coordinator.hear_remote_response(response_to(request))
    assert run.finishes_within()
    assert len(run.published[topics.RESPONSES]) == 3
    run.step(1)
    assert [found.counts for found in run.published[topics.IGNORED]] == [{"late": 1, "foreign": 1}]


def test_the_run_begins_without_a_robot_that_does_not_come(tmp_path):
    run = Run(tmp_path, fleet=FLEET | {"robots": ["here", "far"]})
    del run.robots[1]
    run.finishes_within(FLEET["wait_s"] - 1)
    assert (run.said, run.asked()) == (["Waiting up to 3 s for far."], [])
    assert run.finishes_within()
    assert {request.robot for request in run.asked()} == {"here"}


def test_with_no_robot_the_run_ends_once_the_refused_one_has_been_told(tmp_path):
    run = Run(tmp_path, fleet=FLEET)
    [other] = run.robots = [run.robot("far", top_k=9)]
    with pytest.raises(StalledError, match="No robot has joined"):
        run.finishes_within()
    refused = run.published[topics.ROLL_CALL][-1].refused
    assert refused == {other.boot: "far is refused: it differs in top_k."}
