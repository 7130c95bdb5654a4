"""A real Mosquitto, a listener on it, and virtual vehicles, all on loopback."""

import getpass
import json
import shutil
import socket
import subprocess
import time
from pathlib import Path

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

MOSQUITTO = shutil.which("mosquitto") or shutil.which("mosquitto", path="/usr/sbin")
VEHICLES = Path(__file__).with_name("vehicles.js")
# What the virtual vehicles insist on for a pick or a drop.
LOAD = {"stationType": "floor", "loadType": "EPAL"}


def has_vehicles():
    found = ["node", "-e", "require.resolve('vda-5050-lib')"]
    return bool(shutil.which("node")) and not subprocess.run(found, capture_output=True).returncode


def until(condition, step=lambda: None, within_s=60):
    deadline = time.monotonic() + within_s
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never came to that."
        step()
        time.sleep(0.01)
    return result


class Mosquitto:
    def __init__(self, folder, options="allow_anonymous true"):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.url = f"mqtt://127.0.0.1:{self.port}"
        self._config = folder / "mosquitto.conf"
        self._config.write_text(
            f"user {getpass.getuser()}\nset_tcp_nodelay true\n"
            f"listener {self.port} 127.0.0.1\n{options}\n"
        )

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        self.process = subprocess.Popen([MOSQUITTO, "-c", self._config], stderr=subprocess.DEVNULL)
        until(self._is_listening)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def _is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class Listener:
    """Keeps the time, topic and content of all that is sent to vehicles."""

    def __init__(self, broker):
        self.heard, self._subscribed = [], []
        self.client = Client(CallbackAPIVersion.VERSION2)
        topics = [(f"uagv/v2/+/+/{name}", 0) for name in ("order", "instantActions")]
        self.client.on_connect = lambda client, *_: client.subscribe(topics)
        self.client.on_subscribe = lambda *_: self._subscribed.append(True)
        self.client.on_message = lambda _, __, message: self.heard.append(
            (time.monotonic(), message.topic, json.loads(message.payload))
        )
        self.client.connect("127.0.0.1", broker.port)

    def __enter__(self):
        self.client.loop_start()
        until(lambda: self._subscribed)
        return self

    def __exit__(self, *_):
        self.client.disconnect()
        self.client.loop_stop()


class Vehicles:
    def __init__(self, broker, folder, positions, time_lapse):
        fleet = [{"serialNumber": name, "x": x, "y": y} for name, (x, y) in positions.items()]
        self._log = folder / "vehicles.jsonl"
        with self._log.open("w") as log:
            command = ["node", VEHICLES, broker.url, json.dumps(fleet), str(time_lapse)]
            self.process = subprocess.Popen(command, stdout=log)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def started_orders(self):
        return [json.loads(line) for line in self._log.read_text().splitlines()]
