import uuid

from bridged import SITE, Clock

from robot_eval.core.dispatch import Dispatch, FleetReport
from robot_eval.core.fleet_state import FleetState
from robot_eval.operators.tracker import CommandTracker


class Tracked:
    def __init__(self, has_bridge=True):
        self.clock, self.sent, self.statuses, self.listening = Clock(), [], [], True
        self.tracker = CommandTracker(SITE, self, self.clock, has_bridge=has_bridge)

    def release(self, dispatch):
        self.sent.append(dispatch)
        return self.listening

    def status(self, status):
        self.statuses.append(status)

    def order(self, action, robot="R1", **fields):
        command = {"action": action, "target": {"robots": [robot]}, **fields}
        id = uuid.uuid4().hex
        self.tracker.release(Dispatch(id=id, stamp=0, operator="day", order=id, command=command))
        return id

    def stop(self):
        return self.order("stop", emergency=False)

    def reports(self, command, state, message=""):
        self.tracker.hear(
            FleetReport(command_id=command, operator="day", state=state, message=message)
        )

    def shows(self, state):
        self.tracker.observe(FleetState(robots=[{"id": "R1", "state": state}]))

    def wait(self, seconds):
        for _ in range(seconds):
            self.clock.now += 1
            self.tracker.tick()

    @property
    def life(self):
        return [status.state + "!" * status.alarm for status in self.statuses]


def test_each_step_is_shown_once_and_an_end_is_final():
    tracked = Tracked()
    job = tracked.order("charge")
    for state in ("accepted", "accepted", "failed", "failed", "done"):
        tracked.reports(job, state, "R1 is in error." * (state == "failed"))
    tracked.wait(60)
    assert tracked.life == ["sent", "accepted", "failed"]
    assert tracked.statuses[-1].message == "Failed. Charge: R1. R1 is in error."


def test_motion_that_nobody_reports_on_is_lost_and_never_sent_again():
    tracked = Tracked()
    job = tracked.order("charge")
    tracked.reports(tracked.order("charge", "R2"), "accepted")
    tracked.wait(16)
    assert (tracked.life[3:], len(tracked.sent)) == (["lost", "lost"], 2)
    tracked.reports(job, "done")
    assert tracked.life[-1] == "done"


def test_a_stop_is_sent_again_under_its_id_until_it_is_acknowledged():
    tracked = Tracked()
    tracked.listening = False
    stop = tracked.stop()
    tracked.wait(3)
    tracked.reports(stop, "done")
    tracked.wait(60)
    assert tracked.life == ["sent", "sent!", "done"]
    assert [dispatch.id for dispatch in tracked.sent] == [stop] * 4


def test_a_stop_that_is_never_acknowledged_ends_with_an_alarm():
    tracked = Tracked()
    tracked.stop()
    tracked.wait(60)
    assert tracked.life == ["sent", "sent!", "lost!"]


def test_a_stop_that_is_accepted_and_halts_nothing_raises_an_alarm():
    tracked = Tracked()
    stop = tracked.stop()
    tracked.reports(stop, "accepted")
    tracked.wait(5)
    assert tracked.life == ["sent", "accepted"]
    tracked.wait(3)
    assert tracked.statuses[-1].message.startswith("STOP NOT CARRIED OUT.")
    tracked.reports(stop, "done")
    assert tracked.life == ["sent", "accepted", "accepted!", "done"]


def test_a_stop_is_not_sent_again_after_its_robots_were_resumed():
    tracked = Tracked()
    tracked.stop()
    tracked.order("resume", "R2")
    tracked.wait(1)
    tracked.order("resume")
    tracked.wait(5)
    assert [one.command["action"] for one in tracked.sent] == ["stop", "resume"] * 2


def test_under_a_bridge_that_reports_only_state_being_stopped_acknowledges():
    tracked = Tracked(has_bridge=False)
    tracked.shows("working")
    tracked.stop()
    tracked.shows("working")
    tracked.wait(3)
    tracked.shows("stopped")
    assert tracked.life == ["sent", "sent!", "done"]


def test_a_bridge_that_reports_nothing_gets_each_command_once():
    tracked = Tracked(has_bridge=False)
    tracked.stop()
    tracked.order("charge")
    tracked.wait(60)
    assert (tracked.life, len(tracked.sent)) == (["sent", "sent"], 2)


def test_an_order_to_a_zone_is_the_latest_of_the_robots_that_were_in_it():
    tracked = Tracked()
    tracked.order("charge")
    zone = SITE.zones[0].id
    tracked.tracker.observe(FleetState(robots=[{"id": "R1", "zone": zone}]))
    tracked.order("resume", target={"zone": zone})
    [line] = tracked.tracker.latest_order("night", frozenset(["R1"]))
    assert line.startswith("Sent. Resume")
