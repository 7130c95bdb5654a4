"""Prints the figures of docs/results.md, from a session, Mosquitto and virtual vehicles.

It needs what `.ci/install` installs, with NODE_PATH set as in `.ci/run`.
"""

import argparse
import json
import random
import signal
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace

import numpy as np
from std_msgs.msg import String

from robot_eval.core import topics
from robot_eval.core.dispatch import FINAL_STAGES
from robot_eval.core.fleet_state import FleetState
from robot_eval.nodes import wire
from robot_eval.nodes.console import Heard, connected
from robot_eval.operators.messages import CommandStatus

sys.path.append(str(Path(__file__).parents[1] / "test"))
from mqtt_peers import Listener, Mosquitto, Vehicles, until
from started import Started

NAMESPACE = "/measure_bridge"
RACKS = 40
# Stands in for the model, which neither figure involves.
ARM = """
def read(text):
    words = text.split()
    if words[0] == "resume":
        return "resume(target=all)"
    return f"navigate(target={words[1]}, destination=rack {words[-1]})"
"""


@contextmanager
def session(folder: Path, size: int, time_lapse: float) -> Iterator[SimpleNamespace]:
    robots = [f"AGV-{number}" for number in range(101, 101 + size)]
    places = [
        {"id": f"rack_{n}", "name": f"rack {n}", "pose": {"x": 3 * (n % 8), "y": 3 * (n // 8)}}
        for n in range(1, RACKS + 1)
    ]
    site = {"places": places, "robots": [{"id": robot} for robot in robots]}
    (folder / "site.yaml").write_text(json.dumps(site))
    (folder / "arm.py").write_text(ARM)
    with ExitStack() as stack:
        broker = stack.enter_context(Mosquitto(folder))
        config = {
            "site": "site.yaml",
            "own_arms": {"fixed": {"recipe": "none", "function": "arm.py:read"}},
            "arm": "fixed",
            "confirm": False,
            "namespace": NAMESPACE,
            "bridge": "vda5050",
            "vda5050": {"broker": broker.url, "manufacturer": "oks"},
        }
        (folder / "config.yaml").write_text(json.dumps(config))
        positions = dict.fromkeys(robots, (-3, -3))
        vehicles = stack.enter_context(Vehicles(broker, folder, positions, time_lapse))
        options = f"--config={folder / 'config.yaml'}", f"--out={folder / 'out'}"
        served = Started([sys.executable, "-m", "robot_eval", "serve", *options], folder / "out")
        stack.callback(served.status)
        stack.callback(served.process.send_signal, signal.SIGINT)
        served.wait_for(lambda: "assistant is ready" in served.output)
        live = SimpleNamespace(
            robots=robots, broker=broker, vehicles=vehicles, served=served, statuses={}, state=None
        )

        def hear(heard: Heard) -> None:
            if isinstance(heard, CommandStatus):
                live.statuses[heard.command_id] = heard

        def keep(message: String) -> None:
            live.state = FleetState.model_validate_json(message.data)

        live.console = stack.enter_context(connected(NAMESPACE, "measure", hear))
        live.console.create_subscription(String, topics.FLEET_STATE, keep, wire.LATEST)
        until(lambda: all_are(live, "idle"))
        yield live


def all_are(live: SimpleNamespace, *states: str) -> bool:
    return bool(live.state) and all(robot.state in states for robot in live.state.robots)


def measure_stops(live: SimpleNamespace, count: int) -> None:
    """From publishing the operator's words until the broker has passed on the last startPause."""
    rng, times = random.Random(0), []
    with Listener(live.broker) as listener:
        for _ in range(count):
            time.sleep(rng.uniform(0.1, 0.3))
            listener.heard.clear()
            started = time.monotonic()
            live.console.send("stop all")
            until(lambda: all_are(live, "stopped"))
            paused = {
                message["serialNumber"]: at
                for at, _, message in reversed(listener.heard)
                if message["actions"][0]["actionType"] == "startPause"
            }
            assert len(paused) == len(live.robots)
            times.append(1000 * (max(paused.values()) - started))
            live.console.send("resume all robots")
            until(lambda: all_are(live, "idle"))
    p50, p99 = np.percentile(times, [50, 99])
    print(
        f"{count} stops of {len(live.robots)} vehicles: {p50:.0f} ms at p50, {p99:.0f} ms at p99, "
        f"{max(times):.0f} ms at most"
    )


def measure_kills(live: SimpleNamespace, count: int) -> None:
    """Orders go out before, during and after each kill. No two send one vehicle to one rack."""
    rng = random.Random(0)
    racks = {robot: rng.sample(range(1, RACKS + 1), RACKS) for robot in live.robots}

    def order(robots: list[str]) -> None:
        for robot in robots:
            live.console.send(f"send {robot} to rack {racks[robot].pop()}")
            time.sleep(rng.uniform(0, 0.05))

    for number in range(count):
        until(lambda: all_are(live, "idle"))
        before, *during = rng.sample(live.robots, len(live.robots))
        order([before])
        until(lambda: not all_are(live, "idle"))
        order(during[:-1])
        time.sleep(rng.uniform(0, 0.5))
        if number % 2:
            live.served.wait_for(lambda: True).node("bridge").kill()
            order(during[-1:])
        else:
            live.broker.kill()
            order(during[-1:])
            time.sleep(rng.uniform(0, 7))
            live.broker.start()
        time.sleep(1)
        live.state = None
    until(lambda: all(status.state in FINAL_STAGES for status in live.statuses.values()))
    until(lambda: all_are(live, "idle"))

    started = Counter((o["vehicle"], o["destination"]) for o in live.vehicles.started_orders())
    orders = [f"{robot} to {rack.replace('_', ' ')}." for robot, rack in started]
    endings = Counter(
        (status.state, any(order in status.message for order in orders))
        for status in live.statuses.values()
    )
    twice = sum(times > 1 for times in started.values())
    print(f"{count} kills, {count * len(live.robots)} orders, {twice} started twice")
    for (ending, was_started), times in sorted(endings.items()):
        print(f"  {ending}, and {'started' if was_started else 'never started'}: {times}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stops", type=int, default=200)
    parser.add_argument("--kills", type=int, default=20)
    asked = parser.parse_args()
    for count, size, measure in (asked.stops, 100, measure_stops), (asked.kills, 5, measure_kills):
        if count:
            with tempfile.TemporaryDirectory() as folder, session(Path(folder), size, 2) as live:
                measure(live, count)


if __name__ == "__main__":
    main()
