import pytest

from robot_eval.core.answers import Answer
from robot_eval.core.settings import Settings
from robot_eval.engines.store import Store
from robot_eval.knowledge.library import Library
from robot_eval.scoring.scorer import Scorer
from robot_eval.suite.items import Item


def recall(item, reply):
    scorer = Scorer(Settings(), Store(), library=Library(), measures=["recall"])
    card = scorer.score(item, Answer(outcome="answered", response=reply))
    return card.scores["recall"], card.explanations["recall"]


def recalled(keyword, reply, question="What does the robot use?", **labels):
    return recall(Item(question=question, expected=[keyword], **labels), reply)[0]


@pytest.mark.parametrize(
    ("keyword", "reply"),
    [
        ("wheel encoder", "It reads both Wheel Encoders."),
        ("charging", "It charges at night."),
        ("oxidised", "The contacts have oxidized."),
        ("hardwired", "The button is hard-wired."),
        (["caster", "castor"], "It has four castors."),
        ("A*", "The planner is **A***."),
        ("A*", "It uses A-star search."),
        ("OKS-42", "Navigate: oks 42 to the charger."),
        ("1.5", "It does 1.50 m/s."),
        ("m/s", "It does 1.5 metres per second."),
        ("1.5 m/s", "It does 1,5 m/s."),
        ("1.5 m/s", "It does one point five meters per second."),
        ("200 mm", "The wheel is 20 cm across."),
        ("120 seconds", "It takes two minutes."),
        ("0.6 m/s²", "The limit is 0.6 m/s^2."),
        ("70 °C", "It must cool to 70 degrees."),
        ("2579", "There are 2,579 steps."),
        ("18:1", "The ratio is 18 to 1."),
        ("09:35", "Call at 9:35."),
        ("no", "No, it cannot."),
        ("24 V", "It takes 24 VDC."),
        ("180 A", "It draws 180 amps."),
        ("-15 °C", "It works at fifteen degrees Celsius below zero."),
        ("20 minutes", "It takes a third of an hour."),
        ("-20 °C", "It is minus twenty degrees Celsius."),
        ("-20", "It is \u201320 °C."),
        ("20 °C", "It is 68 °F."),
        ("1500 kg", "It carries 1 500 kg."),
        ("1000 hours", "It lasts 10^3 hours."),
        ("2500 hours", "It lasts 2.5 x 10\u00b3 hours."),
        ("200 seconds", "It takes 3 minutes and 20 seconds."),
        ("15 minutes", "Wait a quarter of an hour."),
        ("20 minutes", "It charges for 20 minutes a day."),
        ("5 hours", "It lasts 3\u20135 hours."),
        ("0.5 l", "It holds 500 millilitres."),
    ],
)
def test_a_keyword_is_found_in_any_fair_spelling(keyword, reply):
    assert recalled(keyword, reply) == 1


@pytest.mark.parametrize(
    ("keyword", "reply"),
    [
        ("no", "The node is normal."),
        ("no", "It logs NAV_NO_GLOBAL_PATH."),
        ("1.5", "It does 11.5 m/s."),
        ("1.5", "It does 1.55 m/s."),
        ("3.4", "The version is 3.4.2."),
        ("1.5 m/s", "It turns at 1.5 rad/s."),
        ("0.6 m/s²", "It does 0.6 m/s."),
        ("A*", "A planner finds a path."),
        ("A*", "It is in zone **A**."),
        ("OKS-42", "OKS-421 is lost."),
        ("20", "It is minus 20 degrees."),
        ("20 °C", "It is \u221220 °C."),
        ("500", "It carries 1 500 kg."),
        ("2.1", "Version 2.10 is approved."),
        ("3 hours", "It lasts 10^3 hours."),
        ("4 inches", "It has 4 pins."),
        ("1 year", "It makes 1 a day."),
    ],
)
def test_part_of_a_word_or_another_quantity_is_not_the_keyword(keyword, reply):
    assert recalled(keyword, reply) == 0


@pytest.mark.parametrize(
    ("reply", "value"),
    [
        ("It does not use an EKF.", 0),
        ("It doesn't use an Extended Kalman Filter (EKF).", 0),
        ("It does not use GPS, an EKF or a map.", 0),
        ("An EKF is not used.", 0),
        ("It uses a particle filter instead of an EKF.", 0),
        ("It works without an EKF.", 0),
        ("No, it uses an EKF.", 1),
        ("It uses not a UKF but an EKF.", 1),
        ("It would not work without the EKF.", 1),
        ("The one filter that does not drift is the EKF.", 1),
    ],
)
def test_a_keyword_that_is_only_denied_earns_nothing(reply, value):
    assert recalled("EKF", reply) == value


def test_a_limit_is_asserted_though_its_verb_is_denied():
    assert recalled("1.5 m/s", "It cannot go faster than 1.5 m/s.") == 1


@pytest.mark.parametrize("question", ["What must never touch the window?", "Can I use solvents?"])
def test_a_denial_counts_where_the_question_asks_for_it(question):
    assert recalled("solvents", "Do not use solvents.", question) == 1


def test_the_explanation_names_what_is_missing_and_what_is_denied():
    item = Item(question="What is fused?", expected=["IMU", "LiDAR", "EKF", "encoder"])
    value, explanation = recall(item, "It fuses the IMU, and has no EKF.")
    assert value == 0.25
    assert "LiDAR, EKF (denied), encoder" in explanation
