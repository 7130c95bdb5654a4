"""The Nav2 driver's rules, which need no nav2_msgs."""

import pytest
from bridged import SITE, Bridged, Clock

from robot_eval.bridges.nav2 import Nav2Robot, nav2_abilities, robot_namespaces
from robot_eval.commands.site.site import Site
from robot_eval.core.bridge_settings import Nav2Settings
from robot_eval.core.errors import InputError


class Nav2(Bridged):
    def __init__(self):
        self.clock, self.goals, self.cancels = Clock(), [], []
        self.is_served, self.limits = True, []
        self.driver = Nav2Robot("R1", SITE, self, self.clock)
        super().__init__(nav2_abilities(SITE), {"R1": self.driver}, self.clock)

    def is_ready(self):
        return self.is_served

    def limit_speed(self, speed_mps):
        self.limits.append(speed_mps)

    def send_goal(self, goal, pose):
        self.goals.append(goal)

    def cancel_goals(self, answered):
        self.cancels.append(answered)

    def wait(self, seconds):
        for _ in range(seconds):
            self.clock.now += 1
            self.driver.tick()
            self.bridge.tick()

    def shows(self, status):
        self.clock.now += 1
        self.driver.hear_goals({self.goals[-1]: status})
        if status != "active":
            self.driver.hear_result(self.goals[-1], status)
        self.bridge.tick()


def test_a_goal_that_crosses_a_stop_is_cancelled_and_comes_again_after_a_resume():
    nav2 = Nav2()
    job, stop = nav2.send("navigate", destination="gate"), nav2.send("stop")
    nav2.cancels.pop()(True)
    nav2.shows("active")
    assert (nav2.stage(stop), len(nav2.cancels)) == ("accepted", 1)
    nav2.shows("canceled")
    assert (nav2.stage(stop), len(nav2.goals)) == ("done", 1)
    nav2.send("resume")
    nav2.shows("succeeded")
    assert (nav2.stage(job), len(set(nav2.goals))) == ("done", 2)


def test_a_cancelled_goal_does_not_come_again():
    nav2 = Nav2()
    nav2.send("navigate", destination="gate")
    nav2.send("stop")
    nav2.send("cancel")
    nav2.cancels[-1](True)
    nav2.shows("canceled")
    assert (nav2.stage(nav2.send("resume")), len(nav2.goals)) == ("done", 1)


@pytest.mark.parametrize("reports_first", [False, True])
def test_a_server_that_restarts_loses_the_goal(reports_first):
    nav2 = Nav2()
    nav2.driver.hear_servers({b"old"})
    job = nav2.send("navigate", destination="gate")
    nav2.shows("active")
    nav2.driver.hear_servers({b"old", b"new"})
    if reports_first:
        nav2.driver.hear_goals({b"foreign": "succeeded"})
    nav2.driver.hear_servers({b"new"})
    nav2.bridge.tick()
    assert (nav2.stage(job), len(nav2.goals), nav2.robot().state) == ("lost", 1, "idle")


def test_a_dead_server_that_is_noticed_late_takes_no_goal_from_its_successor():
    nav2 = Nav2()
    nav2.driver.hear_servers({b"old", b"new"})
    job = nav2.send("navigate", destination="gate")
    nav2.shows("active")
    nav2.driver.hear_servers({b"new"})
    nav2.wait(1)
    assert (nav2.stage(job), nav2.robot().state) == ("accepted", "working")


def test_a_goal_just_after_a_stop_is_cancelled_until_it_ends():
    nav2 = Nav2()
    stop = nav2.send("stop")
    nav2.cancels.pop()(True)
    nav2.bridge.tick()
    nav2.driver.hear_goals({b"foreign": "active"})
    nav2.wait(2)
    assert (nav2.stage(stop), len(nav2.cancels)) == ("done", 2)
    nav2.driver.hear_goals({b"foreign": "canceled"})
    nav2.wait(2)
    assert len(nav2.cancels) == 2


def test_a_stop_outlasts_an_absence_and_a_restart():
    old, new = Nav2(), Nav2()
    old.send("stop")
    old.cancels.pop()(True)
    old.wait(10)
    old.is_served = False
    old.wait(10)
    new.bridge.restore(old.bridge.memory())
    assert new.robot().state == "stopped"
    old.is_served = True
    old.send("resume")
    old.is_served = False
    assert not old.bridge.memory().robots["R1"].is_stopped


def test_a_stop_is_done_only_when_the_server_shows_no_active_goal():
    nav2 = Nav2()
    nav2.driver.hear_goals({b"foreign": "active"})
    stop = nav2.send("stop")
    nav2.cancels.pop()(False)
    nav2.wait(2)
    assert nav2.stage(stop) == "sent"
    nav2.cancels.pop()(True)
    nav2.wait(1)
    assert nav2.stage(stop) == "accepted"
    assert nav2.report(stop).message == "R1 has not carried it out yet."
    nav2.is_served = False
    nav2.driver.hear_goals({})
    nav2.wait(1)
    assert nav2.stage(stop) == "sent"


def test_a_failed_limit_is_forgotten_and_a_restored_one_is_not():
    old, new = Nav2(), Nav2()
    old.send("set_speed", speed_mps=0.3)
    old.is_served = new.is_served = False
    assert old.stage(old.send("set_speed", speed_mps=1.2)) == "failed"
    new.bridge.restore(old.bridge.memory())
    for nav2 in (old, new):
        nav2.is_served, nav2.limits = True, []
        nav2.send("navigate", destination="gate")
        assert nav2.limits == [0.3]


def test_namespaces_follow_from_the_ids_unless_given():
    def spaces(*ids, **given):
        site = Site(robots=[{"id": id} for id in ids])
        return list(robot_namespaces(site, Nav2Settings(namespaces=given)).values())

    assert spaces("OKS-42") == ["/"]
    assert spaces("OKS-42", "R2", R2="yard/cart") == ["/oks_42", "/yard/cart"]
    with pytest.raises(InputError, match="Set nav2"):
        spaces("7", "8")
