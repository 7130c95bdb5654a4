"""The roster, the dispatcher and the robots' responders, on a made-up clock."""

from collections import Counter, deque
from datetime import datetime
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from strategies import any_of

from robot_eval.core.answers import Answer
from robot_eval.core.plans import ArmPlan, FunctionPlan
from robot_eval.core.records import Request, Response
from robot_eval.core.settings import Settings
from robot_eval.fleet.dispatch import RequestDispatcher
from robot_eval.fleet.responder import Responder
from robot_eval.fleet.roster import Roster
from robot_eval.fleet.schedule import BATCH_SIZE
from robot_eval.storage.draws import DrawSet
from robot_eval.storage.manifest import Manifest

LOST_S, TIMEOUT_S = 4, 20


def manifest(robot="a", robots="ab", weights="w"):
    model = FunctionPlan(function="arm.py:answer")
    plan = ArmPlan(identity="i", weights_hash=weights, model_hash="m", description="", model=model)
    fleet = {"robots": list(robots), "lost_after_s": LOST_S}
    return Manifest(
        run="r",
        started=datetime(2026, 1, 1),
        config=Settings(arms=["base"], robot=robot, fleet=fleet, timeout_s=TIMEOUT_S),
        arms={"base": plan},
        hashes={},
        versions={},
        hardware={},
    )


def batch(number, size=2, purpose="quality"):
    same = {"run": "r", "arm": "base", "draw": 0, "text": "?", "seed": 0, "purpose": purpose}
    return [Request(item=f"q{number}.{at}", wave=number, **same) for at in range(size)]


def answer(request):
    reply = Answer(outcome="answered")
    return Response(**request.identity(), purpose=request.purpose, answer=reply)


class Harness:
    """The benchmark's side, with lists in place of topics."""

    def __init__(self, robots="ab"):
        self.said, self.sent, self.timeouts, self.done = [], [], [], set()
        self.roster = Roster(manifest(robots=robots), self.said.append)
        self.dispatcher = RequestDispatcher(
            self.roster,
            send=self.sent.append,
            give_up=lambda request, cause: self.timeouts.append((request.item, cause)),
            is_wanted=lambda request: request.item not in self.done,
        )

    def step(self, now, *heard, looks=0, has_room=True):
        """The requests that go out, once these responders have answered the roll call."""
        for responder in heard:
            self.roster.hear(responder.presence("r", looks), now)
        self.dispatcher.step(now, lambda: has_room)
        sent, self.sent[:] = self.sent[:], []
        return sent


def addressed(requests):
    return [(request.item, request.boot) for request in requests]


def to(responder, requests):
    return [(request.item, responder.boot) for request in requests]


@pytest.fixture
def a():
    return Responder(manifest("a"))


@pytest.fixture
def b():
    return Responder(manifest("b"))


def test_a_robot_that_differs_is_refused_once_and_may_join_when_put_right(a):
    harness, wrong = Harness(), Responder(manifest(weights="other"))
    harness.dispatcher.queue("a", [batch(1)])
    assert harness.step(0, wrong, Responder(manifest("stranger"))) == []
    assert harness.said == ["a is refused: it differs in weights of base."]
    assert harness.timeouts == [(request.item, harness.said[0]) for request in batch(1)]
    harness.dispatcher.queue("a", [batch(2)])
    assert addressed(harness.step(1, wrong, a)) == to(a, batch(2))
    assert len(harness.said) == 1


def test_a_name_passes_to_a_second_process_only_once_the_first_is_silent(a):
    harness, twin = Harness(), Responder(manifest("a"))
    harness.step(0, a, twin)
    harness.step(LOST_S - 0.1, twin)
    assert harness.roster.robots["a"].boot == a.boot
    harness.step(LOST_S, twin, a)
    assert harness.roster.robots["a"].boot == twin.boot


def test_each_robot_of_a_fleet_holds_one_batch_and_only_while_there_is_room(a, b):
    harness = Harness()
    harness.dispatcher.queue(None, map(batch, range(3)))
    assert harness.step(0, a, b, has_room=False) == []
    sent = harness.step(0)
    assert addressed(sent) == to(a, batch(0)) + to(b, batch(1))
    assert all(harness.dispatcher.takes(answer(request), 1) for request in sent[2:])
    assert addressed(harness.step(1)) == to(b, batch(2))


def test_a_lone_robot_gets_one_batch_ahead(a):
    harness = Harness("a")
    harness.dispatcher.queue(None, [batch(number, BATCH_SIZE) for number in range(3)])
    assert len(harness.step(0, a)) == harness.dispatcher.open == 2 * BATCH_SIZE


def test_an_answer_counts_once_and_only_from_its_robot_for_its_purpose(a):
    harness = Harness()
    harness.done.add("q1.0")
    harness.dispatcher.queue(None, [batch(1)])
    [request] = harness.step(0, a)
    assert (request.item, request.wave_size) == ("q1.1", 1)
    for change in ({"robot": "b"}, {"robot": "z"}, {"purpose": "latency"}, {"draw": 1}):
        assert not harness.dispatcher.takes(answer(request.model_copy(update=change)), 1)
    assert [harness.dispatcher.takes(answer(request), 1) for _ in range(2)] == [True, False]
    assert harness.dispatcher.is_finished


@pytest.mark.parametrize(("purpose", "left"), [("quality", 0), ("latency", 1)])
def test_a_row_settles_a_draw_but_not_its_timing(a, purpose, left):
    harness = Harness()
    harness.dispatcher.queue("a", [batch(1, 1, purpose)])
    harness.dispatcher.forget(harness.step(0, a)[0].key)
    assert harness.dispatcher.open == left


def test_what_an_idle_robot_never_got_is_sent_again(a):
    harness = Harness()
    harness.dispatcher.queue(None, [batch(1)])
    sent = harness.step(0, a)
    assert harness.step(5, a) == []
    assert harness.step(6, a) == sent
    assert harness.dispatcher.resent == 1


def test_a_lost_robots_batch_goes_to_another(a, b):
    harness = Harness()
    harness.dispatcher.queue(None, [batch(1)])
    harness.step(0, a, b)
    assert harness.step(LOST_S - 1, b) == []
    assert addressed(harness.step(LOST_S, b)) == to(b, batch(1))


@pytest.mark.parametrize(("pace", "timeouts"), [(0, 2), (1, 0)], ids=["hung", "slow"])
def test_a_busy_robot_times_out_only_if_it_does_not_move(a, pace, timeouts):
    harness = Harness("a")
    harness.dispatcher.queue(None, [batch(1)])
    assert all(a.take(request) for request in harness.step(0, a))
    for now in range(1, 3 * TIMEOUT_S):
        assert harness.step(now, a, looks=now * pace) == []
        assert len(harness.timeouts) == (timeouts if now > TIMEOUT_S else 0)


@pytest.mark.parametrize("purpose", ["quality", "latency"])
def test_a_responder_works_once_and_repeats_only_untimed_answers(a, purpose):
    [request] = batch(1, 1, purpose)
    assert [a.take(request), a.take(request), a.presence("r", 0).holding] == [True, False, 1]
    a.finish(request, answer(request))
    assert a.presence("r", 0).holding == 0
    assert a.take(request) == (answer(request) if purpose == "quality" else True)


def test_a_responder_forgets_interrupted_work_and_its_oldest_answers(a):
    interrupted, oldest, *kept = batch(1, 4 * BATCH_SIZE + 2)
    a.take(interrupted)
    a.finish(interrupted)
    for request in (oldest, *kept):
        a.finish(request, answer(request))
    assert [a.take(r) for r in (interrupted, oldest, kept[0])] == [True, True, answer(kept[0])]


@given(mode=any_of("share", "each"), runs=st.integers(1, 4), data=st.data())
def test_a_draw_set_behaves_as_a_set(mode, runs, data):
    config = Settings(runs=runs, fleet={"robots": ["a", "b"], "mode": mode})
    keys = list(product("xyz", config.placements, range(runs)))
    draws, plain = DrawSet(config, "xyz"), set()
    for key in data.draw(st.lists(st.sampled_from(keys))):
        assert draws.add(key) == (key not in plain)
        plain.add(key)
    assert ({key for key in keys if key in draws}, len(draws)) == (plain, len(plain))
    assert all(map(draws.could_hold, keys))
    _, arm, _ = keys[0]
    strays = [("w", arm, 0), ("x", "other", 0), ("x", arm, -1), ("x", arm, runs)]
    assert not any(map(draws.could_hold, strays))


class Process:
    """A robot's process, which answers one request a second."""

    def __init__(self, name, weights="w"):
        self.responder, self.is_sound = Responder(manifest(name, weights=weights)), weights == "w"
        self.waiting, self.looks = deque(), 0
        self.away_until = self.hung_until = 0

    def answers(self, requests, now):
        for request in requests:
            taken = request.boot == self.responder.boot and self.responder.take(request)
            if taken is True:
                self.waiting.append(request)
            elif taken:
                yield taken
        if self.waiting and now >= self.hung_until:
            request = self.waiting.popleft()
            self.looks += 1
            self.responder.finish(request, answer(request))
            yield answer(request)


def befall(rng, processes, now):
    process = rng.choice(processes)
    until = now + rng.choice([2, LOST_S + 2, TIMEOUT_S + 5, 10**6])
    match rng.choice(["vanish", "hang", "restart", "twin", "wrong twin"]):
        case "vanish":
            process.away_until = until
        case "hang":
            process.hung_until = until
        case "restart":
            processes[processes.index(process)] = Process(process.responder.name)
        case kind:
            processes.append(Process(process.responder.name, "w" if kind == "twin" else "other"))


def simulate(rng, *, loss, mishaps):
    """How each request ended, of those that were made."""
    names = "abc"[: rng.randint(1, 3)]
    harness, processes = Harness(names), [Process(name) for name in names]
    batches = [batch(number, rng.randint(1, 5)) for number in range(9)]
    lanes = rng.choice([[None], list(names)])
    for at, lane in enumerate(lanes):
        harness.dispatcher.queue(lane, batches[at :: len(lanes)])
    lane_of = {r.item: lanes[r.wave % len(lanes)] for requests in batches for r in requests}
    answered, admitted, under_way = [], set(), []

    def surviving(messages):
        return [message for message in messages if rng.random() >= loss]

    for now in range(2000):
        if rng.random() < mishaps:
            befall(rng, processes, now)
        reachable = [p for p in rng.sample(processes, len(processes)) if now >= p.away_until]
        for process in surviving(reachable) if now else reachable:
            harness.roster.hear(process.responder.presence("r", process.looks), now)
            admitted |= (
                {(process.responder.name, process.responder.boot)} if process.is_sound else set()
            )
        sent = harness.step(now, has_room=rng.random() < 0.8)
        for request in sent:
            assert (request.robot, request.boot) in admitted
            assert request.boot == harness.roster.robots[request.robot].boot
            assert lane_of[request.item] in (None, request.robot)
        for process in reachable:
            for response in surviving(process.answers(surviving(sent), now)):
                under_way.append((now + rng.choice([0, 0, 0, 1, 8]), response))
        answered += [
            r.item for due, r in under_way if due == now and harness.dispatcher.takes(r, now)
        ]
        if harness.dispatcher.is_finished:
            return answered, [item for item, _ in harness.timeouts], list(lane_of)
    raise AssertionError(f"The run never ends, with {harness.dispatcher.open} requests open.")


# A simulation makes thousands of choices, too many for Hypothesis to steer one by one.
@given(rng=st.randoms(use_true_random=True), loss=any_of(0, 0.1, 0.5), mishaps=any_of(0.02, 0.2))
def test_whatever_befalls_the_robots_each_request_ends_exactly_once(rng, loss, mishaps):
    answered, timed_out, asked = simulate(rng, loss=loss, mishaps=mishaps)
    assert Counter(answered + timed_out) == Counter(asked)


@settings(max_examples=30)
@given(rng=st.randoms(use_true_random=True))
def test_a_few_lost_messages_cost_no_answer(rng):
    answered, timed_out, asked = simulate(rng, loss=0.05, mishaps=0)
    assert (sorted(answered), timed_out) == (sorted(asked), [])


def test_robots_that_answer_roll_calls_and_no_request_do_not_keep_a_batch_for_ever(a, b):
    harness = Harness()
    harness.dispatcher.queue(None, [batch(1)])
    for now in range(500):
        harness.step(now, a, b)
    assert harness.dispatcher.is_finished


def test_nor_does_a_robot_that_keeps_restarting():
    harness = Harness("a")
    harness.dispatcher.queue(None, [batch(1)])
    for start in range(0, 500, 10):
        restarted = Responder(manifest("a"))
        for now in range(start, start + 10):
            harness.step(now, restarted)
    assert harness.dispatcher.is_finished


def test_a_refused_namesake_is_not_blamed_for_a_later_absence(a):
    harness = Harness("a")
    for now, responder in ((0, a), (5, Responder(manifest(weights="x"))), (6, a)):
        harness.step(now, responder)
    assert "No answer came" in harness.roster.why_gone(harness.roster.robots["a"], 30)
