import pytest

from robot_eval.commands.interpretation import interpret
from robot_eval.commands.site import Site
from robot_eval.commands.stops import plain_stop


@pytest.mark.parametrize(
    ("text", "notation"),
    [
        ("STOP STOP STOP!", "stop()"),
        ("all stop", "stop()"),
        ("hit the e-stop on 7", "stop(target=7, emergency=true)"),
        ("no, wait, stop the robots!", "stop()"),
        ("stop zone a and zone b", "stop(target=zone a + zone b)"),
        ("emergency stop, right now", "stop(emergency=true)"),
        ("please halt robot fifty one", "stop(target=51)"),
        ("oks 3, 7 and OKS-11: freeze", "stop(target=3 + 7 + 11)"),
        ("e-stop zone c now!!", "stop(target=zone c, emergency=true)"),
        ("Emergency stop all robots in zone B", "stop(target=zone b, emergency=true)"),
        ("stop the whole fleet except OKS-07", "stop(target=all, except=7)"),
    ],
)
def test_a_plain_stop_is_read_as_the_model_would(site: Site, text: str, notation: str) -> None:
    assert plain_stop(text, site) == interpret(text, notation, site).raw


@pytest.mark.parametrize(
    "text",
    [
        "",
        "don't stop",
        "stop 42?",
        "stop OKS-99",
        "stop zone E",
        "stop it",
        "stop the robot",
        "stop 42 at rack 1",
        "stop 42 in 5 minutes",
        "stop 42 and charge 7",
        "stop 3 but 7",
        "stop 11-15",
        "42 stopped",
        "no emergency stop",
        "no stop",
        "stop sending 42 to packing",
    ],
)
def test_anything_more_is_left_to_the_model(site: Site, text: str) -> None:
    assert plain_stop(text, site) is None


@pytest.mark.parametrize("actions", [["navigate"], [{"name": "stop"}]])
def test_only_the_built_in_stop_has_a_rule(actions: list[object]) -> None:
    assert plain_stop("stop", Site.model_validate({"actions": actions})) is None
