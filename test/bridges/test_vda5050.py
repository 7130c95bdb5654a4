"""The VDA 5050 bridge on a real Mosquitto, with vehicles from vda-5050-lib."""

import json
import os
import signal
import subprocess
from contextlib import ExitStack, contextmanager
from datetime import datetime, timedelta, timezone

import pytest
from bridged import SITE, Bridged, Clock
from mqtt_peers import LOAD, MOSQUITTO, Listener, Mosquitto, Vehicles, has_vehicles, until

from robot_eval.bridges.bridge import Memory
from robot_eval.bridges.vda5050.broker import Received
from robot_eval.bridges.vda5050.fleet import Vda5050Fleet, vda5050_abilities
from robot_eval.core.bridge_settings import Vda5050Settings
from robot_eval.core.errors import InputError
from robot_eval.core.validation import validated

needs_broker = pytest.mark.skipif(not MOSQUITTO, reason="mosquitto is not installed")
needs_vehicles = pytest.mark.skipif(not has_vehicles(), reason="vda-5050-lib is not on NODE_PATH")
ACTIONS = {name: {"type": name, "parameters": LOAD} for name in ("pick", "drop")}
BUSY = {"orderId": "other", "nodeStates": [{"nodeId": "gate"}]}


class Master(Bridged):
    def __init__(self, clock=None, **settings):
        settings = Vda5050Settings(manufacturer="oks", **settings)
        clocks = [clock] if clock else []
        self.fleet = Vda5050Fleet(SITE, settings, *clocks)
        super().__init__(vda5050_abilities(SITE, settings), self.fleet.drivers, *clocks)

    def tick(self):
        self.fleet.tick()
        self.bridge.tick()

    def until(self, condition):
        return until(condition, self.tick)

    def end_of(self, command):
        self.until(lambda: self.stage(command) not in ("sent", "accepted"))
        return self.stage(command), self.report(command).message

    def does(self, action, **fields):
        assert self.end_of(self.send(action, **fields))[0] == "done"


@contextmanager
def connected(url, **settings):
    master = Master(broker=url, **settings)
    master.fleet.broker.open()
    try:
        yield master
    finally:
        master.fleet.broker.close()


@pytest.fixture
def peers(tmp_path):
    with ExitStack() as stack:
        broker = stack.enter_context(Mosquitto(tmp_path))
        vehicles = Vehicles(broker, tmp_path, {"R1": (1, 1), "R2": (30, 0)}, time_lapse=20)
        stack.enter_context(vehicles)
        master = stack.enter_context(connected(broker.url, actions=ACTIONS))
        master.until(lambda: master.robot().state == master.robot("R2").state == "idle")
        yield broker, vehicles, master


@needs_broker
@needs_vehicles
def test_a_vehicle_carries_out_each_action(peers):
    broker, vehicles, master = peers
    with Listener(broker) as listener:
        master.does("deliver", source="shelf", destination="plug")
        master.does("charge")
        assert (master.robot().state, master.robot().place) == ("charging", "plug")
        master.does("set_speed", speed_mps=0.3)
        first = master.send("navigate", destination="gate")
        master.until(lambda: master.stage(first) == "accepted")
        master.does("stop", emergency=True)
        master.does("stop")
        # These vehicles drop a pause when their order is cancelled.
        second = master.send("navigate", destination="shelf")
        master.until(lambda: not master.bridge.memory().robots["R1"].must_cancel)
        assert (master.robot().state, len(vehicles.started_orders())) == ("stopped", 3)
        master.does("resume")
        assert (master.end_of(second)[0], master.robot().place) == ("done", "shelf")
        third = master.send("navigate", destination="gate")
        master.until(lambda: master.stage(third) == "accepted")
        master.does("cancel")
        master.does("cancel")
        assert (master.stage(third), master.robot().state) == ("failed", "idle")

    for topic in ("order", "instantActions"):
        sent = [message for _, path, message in listener.heard if path.endswith(f"R1/{topic}")]
        ids = [message["headerId"] for message in sent]
        assert ids == list(range(ids[0], ids[0] + len(ids)))
    orders = {m["orderId"]: m for _, path, m in listener.heard if path.endswith("order")}
    delivery, *_, last = orders.values()
    assert len(orders) == len(vehicles.started_orders()) == 5
    assert delivery["nodes"][0]["nodePosition"] == {"x": 1, "y": 1, "mapId": "floor"}
    assert [edge["maxSpeed"] for edge in (delivery["edges"][0], last["edges"][0])] == [1.5, 0.3]


@needs_broker
@needs_vehicles
def test_restarts_lose_no_stop_and_repeat_no_order(peers):
    broker, vehicles, master = peers
    master.does("set_speed", speed_mps=0.5)
    job = master.send("navigate", destination="gate")
    master.until(lambda: master.stage(job) == "accepted")
    broker.kill()
    master.until(lambda: master.robot().state == "offline")
    assert master.end_of(master.send("charge", "R2"))[0] == "failed"
    stop = master.send("stop", "R2")
    memory = Memory.model_validate_json(master.bridge.memory().model_dump_json())
    master.fleet.broker.close()
    broker.start()

    with connected(broker.url) as again:
        again.bridge.restore(memory)
        again.tick()
        assert [again.end_of(command)[0] for command in (stop, job)] == ["done", "done"]
        assert (again.robot().place, again.robot("R2").state) == ("gate", "stopped")
        rejected = again.end_of(again.send("deliver", source="gate", destination="shelf"))
        assert (rejected[0], "invalid actionParameter" in rejected[1]) == ("failed", True)
        assert [order["vehicle"] for order in vehicles.started_orders()] == ["R1"]
        vehicles.process.send_signal(signal.SIGKILL)
        again.until(lambda: again.robot().detail == "connection broken")


@needs_broker
def test_tls_and_the_login_come_from_the_environment(tmp_path):
    key, certificate, logins = (tmp_path / name for name in ("key.pem", "cert.pem", "logins"))
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    names = "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate
    subprocess.run([*request.split(), *names], check=True, capture_output=True)
    subprocess.run(["mosquitto_passwd", "-b", "-c", logins, "fleet", "made-up"], check=True)
    options = f"certfile {certificate}\nkeyfile {key}\npassword_file {logins}"

    def fault(**variables):
        os.environ.update({f"ROBOT_EVAL_MQTT_{name}": value for name, value in variables.items()})
        with connected(broker.url.replace("mqtt:", "mqtts:")) as master:
            at_first = master.fleet.fault
            master.until(lambda: master.fleet.fault != at_first)
            return master.fleet.fault

    with Mosquitto(tmp_path, options) as broker:
        assert "not trusted" in fault(USERNAME="fleet", PASSWORD="wrong")
        assert "Not authorized" in fault(CA_FILE=str(certificate))
        assert fault(PASSWORD="made-up") is None
        with pytest.raises(InputError, match="ROBOT_EVAL_MQTT_CA_FILE"):
            fault(CA_FILE=str(tmp_path / "absent"))


class Scripted(Master):
    """The test plays the vehicle R1, and no broker is opened."""

    def __init__(self):
        self.clock, self.sent = Clock(), []
        super().__init__(self.clock)
        self.fleet.broker.publish = lambda _, text: self.sent.append(json.loads(text)) or True
        self.reports_state()

    def reports_state(self, *, name="R1", age_s=0, is_retained=False, **changes):
        state = {
            "timestamp": (datetime.now(timezone.utc) - timedelta(seconds=age_s)).isoformat(),
            "version": "2.1.0",
            "manufacturer": "oks",
            "serialNumber": name,
            "orderId": "",
            "lastNodeId": "plug",
            "nodeStates": [],
            "actionStates": [],
            "errors": [],
            "driving": False,
            "paused": False,
            "agvPosition": {"x": 0, "y": 0, "theta": 0, "mapId": "m", "positionInitialized": True},
            "batteryState": {"batteryCharge": 64, "charging": False},
            "operatingMode": "AUTOMATIC",
            "safetyState": {"eStop": "NONE", "fieldViolation": False},
        }
        payload = json.dumps(state | changes).encode()
        ignored = self.fleet.hear(Received(f"uagv/v2/oks/{name}/state", payload, is_retained))
        self.bridge.tick()
        return ignored

    def answer(self, action_type, status="FINISHED"):
        actions = (action for message in self.sent for action in message.get("actions", ()))
        *_, last = (action for action in actions if action["actionType"] == action_type)
        return {"actionId": last["actionId"], "actionStatus": status}

    def kinds(self):
        return [m.get("orderId") or m["actions"][0]["actionType"] for m in self.sent]

    def wait(self, seconds):
        self.sent.clear()
        for _ in range(seconds):
            self.clock.now += 1
            self.bridge.tick()
        return self.kinds()


def test_an_unacknowledged_order_is_repeated_briefly_and_then_cancelled():
    master = Scripted()
    job = master.send("navigate", destination="gate")
    order = master.sent[0]["orderId"]
    assert master.wait(8) == [order] * 5 + ["cancelOrder"] * 3
    assert master.stage(job) == "lost"


def test_a_stop_is_repeated_until_the_vehicle_stands_paused():
    master = Scripted()
    master.reports_state(paused=True)
    stop = master.send("stop")
    assert (master.wait(3), master.stage(stop)) == (["startPause"] * 3, "sent")
    master.reports_state(paused=True, driving=True)
    assert master.stage(stop) == "accepted"
    master.reports_state(paused=True)
    assert (master.stage(stop), master.wait(3)) == ("done", [])


def test_an_order_that_waits_is_dropped_when_the_vehicle_is_released_by_hand():
    master = Scripted()
    master.reports_state(safetyState={"eStop": "MANUAL"})
    job = master.send("navigate", destination="gate")
    master.reports_state()
    assert (master.sent, master.report(job).message) == ([], "R1 was resumed elsewhere.")


@pytest.mark.parametrize("action", ["charge", "resume"])
def test_motion_does_not_wait_long_behind_a_cancel(action):
    master = Scripted()
    master.reports_state(**BUSY)
    master.send("cancel")
    motion = master.send(action)
    master.reports_state(actionStates=[master.answer("cancelOrder", "RUNNING")], **BUSY)
    assert (master.wait(30), master.stage(motion)) == ([], "sent")
    master.wait(1)
    master.reports_state()
    assert (master.sent, master.wait(2), master.stage(motion)) == ([], [], "failed")


def test_no_resume_is_sent_under_an_emergency_stop():
    master = Scripted()
    master.reports_state(paused=True, safetyState={"eStop": "MANUAL"})
    resume = master.send("resume")
    assert (master.stage(resume), master.sent, master.wait(3)) == ("failed", [], [])


def test_a_resume_that_fails_once_sent_is_followed_by_a_stop():
    master = Scripted()
    master.reports_state(paused=True)
    resume = master.send("resume")
    master.reports_state(actionStates=[master.answer("stopPause")], safetyState={"eStop": "MANUAL"})
    assert (master.stage(resume), master.kinds()) == ("failed", ["stopPause", "startPause"])


@pytest.mark.parametrize("actions", [("stop", "cancel"), ("cancel", "stop")])
@pytest.mark.parametrize(("on", "off"), [(True, False), (None, None)])
@pytest.mark.parametrize("restarts", [False, True])
def test_a_cancel_never_takes_a_stop_with_it(actions, on, off, restarts):
    master = Scripted()
    master.reports_state(paused=off, **BUSY)
    commands = [master.send(action) for action in actions]
    if restarts:
        memory, master = master.bridge.memory(), Scripted()
        master.bridge.restore(memory)
    answers = [master.answer("startPause"), master.answer("cancelOrder", "RUNNING")]
    master.reports_state(paused=on, actionStates=answers, **BUSY)
    master.reports_state(paused=off, actionStates=[master.answer("cancelOrder")])
    assert master.kinds()[2:] == ["startPause"]
    assert master.bridge.memory().robots["R1"].is_stopped
    master.reports_state(paused=on, actionStates=[master.answer("startPause")])
    assert (list(map(master.stage, commands)), master.robot().state) == (["done"] * 2, "stopped")


def test_a_vehicle_that_was_resumed_by_hand_is_not_paused_after_a_cancel():
    master = Scripted()
    master.send("stop")
    master.reports_state(paused=True, actionStates=[master.answer("startPause")], **BUSY)
    master.reports_state(**BUSY)
    cancel = master.send("cancel")
    master.reports_state(actionStates=[master.answer("cancelOrder")])
    assert (master.stage(cancel), master.kinds()) == ("done", ["startPause", "cancelOrder"])


@pytest.mark.parametrize("is_taken", [True, False])
def test_what_remains_of_a_failed_job_is_cancelled_and_no_other_job(is_taken):
    master = Scripted()
    job = master.send("deliver", source="plug", destination="gate")
    (order,) = master.kinds()
    failed = [{"actionId": f"{order}-pick", "actionStatus": "FAILED"}]
    error = {"errorType": "orderError", "errorLevel": "WARNING"}
    rejection = {"errors": [error | {"errorReferences": [{"referenceValue": order}]}]}
    ending = {"orderId": order, "actionStates": failed} if is_taken else rejection
    master.reports_state(**BUSY | ending)
    assert (master.stage(job), master.kinds()[1:]) == ("failed", ["cancelOrder"] * is_taken)


def test_a_vehicle_is_still_heard_after_its_clock_steps_back():
    master = Scripted()
    master.wait(2)
    assert (master.reports_state(age_s=30, **BUSY), master.robot().state) == (None, "working")


def test_a_zones_stop_takes_a_vehicle_whose_position_is_old():
    master = Scripted()
    master.reports_state(driving=True)
    master.wait(5)
    master.send("stop", {"zone": "east", "except": ["R2"]})
    assert [message["serialNumber"] for message in master.sent] == ["R1"]


def test_a_guided_vehicle_starts_at_its_last_node_and_a_lost_one_gets_no_order():
    master = Scripted()
    master.reports_state(agvPosition={"x": 0, "y": 0, "mapId": "m", "positionInitialized": False})
    assert "does not know where" in master.report(master.send("charge")).message
    master.reports_state(agvPosition=None)
    master.send("navigate", destination="gate")
    (order,) = master.sent
    assert [(n["nodeId"], n["sequenceId"]) for n in order["nodes"]] == [("plug", 0), ("gate", 2)]


@pytest.mark.parametrize(
    ("changes", "state"),
    [
        ({"nodeStates": [{"nodeId": "gate"}]}, "working"),
        ({"batteryState": {"batteryCharge": 64, "charging": True}}, "charging"),
        ({"errors": [{"errorType": "laser", "errorLevel": "FATAL"}]}, "error"),
        ({"errors": [{"errorType": "dust", "errorLevel": "WARNING"}]}, "idle"),
        ({"operatingMode": "MANUAL"}, "error"),
    ],
)
def test_a_vehicles_state_becomes_ours(changes, state):
    master = Scripted()
    master.reports_state(**changes)
    robot = master.robot()
    assert (robot.state, robot.battery, robot.place, robot.zone) == (state, 0.64, "plug", "west")
    master.wait(41)
    assert master.robot().state == "offline"


@pytest.mark.parametrize(
    ("changes", "kind"),
    [
        ({"name": "R9"}, "foreign"),
        ({"serialNumber": "R2"}, "foreign"),
        ({"version": "1.1.0"}, "malformed"),
        ({"batteryState": {"batteryCharge": float("nan")}}, "malformed"),
        ({"errors": 5}, "malformed"),
        ({"age_s": 10}, "stale"),
        ({"age_s": -3600}, "stale"),
        ({"is_retained": True}, "stale"),
    ],
)
def test_bad_state_changes_nothing(changes, kind):
    master = Scripted()
    assert (master.reports_state(paused=True, **changes), master.robot().state) == (kind, "idle")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({}, "manufacturer"),
        ({"manufacturer": "a/b"}, "manufacturer"),
        ({"broker": "mqtt://me:made-up@localhost"}, "ROBOT_EVAL_MQTT_PASSWORD"),
        ({"manufacturer": "oks", "vehicles": {"R9": {}}}, "no robot 'R9'"),
        ({"manufacturer": "oks", "vehicles": {"R1": {"serial_number": "R2"}}}, "two robots"),
    ],
)
def test_bad_settings_are_refused(settings, message):
    with pytest.raises(InputError, match=message) as refusal:
        Vda5050Fleet(SITE, validated(Vda5050Settings, settings, "vda5050"))
    assert "made-up" not in str(refusal.value)
