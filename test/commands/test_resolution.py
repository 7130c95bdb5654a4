"""The model alone: its calls, resolved against the site."""

import pytest

from robot_eval.commands.interpretation import raw_parse as raw
from robot_eval.commands.site.site import Site


@pytest.mark.parametrize(
    ("words", "target"),
    [
        ("oks 42", {"robots": ["OKS-42"]}),
        ("oks7 + robot forty-two", {"robots": ["OKS-07", "OKS-42"]}),
        ("OKS oh three", {"robots": ["OKS-03"]}),
        ("the zone B robots", {"zone": "zone_b"}),
        ("everyone", {"all": True}),
        ("all, except=7 + 11", {"all": True, "except": ["OKS-07", "OKS-11"]}),
    ],
)
def test_targets(site: Site, words: str, target: object) -> None:
    assert raw(f"charge(target={words})", site).commands == (
        {"action": "charge", "target": target},
    )


@pytest.mark.parametrize(
    ("words", "place"),
    [
        ("charger", "charging_station"),
        ("the maintenence bay", "maintenance_bay"),
        ("recieving", "inbound_dock"),
        ("outbound", "outbound_dock"),
        ("shipping dock", "outbound_dock"),
        ("rack twelve", "rack_12"),
        ("zone_d", "zone_d"),
    ],
)
def test_places(site: Site, words: str, place: str) -> None:
    (command,) = raw(f"navigate(target=3, destination={words})", site).commands
    assert command["destination"] == place


@pytest.mark.parametrize(
    ("words", "speed"),
    [
        ("3 km/h", 0.833),
        ("40cm/s", 0.4),
        ("2 mph", 0.894),
        ("half a metre per second", 0.5),
        ("point four meters a second", 0.4),
        ("0,8 m/s", 0.8),
        ("9", 9),
    ],
)
def test_speeds(site: Site, words: str, speed: float) -> None:
    (command,) = raw(f"set_speed(target=3, speed_mps={words})", site).commands
    assert command["speed_mps"] == speed


@pytest.mark.parametrize(
    "notation",
    [
        *(f"charge(target={t})" for t in ("OKS-43", "OKS-4", "AMR-42", "zone E", "any", "rack 1")),
        *(
            f"navigate(target=3, destination={place})"
            for place in ("rack 13", "rack 2b", "rack 1 2", "picking station", "shipping office")
        ),
        *(f"set_speed(target=3, speed_mps={speed})" for speed in ("50%", "2 m", "fast")),
        "navigate(target=3)",
        "charge()",
        "charge(target=3, except=7)",
        "charge(target=3, target=7)",
        "charge(target=3, destination=rack 1)",
        "charge(3)",
        "dance(target=3)",
        "charge(target=3)\ncharge(target=",
        "Sure! I will send it.",
        "unclear",
        "",
    ],
)
def test_what_is_unknown_missing_or_unreadable_is_asked_about(site: Site, notation: str) -> None:
    parse = raw(notation, site)
    assert (parse.status, parse.commands) == ("clarify", ())


def test_an_ambiguous_place_lists_what_it_could_be(site: Site) -> None:
    assert raw("navigate(target=3, destination=dock)", site).message == (
        "By 'dock', do you mean charging station, inbound dock or outbound dock?"
    )


def test_none_is_not_a_command(site: Site) -> None:
    assert raw("None.", site).status == "not_a_command"


def test_fences_quotes_and_case_change_nothing(site: Site) -> None:
    assert raw('```text\nCharge(Target="oks 3",)\n```', site) == raw("charge(target=3)", site)


@pytest.mark.parametrize(
    ("notation", "message"),
    [
        ("navigate(target=42, destination=charger)", "Navigate: OKS-42 to the charging station."),
        ("stop(target=zone b, emergency=true)", "Emergency stop: all robots in zone B."),
        ("stop()", "Stop: all robots."),
        ("resume(target=all, except=3 + 7)", "Resume: all robots except OKS-03 and OKS-07."),
        (
            "deliver(source=rack 1, destination=packing)",
            "Deliver: any robot from rack 1 to the packing station.",
        ),
        (
            "cancel(target=3)\nset_speed(target=3, speed_mps=50 cm/s)",
            "Cancel: OKS-03. Set speed: OKS-03 to 0.5 m/s.",
        ),
        ("stop(target=zone a + zone c)", "Stop: all robots in zone A. Stop: all robots in zone C."),
    ],
)
def test_read_back(site: Site, notation: str, message: str) -> None:
    assert raw(notation, site).message == message
