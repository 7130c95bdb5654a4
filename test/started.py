"""A graph that a test has started, and what it leaves behind."""

import signal
import subprocess
import time
from collections import defaultdict
from contextlib import suppress

import psutil
from command_line import ROOT
from rosbags.highlevel import AnyReader


class Started:
    def __init__(self, command, out, log="out"):
        self.out = out
        self._log = out.with_name(f"{log}.log")
        with self._log.open("w") as log:
            self.process = psutil.Popen(
                command,
                cwd=ROOT,
                stdout=log,
                stderr=subprocess.STDOUT,
                start_new_session=True,
                # A shell's background jobs inherit an ignored SIGINT.
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )
        self.nodes = []

    @property
    def output(self):
        return self._log.read_text()

    def await_rows(self):
        results = self.out / "results.jsonl"
        return self.wait_for(lambda: results.is_file() and results.stat().st_size)

    def wait_for(self, condition):
        deadline = time.monotonic() + 300
        while not condition():
            assert self.process.poll() is None, self.output
            assert time.monotonic() < deadline, self.output
            time.sleep(0.05)
        self.nodes = self.process.children(recursive=True)
        return self

    def node(self, name):
        return next(node for node in self.nodes if name in node.cmdline())

    def status(self):
        return self.process.wait(300)

    def strays(self):
        _, alive = psutil.wait_procs(self.nodes, timeout=20)
        return [node for node in alive if node.status() != psutil.STATUS_ZOMBIE]

    def kill(self):
        for process in (self.process, *self.nodes):
            with suppress(psutil.NoSuchProcess):
                process.kill()


def bag_of(out):
    messages = defaultdict(list)
    with AnyReader([out / "bag"]) as bag:
        for connection, _, data in bag.messages():
            messages[connection.topic].append(bag.deserialize(data, connection.msgtype))
    return messages
