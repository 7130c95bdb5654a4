"""The bridge's own rules, on the simulated fleet."""

import pytest
from bridged import SITE, Bridged, Clock

from robot_eval.bridges.bridge import Memory
from robot_eval.bridges.floor import Floor
from robot_eval.bridges.simulated import SimulatedFleet, SimulatedRobot, simulated_abilities
from robot_eval.commands.site.site import Site
from robot_eval.core.fleet_state import RobotState


class Simulation(Bridged):
    def __init__(self, site=SITE, **starts):
        self.clock, abilities = Clock(), simulated_abilities(site)
        self.fleet = SimulatedFleet(abilities.site, self.clock)
        for name, start in starts.items():
            self.fleet.drivers[name] = SimulatedRobot(RobotState(id=name, **start), abilities.site)
        super().__init__(abilities, self.fleet.drivers, self.clock, self.clock)

    def wait(self, seconds):
        for _ in range(seconds):
            self.clock.now += 1
            self.fleet.tick()
            self.bridge.tick()


def test_a_robot_drives_drains_and_charges():
    fleet = Simulation()
    before = fleet.robot("R2").battery
    charge = fleet.send("charge", "R2")
    fleet.wait(5)
    assert (fleet.stage(charge), fleet.robot("R2").state) == ("accepted", "working")
    assert fleet.robot("R2").battery < before
    fleet.wait(30)
    robot = fleet.robot("R2")
    assert (fleet.stage(charge), robot.state, robot.place) == ("done", "charging", "plug")
    assert (robot.zone, robot.battery > before) == ("west", True)


def test_one_orders_steps_run_in_turn_and_a_newer_order_replaces_them():
    fleet = Simulation()
    steps = [fleet.send("navigate", order="a", destination=p) for p in ("shelf", "gate", "plug")]
    fleet.wait(8)
    assert list(map(fleet.stage, steps)) == ["done", "accepted", "accepted"]
    newer = fleet.send("navigate", destination="shelf")
    fleet.wait(60)
    assert list(map(fleet.stage, [*steps, newer])) == ["done", "failed", "failed", "done"]
    assert fleet.report(steps[1]).message == "R1 was given a newer order."
    assert fleet.robot().place == "shelf"


def test_a_higher_speed_waits_its_turn_and_a_lower_one_holds_at_once():
    fleet = Simulation()
    robot = fleet.fleet.drivers["R1"]
    fleet.send("navigate", order="a", destination="shelf")
    limits = [fleet.send("set_speed", order="a", speed_mps=speed) for speed in (0.3, 1.2, 0.2)]
    fleet.wait(15)
    assert (robot.speed_mps, list(map(fleet.stage, limits))) == (0.3, ["done", *["accepted"] * 2])
    fleet.wait(15)
    assert (robot.speed_mps, list(map(fleet.stage, limits))) == (0.2, ["done"] * 3)


def test_a_stopped_robot_moves_only_after_a_resume():
    fleet = Simulation()
    fleet.send("stop")
    job = fleet.send("navigate", destination="gate")
    fleet.wait(100)
    assert (fleet.robot().place, fleet.report(job).message) == ("plug", "R1 waits for a resume.")
    fleet.send("resume")
    fleet.wait(30)
    assert (fleet.robot().place, fleet.stage(job)) == ("gate", "done")


def test_a_zone_is_where_robots_are_now():
    fleet = Simulation()
    fleet.send("navigate", destination="east")
    fleet.wait(30)
    stop = fleet.send("stop", {"zone": "east", "except": ["R2"]})
    assert fleet.report(stop).message == "Done by R1."
    assert [robot.state for robot in fleet.bridge.state().robots] == ["stopped", "idle"]


def test_any_robot_is_the_nearest_free_one():
    fleet = Simulation()
    scans = [fleet.send("scan", {"any": True}, destination="gate") for _ in range(3)]
    messages = [fleet.report(scan).message for scan in scans]
    assert messages == ["Accepted by R2.", "Accepted by R1.", "No robot is free."]


def test_a_failure_names_the_robot_and_its_cause():
    fleet = Simulation(R2={"state": "error", "detail": "bumper\nDone."})
    job = fleet.send("navigate", {"all": True}, destination="shelf")
    fleet.wait(10)
    assert fleet.stage(job) == "failed"
    assert fleet.report(job).message == "R2 is in error (bumper Done.). Done by R1."


def test_an_empty_battery_fails_the_job():
    fleet = Simulation(R1={"battery": 0.005, "place": "plug"})
    job = fleet.send("navigate", destination="gate")
    fleet.wait(30)
    assert (fleet.report(job).message, fleet.robot().state) == ("R1 ran out of charge.", "error")


def test_old_motion_is_refused_and_an_old_stop_is_not():
    fleet = Simulation()
    fleet.wait(100)
    stages = [fleet.stage(fleet.send(action, age_s=6)) for action in ("charge", "stop", "resume")]
    assert (stages, fleet.robot().state) == (["failed", "done", "failed"], "stopped")


def test_a_repeated_id_is_not_carried_out_again():
    fleet = Simulation()
    fleet.send("stop")
    stop = fleet.last
    fleet.send("resume")
    fleet.bridge.carry_out(stop)
    assert fleet.robot().state == "idle"


def test_a_stop_for_an_offline_robot_is_never_called_done():
    fleet = Simulation(R2={"state": "offline", "place": "gate"})
    stop = fleet.send("stop", {"zone": "west"})
    fleet.wait(2)
    assert (fleet.stage(stop), fleet.report(stop).message) == ("sent", "R2 has not acknowledged.")
    fleet.wait(30)
    assert fleet.stage(stop) == "lost"


def test_a_restart_keeps_stops_and_limits_and_sends_no_motion():
    old = Simulation()
    old.send("set_speed", speed_mps=0.2)
    old.send("stop", "R2")
    jobs = [old.send("navigate", robot, destination="shelf") for robot in ("R1", "R2")]
    new = Simulation()
    new.bridge.restore(Memory.model_validate_json(old.bridge.memory().model_dump_json()))
    new.wait(10)
    assert [new.stage(job) for job in jobs] == ["lost", "lost"]
    assert (new.robot().place, new.robot("R2").state) == ("plug", "stopped")
    assert new.fleet.drivers["R1"].speed_mps == 0.2


@pytest.mark.parametrize(
    "fields",
    [
        {"action": "dance"},
        {"action": ["stop"]},
        {"action": "navigate"},
        {"action": "navigate", "destination": "R2"},
        {"action": "navigate", "destination": {}},
        {"action": "charge", "target": {"robots": ["R9"]}},
        {"action": "charge", "target": {"robots": ["R1"], "zone": "west"}},
        {"action": "charge", "target": {}},
        {"action": "charge", "target": None},
        {"action": "set_speed", "speed_mps": "1"},
        {"action": "set_speed", "speed_mps": 9},
        {"action": "set_speed", "speed_mps": 0},
    ],
)
def test_a_command_that_does_not_fit_fails_and_moves_nothing(fields):
    fleet = Simulation()
    before = fleet.bridge.state().robots
    command = fleet.send(**fields)
    fleet.wait(5)
    assert (fleet.stage(command), fleet.bridge.state().robots) == ("failed", before)


def test_a_site_without_poses_or_a_charger_is_laid_out():
    site = Site(zones=[{"id": "hall"}], places=[{"id": "desk"}], robots=[{"id": "R1"}])
    fleet = Simulation(site)
    jobs = [fleet.send("navigate", order="a", destination="hall"), fleet.send("charge", order="a")]
    fleet.wait(30)
    assert [fleet.stage(job) for job in jobs] == ["done", "done"]


@pytest.mark.parametrize(("x", "stops"), [(2, False), (12, True), (29, True)])
def test_without_areas_a_stop_also_takes_robots_near_the_border(x, stops):
    floor = Floor(SITE)
    assert floor.may_be_in(RobotState(id="R1", **floor.locate(x, 0)), "east") is stops


def test_an_area_decides_the_zone():
    area = [[4, -1], [40, -1], [40, 9], [4, 9]]
    floor = Floor(Site(zones=[{"id": "west"}, {"id": "east", "area": area}], places=SITE.places))
    assert [floor.locate(x, 0)["zone"] for x in (3, 5, 50)] == ["west", "east", None]
