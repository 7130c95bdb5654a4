"""Prints the speed figures of docs/results.md, from a real session on this machine.

All are measured from the publishing of a request to the arrival of its result.
"""

import argparse
import itertools
import os
import random
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from queue import SimpleQueue
from statistics import median

import numpy as np
from std_msgs.msg import String

from robot_eval.assistant.arm import Query
from robot_eval.assistant.host import open_alone
from robot_eval.assistant.plan import plan_arms
from robot_eval.bench.generators import PlainTransformers
from robot_eval.bench.suite import at_natural_lengths
from robot_eval.commands.stops.stop import plain_stop
from robot_eval.core import topics
from robot_eval.core.config import load_settings
from robot_eval.core.discovery import discovery_environment
from robot_eval.core.settings import Settings
from robot_eval.engines.store import Store
from robot_eval.engines.torch_models import fastest_precision, torch_device
from robot_eval.nodes import wire
from robot_eval.nodes.console import ConsoleNode, Heard, connected
from robot_eval.operators.messages import OperatorReply
from robot_eval.suite.loading import load_suite

ORDERS = Path(__file__).parents[1] / "examples/orders/tuning/orders.jsonl"
QUESTIONS_OPEN = 4
QUEUED = 1000


class Caller:
    def __init__(self) -> None:
        self.replied: dict[str | None, float] = {}
        self.commands: SimpleQueue[float] = SimpleQueue()

    def hear(self, heard: Heard) -> None:
        if isinstance(heard, OperatorReply):
            self.replied.setdefault(heard.request_id, time.perf_counter())

    def reply_ms(self, node: ConsoleNode, text: str) -> float:
        started, request = time.perf_counter(), node.send(text)
        while request not in self.replied:
            time.sleep(0.01)
        return 1000 * (self.replied[request] - started)


def stop_times(node: ConsoleNode, caller: Caller, count: int) -> list[float]:
    questions = itertools.cycle(i.question for i in load_suite("dev") if not i.parse)
    rng = random.Random(0)
    times, asked = [], set()
    for _ in range(count):
        # With several questions always open, the model never rests.
        asked -= caller.replied.keys()
        asked |= {node.send(next(questions)) for _ in range(QUESTIONS_OPEN - len(asked))}
        time.sleep(rng.uniform(0.01, 0.05))
        started = time.perf_counter()
        node.send(rng.choice(["stop", "stop oks 42", "e-stop zone B", "halt all except 7"]))
        times.append(1000 * (caller.commands.get(timeout=10) - started))
    return times


def flooded_stop_ms(node: ConsoleNode, caller: Caller, queued: int) -> float:
    """A stop right behind a burst of requests. Returns once the burst has had its replies."""
    burst = [node.send(f"What does error {number} mean?") for number in range(queued)]
    started = time.perf_counter()
    node.send("STOP someone is in the aisle")
    took = 1000 * (caller.commands.get(timeout=60) - started)
    while not caller.replied.keys() >= set(burst):
        time.sleep(0.1)
    return took


def race_commands(node: ConsoleNode, caller: Caller, settings: Settings, count: int) -> None:
    """The peer gets the arm's own prompt, ready made, and writes as many tokens."""
    arm = open_alone(settings, settings.arm)
    site = arm.prompter.site
    texts = [i.question for i in load_suite(str(ORDERS)) if i.parse and i.parse.commands]
    random.Random(0).shuffle(texts)
    # The peer needs a prompt, which a line that code settles does not have.
    asked = (t for t in texts if not plain_stop(t, site) and arm.first_prompts(Query(t)))
    texts = list(itertools.islice(asked, count + 1))
    prompts = at_natural_lengths(arm, [Query(text) for text in texts])
    device = torch_device(settings.engine)
    plan = plan_arms(settings.only(settings.arm), Store(settings.cache))[settings.arm].model
    precision = fastest_precision(device)
    peer = PlainTransformers(plan.model, plan.adapter, settings.engine, device, precision)
    ours, theirs = [], []
    for text, prompt in zip(texts, prompts, strict=True):
        ours.append(caller.reply_ms(node, text))
        started = time.perf_counter()
        peer.one_by_one([prompt])
        theirs.append(1000 * (time.perf_counter() - started))
    # The first of each warms up.
    served, plain = median(ours[1:]), median(theirs[1:])
    print(
        f"median of {count} commands, {settings.arm}: {served:.0f} ms; transformers + peft in "
        f"{precision}: {plain:.0f} ms; ratio {served / plain:.3f}"
    )


def measure(settings: Settings, stops: int, commands: int, floods: int) -> None:
    caller = Caller()
    with connected(settings.namespace, "benchmark", caller.hear) as node:
        caller.reply_ms(node, "Is the assistant ready?")
        if commands:
            race_commands(node, caller, settings, commands)
        node.create_subscription(
            String, topics.COMMANDS, lambda _: caller.commands.put(time.perf_counter()), wire.LIVE
        )
        time.sleep(1)
        if floods:
            times = [flooded_stop_ms(node, caller, QUEUED) for _ in range(floods)]
            print(
                f"{floods} stops, each after {QUEUED} queued requests: "
                f"median {median(times):.1f}, max {max(times):.1f} ms"
            )
        if not stops:
            return
        p50, p99, worst = np.percentile(stop_times(node, caller, stops), [50, 99, 100])
        print(f"{stops} stops during generation: p50 {p50:.1f}, p99 {p99:.1f}, max {worst:.1f} ms")


def main(arguments: Sequence[str]) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stops", type=int, default=1000)
    parser.add_argument("--commands", type=int, default=30)
    parser.add_argument("--floods", type=int, default=10)
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    args = parser.parse_args(arguments)
    os.environ.update(discovery_environment("localhost"))
    with tempfile.TemporaryDirectory() as out:
        # A namespace of its own, where no bridge would act on these orders.
        overrides = [*args.set, f"namespace=/measure_{os.getpid()}", f"out={out}"]
        serve = [sys.executable, "-m", "robot_eval", "serve", *(f"--set={o}" for o in overrides)]
        with subprocess.Popen(serve) as session:
            try:
                measure(load_settings(None, overrides), args.stops, args.commands, args.floods)
            finally:
                session.send_signal(signal.SIGINT)


if __name__ == "__main__":
    main(sys.argv[1:])
