"""The lines here are model-written and model-labelled."""

import pytest

from robot_eval.commands.interpretation import raw_parse
from robot_eval.commands.site.site import Site
from robot_eval.commands.stops.stop import plain_stop

STOPS = {
    "stop()": [
        "STOP STOP STOP!",
        "all stop",
        "no, wait, stop the robots!",
        "STOP theres a guy on the floor in zone B",
        "stop! man down in zone B",
        "STOP someone is in the aisle",
        "stop stop stop it's going to crash",
        "STOP STOP STOP FOR GODS SAKE STOP THERE IS A MAN ON THE FLOOR",
        "STOOOOOP",
        "ssstoppp",
        "stopstopstop",
        "S.T.O.P",
        "stpo",
        "\uff33\uff34\uff2f\uff30 \U0001f6d1",
        "STOP " * 25,
        "STOP " * 401,
        "STOP" + "!" * 600,
        "STO" + "O" * 100_000 + "P",
        "stop 42 " + "and on " * 10_000 + "and 21",
        "OH MY GOD STOP",
        "aaaargh no no no stop",
        "no stop",
        "man down! stop",
        "for god's sake somebody stop it",
        "stop the fucking robot",
        "stop why is it moving?",
        "stop, what was that noise?",
        "stop moving",
        "STOP BURNING SMELL",
        "stop something is on fire",
        "stop OKS-99",
        "stop zone E",
        "stop AMR-42",
        "stop 11-15",
        "stop 11\u201315",
        "stop, 42 is about to hit someone",
        "stop 42 is about to hit someone",
        "STOP! 42 just hit a rack",
        "stop 3 people are in the aisle",
        "stop 3 guys on the floor",
        "stop for 3 min",
        "stop everything, 42 is on fire",
        "stop everything zone B is on fire",
        "stop everything heading for zone B",
        "stop 42 and everything else",
        "stop 42 no stop them all",
        "stop 42 and the others",
        "stop 42, no, stop everything",
        "stop all except 99",
        "stop all except zone B",
        "stop all except the loaded ones",
        "stop everything but 42 is still moving",
        "stop all except 42, no, 24",
        "stop all except 42. actually stop it too",
        "stop all except " + "for " * 40 + "um 42 x",
    ],
    "stop(target=42)": [
        "stop 42?",
        "stop42",
        "STOP! 42!",
        "stop \u201342",
        "stop forty-two",
        "42 stop there is a man behind you",
        "stop " * 401 + "42",
        "stop 42 or it will hit the rack",
        "stop 42 while I clear the aisle",
        "stop 42 until I say",
        "stop 42 for 3 minutes",
        "stop 42 in aisle 7",
        "stop 42 in zone B",
        "stop 42 not 21",
        "stop 42 and cancel 21's job",
        "Stop 42. Where is 21?",
        "stop 42 going to packing",
        "Stop OKS-42! Why is it moving?",
        "stop 42, it is heading for zone D",
        "stop 42 " + "because of that " * 2000,
        "stop 99 and 42",
        "stop 42, not an emergency",
    ],
    "stop(target=42 + 21)": [
        "oks 42 and OKS-21: freeze",
        "stop 42 stop 21",
        "STOP 42! 21 TOO!",
        "stop 42 or 21",
        "stop 42, 21 is charging right at it",
        "stop 42 no wait 21",
        "stop 42 before 21 hits it",
        "stop 42, 21 is about to hit it",
        "stop 42 and get 21 stopped",
    ],
    "stop(target=zone a + zone b)": ["stop zone a and zone b", "halt zones A and B, smoke"],
    "stop(target=all, except=7)": [
        "stop the whole fleet except OKS-07",
        "stop all except for 7 at once",
        "stop everyone but 7, someone is in the aisle",
        "stop all apart from 7 and 99",
        "stop all except 7, 42 is on fire",
    ],
    "stop(target=zone b, except=21)": ["stop everything in zone B other than OKS-21"],
    "stop(emergency=true)": ["emergency stop, right now", "E-STOP someone fell", "emergancy halt"],
    "stop(target=7, emergency=true)": ["hit the e-stop on 7", "stop 7, this is an emergency"],
}


@pytest.mark.parametrize(
    ("text", "notation"),
    [pytest.param(text, call, id=text[:60]) for call, texts in STOPS.items() for text in texts],
)
def test_a_line_that_opens_with_a_stop_stops(site: Site, text: str, notation: str) -> None:
    assert plain_stop(text, site).commands == raw_parse(notation, site).commands


@pytest.mark.parametrize(
    "text",
    [
        "",
        "don't stop 42",
        "DO NOT STOP",
        "dooont stop",
        "never stop",
        "no emergency stop",
        "no stop needed",
        "42 stopped",
        "42 stops at every corner",
        "the robots stop at every corner",
        "the stop is red",
        "the bus stop outside is flooded",
        "why did 42 stop?",
        "if it leaks, stop 42",
        "stop sending 42 to packing",
        "STOP SENDING 42 TO PACKING!",
        "stop asking me",
        "stop by my office",
        "stop button on 42 is broken",
        "E-stop reset procedure",
        "stop latency at full speed?",
        "Emergency stop: who may reset it?",
        "emergency stop in zone A was a drill",
        "stop vs pause",
        "spot check on 42",
    ],
)
def test_a_remark_a_question_or_a_prohibition_is_left_to_the_model(site: Site, text: str) -> None:
    assert plain_stop(text, site) is None


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("STOP 42 NOW!!", "Stop: OKS-42."),
        (
            "stop 99 and 42",
            "Stop: OKS-42. I know no robot or zone called '99'. Which do you mean?",
        ),
        (
            "stop 42 until noon",
            "Stop: OKS-42. I acted only on the stop. If you need more, please say it again.",
        ),
    ],
)
def test_the_rest_is_asked_about(site: Site, text: str, told: str) -> None:
    assert plain_stop(text, site).parse(site).message == told


def test_robots_with_names(hotel: Site) -> None:
    [command] = plain_stop("Juno stop, Big Red is behind you", hotel).commands
    assert command["target"] == {"robots": ["Juno", "big_red"]}


@pytest.mark.parametrize("actions", [["navigate"], [{"name": "stop"}]])
def test_only_the_built_in_stop_has_a_rule(actions: list[object]) -> None:
    assert plain_stop("stop", Site.model_validate({"actions": actions})) is None
