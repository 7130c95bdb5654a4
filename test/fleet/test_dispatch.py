"""The roster, the dispatcher and the robots' stations, on a made-up clock."""

from collections import Counter, deque
from datetime import datetime
from itertools import product

import pytest
from seeded import seeds

from robot_eval.core.answers import Answer
from robot_eval.core.plans import ArmPlan, FunctionPlan
from robot_eval.core.records import Request, Response
from robot_eval.core.settings import Settings
from robot_eval.fleet.dispatch import Dispatcher
from robot_eval.fleet.roster import Roster
from robot_eval.fleet.schedule import WAVE
from robot_eval.fleet.station import Station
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


def wave(number, size=2, purpose="quality"):
    same = {"run": "r", "arm": "base", "draw": 0, "text": "?", "seed": 0, "purpose": purpose}
    return [Request(item=f"q{number}.{at}", wave=number, **same) for at in range(size)]


def answer(request):
    reply = Answer(outcome="answered")
    return Response(**request.identity(), purpose=request.purpose, answer=reply)


class Bench:
    """The benchmark's side, with lists in place of topics."""

    def __init__(self, robots="ab"):
        self.said, self.sent, self.timeouts, self.done = [], [], [], set()
        self.roster = Roster(manifest(robots=robots), self.said.append)
        self.dispatcher = Dispatcher(
            self.roster,
            send=self.sent.append,
            give_up=lambda request, cause: self.timeouts.append((request.item, cause)),
            is_wanted=lambda request: request.item not in self.done,
        )

    def step(self, now, *heard, looks=0, has_room=True):
        """The requests that go out, once these stations have answered the roll call."""
        for station in heard:
            self.roster.hear(station.presence("r", looks), now)
        self.dispatcher.step(now, lambda: has_room)
        sent, self.sent[:] = self.sent[:], []
        return sent


def addressed(requests):
    return [(request.item, request.boot) for request in requests]


def to(station, requests):
    return [(request.item, station.boot) for request in requests]


@pytest.fixture
def a():
    return Station(manifest("a"))


@pytest.fixture
def b():
    return Station(manifest("b"))


def test_a_robot_that_differs_is_refused_once_and_may_join_when_put_right(a):
    bench, wrong = Bench(), Station(manifest(weights="other"))
    bench.dispatcher.queue("a", [wave(1)])
    assert bench.step(0, wrong, Station(manifest("stranger"))) == []
    assert bench.said == ["a is refused: it differs in weights of base."]
    assert bench.timeouts == [(request.item, bench.said[0]) for request in wave(1)]
    bench.dispatcher.queue("a", [wave(2)])
    assert addressed(bench.step(1, wrong, a)) == to(a, wave(2))
    assert len(bench.said) == 1


def test_a_name_passes_to_a_second_process_only_once_the_first_is_silent(a):
    bench, twin = Bench(), Station(manifest("a"))
    bench.step(0, a, twin)
    bench.step(LOST_S - 0.1, twin)
    assert bench.roster.robots["a"].boot == a.boot
    bench.step(LOST_S, twin, a)
    assert bench.roster.robots["a"].boot == twin.boot


def test_each_robot_of_a_fleet_holds_one_wave_and_only_while_there_is_room(a, b):
    bench = Bench()
    bench.dispatcher.queue(None, map(wave, range(3)))
    assert bench.step(0, a, b, has_room=False) == []
    sent = bench.step(0)
    assert addressed(sent) == to(a, wave(0)) + to(b, wave(1))
    assert all(bench.dispatcher.takes(answer(request), 1) for request in sent[2:])
    assert addressed(bench.step(1)) == to(b, wave(2))


def test_a_lone_robot_gets_one_wave_ahead(a):
    bench = Bench("a")
    bench.dispatcher.queue(None, [wave(number, WAVE) for number in range(3)])
    assert len(bench.step(0, a)) == bench.dispatcher.open == 2 * WAVE


def test_an_answer_counts_once_and_only_from_its_robot_for_its_purpose(a):
    bench = Bench()
    bench.done.add("q1.0")
    bench.dispatcher.queue(None, [wave(1)])
    [request] = bench.step(0, a)
    assert (request.item, request.wave_size) == ("q1.1", 1)
    for change in ({"robot": "b"}, {"robot": "z"}, {"purpose": "latency"}, {"draw": 1}):
        assert not bench.dispatcher.takes(answer(request.model_copy(update=change)), 1)
    assert [bench.dispatcher.takes(answer(request), 1) for _ in range(2)] == [True, False]
    assert bench.dispatcher.is_finished


@pytest.mark.parametrize(("purpose", "left"), [("quality", 0), ("latency", 1)])
def test_a_row_settles_a_draw_but_not_its_timing(a, purpose, left):
    bench = Bench()
    bench.dispatcher.queue("a", [wave(1, 1, purpose)])
    bench.dispatcher.forget(bench.step(0, a)[0].key)
    assert bench.dispatcher.open == left


def test_what_an_idle_robot_never_got_is_sent_again(a):
    bench = Bench()
    bench.dispatcher.queue(None, [wave(1)])
    sent = bench.step(0, a)
    assert bench.step(5, a) == []
    assert bench.step(6, a) == sent
    assert bench.dispatcher.resent == 1


def test_a_lost_robots_wave_goes_to_another(a, b):
    bench = Bench()
    bench.dispatcher.queue(None, [wave(1)])
    bench.step(0, a, b)
    assert bench.step(LOST_S - 1, b) == []
    assert addressed(bench.step(LOST_S, b)) == to(b, wave(1))


@pytest.mark.parametrize(("pace", "timeouts"), [(0, 2), (1, 0)], ids=["hung", "slow"])
def test_a_busy_robot_times_out_only_if_it_does_not_move(a, pace, timeouts):
    bench = Bench("a")
    bench.dispatcher.queue(None, [wave(1)])
    assert all(a.take(request) for request in bench.step(0, a))
    for now in range(1, 3 * TIMEOUT_S):
        assert bench.step(now, a, looks=now * pace) == []
        assert len(bench.timeouts) == (timeouts if now > TIMEOUT_S else 0)


@pytest.mark.parametrize("purpose", ["quality", "latency"])
def test_a_station_works_once_and_repeats_only_untimed_answers(a, purpose):
    [request] = wave(1, 1, purpose)
    assert [a.take(request), a.take(request), a.presence("r", 0).holding] == [True, False, 1]
    a.finish(request, answer(request))
    assert a.presence("r", 0).holding == 0
    assert a.take(request) == (answer(request) if purpose == "quality" else True)


def test_a_station_forgets_interrupted_work_and_its_oldest_answers(a):
    interrupted, oldest, *kept = wave(1, 4 * WAVE + 2)
    a.take(interrupted)
    a.finish(interrupted)
    for request in (oldest, *kept):
        a.finish(request, answer(request))
    assert [a.take(r) for r in (interrupted, oldest, kept[0])] == [True, True, answer(kept[0])]


@seeds(20)
def test_a_draw_set_behaves_as_a_set(rng):
    fleet = {"robots": ["a", "b"], "mode": rng.choice(["share", "each"])}
    settings = Settings(runs=rng.randint(1, 4), fleet=fleet)
    keys = list(product("xyz", settings.placements, range(settings.runs)))
    draws, plain = DrawSet(settings, "xyz"), set()
    for key in rng.choices(keys, k=len(keys)):
        assert draws.add(key) == (key not in plain)
        plain.add(key)
    assert ({key for key in keys if key in draws}, len(draws)) == (plain, len(plain))
    assert all(map(draws.could_hold, keys))
    _, arm, _ = keys[0]
    strays = [("w", arm, 0), ("x", "other", 0), ("x", arm, -1), ("x", arm, settings.runs)]
    assert not any(map(draws.could_hold, strays))


class Process:
    """A robot's process, which answers one request a second."""

    def __init__(self, name, weights="w"):
        self.station, self.is_sound = Station(manifest(name, weights=weights)), weights == "w"
        self.waiting, self.looks = deque(), 0
        self.away_until = self.hung_until = 0

    def answers(self, requests, now):
        for request in requests:
            taken = request.boot == self.station.boot and self.station.take(request)
            if taken is True:
                self.waiting.append(request)
            elif taken:
                yield taken
        if self.waiting and now >= self.hung_until:
            request = self.waiting.popleft()
            self.looks += 1
            self.station.finish(request, answer(request))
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
            processes[processes.index(process)] = Process(process.station.name)
        case kind:
            processes.append(Process(process.station.name, "w" if kind == "twin" else "other"))


def simulate(rng, *, loss, mishaps):
    """How each request ended, of those that were made."""
    names = "abc"[: rng.randint(1, 3)]
    bench, processes = Bench(names), [Process(name) for name in names]
    waves = [wave(number, rng.randint(1, 5)) for number in range(9)]
    lanes = rng.choice([[None], list(names)])
    for at, lane in enumerate(lanes):
        bench.dispatcher.queue(lane, waves[at :: len(lanes)])
    lane_of = {r.item: lanes[r.wave % len(lanes)] for requests in waves for r in requests}
    answered, admitted, under_way = [], set(), []

    def surviving(messages):
        return [message for message in messages if rng.random() >= loss]

    for now in range(2000):
        if rng.random() < mishaps:
            befall(rng, processes, now)
        reachable = [p for p in rng.sample(processes, len(processes)) if now >= p.away_until]
        for process in surviving(reachable) if now else reachable:
            bench.roster.hear(process.station.presence("r", process.looks), now)
            admitted |= (
                {(process.station.name, process.station.boot)} if process.is_sound else set()
            )
        sent = bench.step(now, has_room=rng.random() < 0.8)
        for request in sent:
            assert (request.robot, request.boot) in admitted
            assert request.boot == bench.roster.robots[request.robot].boot
            assert lane_of[request.item] in (None, request.robot)
        for process in reachable:
            for response in surviving(process.answers(surviving(sent), now)):
                under_way.append((now + rng.choice([0, 0, 0, 1, 8]), response))
        answered += [
            r.item for due, r in under_way if due == now and bench.dispatcher.takes(r, now)
        ]
        if bench.dispatcher.is_finished:
            return answered, [item for item, _ in bench.timeouts], list(lane_of)
    raise AssertionError(f"The run never ends, with {bench.dispatcher.open} requests open.")


@seeds(120)
def test_whatever_befalls_the_robots_each_request_ends_exactly_once(rng):
    trouble = {"loss": rng.choice([0, 0.1, 0.5]), "mishaps": rng.choice([0.02, 0.2])}
    answered, timed_out, asked = simulate(rng, **trouble)
    assert Counter(answered + timed_out) == Counter(asked)


@seeds(30)
def test_a_few_lost_messages_cost_no_answer(rng):
    answered, timed_out, asked = simulate(rng, loss=0.05, mishaps=0)
    assert (sorted(answered), timed_out) == (sorted(asked), [])


def test_robots_that_answer_roll_calls_and_no_request_do_not_keep_a_wave_for_ever(a, b):
    bench = Bench()
    bench.dispatcher.queue(None, [wave(1)])
    for now in range(500):
        bench.step(now, a, b)
    assert bench.dispatcher.is_finished


def test_nor_does_a_robot_that_keeps_restarting():
    bench = Bench("a")
    bench.dispatcher.queue(None, [wave(1)])
    for start in range(0, 500, 10):
        restarted = Station(manifest("a"))
        for now in range(start, start + 10):
            bench.step(now, restarted)
    assert bench.dispatcher.is_finished


def test_a_refused_namesake_is_not_blamed_for_a_later_absence(a):
    bench = Bench("a")
    for now, station in ((0, a), (5, Station(manifest(weights="x"))), (6, a)):
        bench.step(now, station)
    assert "No answer came" in bench.roster.why_gone(bench.roster.robots["a"], 30)
