"""Prints how many rows a second the graph carries when the arm answers at once, and its memory.

The peer is two bare rclpy processes that only pass as large a message back and forth.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import psutil
import rclpy
from std_msgs.msg import String

from robot_eval.core import topics
from robot_eval.core.discovery import discovery_environment
from robot_eval.core.processes import PROCESSES
from robot_eval.nodes import wire
from robot_eval.storage.journal import read_journal

ITEMS = 500
IN_FLIGHT = 128
ARM = """
def answer(text, seed):
    # No two replies are the same, so no cache of the scorer's helps.
    return " ".join(f"Drive {seed + n} stops when its motor is too hot." for n in range(22))
"""


def project(folder: Path, rows: int) -> Path:
    (folder / "arm.py").write_text(ARM)
    items = (
        {"question": f"When does robot {n} stop?", "expected": ["motor", "hot"]}
        for n in range(ITEMS)
    )
    (folder / "suite.json").write_text(json.dumps(list(items)))
    config = {
        "own_arms": {"instant": {"function": "arm.py:answer"}},
        "suite": "suite.json",
        "runs": rows // ITEMS,
        "metrics": ["recall"],
        "documents": [],
        "training_data": [],
        "latency_items": 0,
        "out": "out",
    }
    (folder / "config.yaml").write_text(json.dumps(config))
    return folder / "config.yaml"


def run_graph(config: Path) -> dict[str, list[tuple[int, float]]]:
    """Each node's resident memory over time."""
    memory = defaultdict(list)
    command = [sys.executable, "-m", "robot_eval", "run", f"--config={config}"]
    starter = psutil.Popen(command, stdout=subprocess.DEVNULL)
    while starter.poll() is None:
        time.sleep(0.5)
        try:
            for node in starter.children():
                for name in set(node.cmdline()) & set(PROCESSES["evaluation"]):
                    memory[name].append((time.time_ns(), node.memory_info().rss / 1e6))
        except psutil.NoSuchProcess:
            continue
    if starter.returncode:
        sys.exit("The run did not complete.")
    return memory


def bare_round_trips(count: int, size: int) -> float:
    rclpy.init()
    node, back = rclpy.create_node("peer"), []
    there = node.create_publisher(String, f"/peer_{os.getpid()}/there", wire.QOS)
    node.create_subscription(
        String, f"/peer_{os.getpid()}/back", lambda _: back.append(time.perf_counter()), wire.QOS
    )
    executor = rclpy.executors.SingleThreadedExecutor()
    executor.add_node(node)
    with subprocess.Popen([sys.executable, __file__, f"--echo=/peer_{os.getpid()}"]) as echoing:
        for sent in range(count):
            there.publish(String(data="x" * size))
            while sent - len(back) >= IN_FLIGHT:
                executor.spin_once()
        echoing.kill()
    return len(back) / (back[-1] - back[0])


def echo(namespace: str) -> None:
    rclpy.init()
    node = rclpy.create_node("echo")
    back = node.create_publisher(String, f"{namespace}/back", wire.QOS)
    node.create_subscription(String, f"{namespace}/there", back.publish, wire.QOS)
    rclpy.spin(node)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=45_000)
    parser.add_argument("--echo", help=argparse.SUPPRESS)
    args = parser.parse_args()
    os.environ.update(discovery_environment("localhost"))
    if args.echo:
        echo(args.echo)
    with tempfile.TemporaryDirectory() as folder:
        memory = run_graph(project(Path(folder), args.rows))
        stamps, keys, size = [], set(), 0
        for entry in read_journal(Path(folder) / "out/journal.jsonl", topics.RESULTS):
            row = json.loads(entry.data)
            stamps.append(entry.stamp_ns)
            keys.add((row["item"], row["draw"], row["outcome"]))
            size += len(entry.data)
    answered, size = sum(key[2] == "answered" for key in keys), size // len(stamps)
    rate = 1e9 * len(stamps) / (stamps[-1] - stamps[0])
    print(
        f"{len(stamps)} rows of {size} bytes, {answered} distinct and answered: {rate:.0f} a second"
    )
    print(f"bare rclpy: {bare_round_trips(10_000, size):.0f} round trips a second")
    for name, samples in sorted(memory.items()):
        early, late = (
            max(mb for stamp, mb in samples if stamp <= limit)
            for limit in (stamps[len(stamps) // 10], stamps[-1])
        )
        print(f"{name}: {early:.0f} MB after a tenth of the rows, {late:.0f} MB after all")


if __name__ == "__main__":
    main()
