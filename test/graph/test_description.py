import os

import pytest

from robot_eval.graph.description import Graph, claim_namespace

RANGE, ONLY = "ROS_AUTOMATIC_DISCOVERY_RANGE", "ROS_LOCALHOST_ONLY"


@pytest.mark.parametrize(
    ("environment", "discovery", "expected"),
    [
        ({}, "auto", {RANGE: "LOCALHOST"}),
        ({"ROS_DISTRO": "jazzy", RANGE: "SUBNET"}, "auto", {RANGE: "LOCALHOST"}),
        ({"ROS_DISTRO": "humble", ONLY: "0"}, "auto", {ONLY: "1"}),
        ({RANGE: "SUBNET"}, "auto", {RANGE: "SUBNET"}),
        ({"ROS_DISTRO": "jazzy", RANGE: "OFF"}, "auto", {RANGE: "OFF"}),
        ({RANGE: "SUBNET"}, "localhost", {RANGE: "LOCALHOST"}),
        ({"ROS_DISTRO": "humble", ONLY: "1"}, "subnet", {RANGE: "SUBNET", ONLY: "0"}),
    ],
)
def test_dds_stays_on_this_host_unless_somebody_chose(
    monkeypatch, environment, discovery, expected
):
    monkeypatch.setattr(os, "environ", environment)
    nodes_see = environment | Graph("", "", discovery).environment()
    assert expected.items() <= nodes_see.items()


def test_a_namespace_is_numbered_only_while_it_is_taken():
    wanted = f"claim_{os.getpid()}"
    first, held = claim_namespace(wanted)
    second, other = claim_namespace(f"/{wanted}")
    held.close()
    third, again = claim_namespace(wanted)
    other.close()
    again.close()
    assert (first, second, third) == (f"/{wanted}", f"/{wanted}_2", f"/{wanted}")
