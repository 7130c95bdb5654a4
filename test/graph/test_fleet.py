"""Robots that join a run: on this host, and on three hosts with a bad network between them."""

import os
from collections import Counter

import pytest
from network import Network, can_make_hosts
from quick_runs import Project

NAMESPACE = f"/fleet_{os.getpid()}"


@pytest.fixture
def robots(tmp_path):
    projects = {}

    def robots(names, items, fleet, **settings):
        """Each has its own copy of the same files."""
        for name in names:
            shared = {"namespace": NAMESPACE, "fleet": {"robots": names} | fleet}
            projects[name] = Project(tmp_path / name, items, robot=name, **shared, **settings)
        return projects.values()

    yield robots
    for project in projects.values():
        project.kill()


def join(project, **options):
    return project.start("join", f"--config={project.config}", **options)


def test_each_robot_answers_everything_and_one_with_other_weights_is_refused(robots):
    host, slow, other = robots(["host", "slow", "other"], 6, {"mode": "each"})
    with (other.folder / "arm.py").open("a") as code:
        code.write("# edited\n")
    join(slow, wrapper=["env", "ANSWER_S=0.4"])
    refused, run = join(other), host.run()
    assert run.status() == 0, run.output
    assert refused.status() == 2
    assert "other is refused: it differs in weights of ours." in refused.output

    assert Counter((row["arm"], row["robot"], row["outcome"]) for row in host.rows()) == {
        ("ours_on_host", "host", "answered"): 6,
        ("ours_on_slow", "slow", "answered"): 6,
        ("ours_on_other", "other", "timeout"): 6,
    }
    assert not (other.folder / "calls.txt").exists()
    summary = host.summary()
    assert "other is refused" in summary["warnings"][0]
    assert [list(arm["by_robot"]) for arm in summary["arms"].values()] == [["host"], ["slow"], []]
    assert summary["arms"]["ours_on_slow"]["latency_p50_ms"] >= 400


@pytest.mark.skipif(not can_make_hosts(), reason="needs root, iproute2 and nftables")
def test_a_shared_run_survives_packet_loss_a_partition_and_a_kill(robots):
    names = ["host", "parted", "killed"]
    fleet = {"lost_after_s": 8}
    host, parted, killed = robots(names, 1500, fleet, discovery="subnet")

    def rows_by():
        return Counter(row["robot"] for row in host.rows()) if host.has_rows(1)() else Counter()

    with Network(names, loss_percent=10) as network:

        def on(name):
            return [*network.on(name), "ANSWER_S=0.04"]

        join(parted, wrapper=on("parted"))
        victim, run = join(killed, wrapper=on("killed")), host.run(wrapper=on("host"))
        run.wait_for(lambda: len(rows_by()) == 3)
        network.connect("parted", False)
        victim.wait_for(lambda: True).kill()
        # Until the host has been given what the other two held.
        run.wait_for(lambda: max(Counter(r["item"] for r in asked_of(host)).values()) > 1)
        before = rows_by()["parted"]
        network.connect("parted", True)
        assert run.status() == 0, run.output
        dropped, offered = network.packets()

    print(f"{dropped} of {offered} packets dropped ({dropped / offered:.1%}); rows: {rows_by()}")
    assert 0.06 < dropped / offered < 0.14
    rows = host.rows()
    assert len(rows) == len({row["item"] for row in rows}) == 1500
    assert {row["outcome"] for row in rows} == {"answered"}
    assert rows_by()["parted"] > before
    assert host.summary()["arms"]["ours"]["by_robot"].keys() == {"host", "parted"}


def asked_of(host):
    """Each item once for each robot that was asked it."""
    return {(r["item"], r["robot"]): r for r in host.journalled("requests")}.values()
