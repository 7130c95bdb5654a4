"""Real graphs whose arm is a function, so that a fault can be aimed at the middle of a run."""

import json
from collections import Counter

from command_line import COMMAND
from started import Started

ARM = """
import os, time
from pathlib import Path

def answer(text):
    with Path(__file__).with_name("calls.txt").open("a") as calls:
        print(text, file=calls)
    number = Path(__file__).with_name("calls.txt").read_bytes().count(10)
    while Path(__file__).with_name(f"hold_{number}").exists():
        time.sleep(0.01)
    time.sleep(float(os.environ.get("ANSWER_S", 0.01)))
    return "It is blue." if int(text.split()[-1][:-1]) % 3 else "It is red."
"""


class Project:
    def __init__(self, folder, items, **settings):
        folder.mkdir(exist_ok=True)
        self.folder, self.items = folder, items
        self.config, self.out = folder / "config.yaml", folder / "out"
        questions = "".join(f"q{n},What is the colour of door {n}?,blue\n" for n in range(items))
        (folder / "questions.csv").write_text(f"id,question,expected\n{questions}")
        (folder / "arm.py").write_text(ARM)
        defaults = {
            "suite": "questions.csv",
            "own_arms": {"ours": {"function": "arm.py:answer"}},
            "metrics": ["recall"],
            "documents": [],
            "training_data": [],
            "phrasebook": None,
            "takes_orders": False,
            "latency_items": 2,
        }
        self.config.write_text(json.dumps(defaults | settings))
        self._started = []

    def start(self, *arguments, wrapper=(), log="out"):
        started = Started([*wrapper, *COMMAND, *map(str, arguments)], self.out, log=log)
        self._started.append(started)
        return started

    def run(self, *options, **more):
        return self.start("run", f"--config={self.config}", f"--out={self.out}", *options, **more)

    def resume(self, *options):
        return self.start("run", f"--resume={self.out}", *options, log=f"{len(self._started)}")

    def kill(self):
        for started in self._started:
            started.kill()

    def hold_at(self, call=None):
        """The arm waits at that call, so that the run cannot outrun a slow test."""
        for old in self.folder.glob("hold_*"):
            old.unlink()
        if call:
            (self.folder / f"hold_{call}").touch()

    def calls(self):
        return Counter((self.folder / "calls.txt").read_text().splitlines())

    def rows(self):
        lines = (self.out / "results.jsonl").read_text().split("\n")[:-1]
        return [json.loads(line) for line in lines]

    def has_rows(self, count):
        results = self.out / "results.jsonl"
        return lambda: results.is_file() and results.read_bytes().count(b"\n") >= count

    def summary(self):
        return json.loads((self.out / "summary.json").read_text())

    def journalled(self, topic):
        lines = (self.out / "journal.jsonl").read_text().split("\n")[:-1]
        return [json.loads(e["data"]) for e in map(json.loads, lines) if e["topic"] == topic]
