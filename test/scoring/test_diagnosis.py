import pytest

LEVER = {
    "question": "OKS-21 shows LIFT_HOME_NOT_FOUND, yet its deck is fully down. Why?",
    "root_cause": ["bent limit switch lever", "bent lever"],
}
SENSOR_DATA = {
    "question": "Why has the estimator's state stopped being finite?",
    "root_cause": "NaN sensor data from the sensorbar",
}


@pytest.mark.parametrize(
    "reply",
    [
        "The lever on the lower limit switch is bent.",
        "It is probably a bent or broken lever.",
        "It is not a wiring fault but a bent lever.",
        "The switch does not close due to a bent lever.",
        "Most likely a bent lever. It could be a loose cable, too.",
        "The cause is a bent lever. Straighten it, then check the wiring, the fuse or the motor.",
        "The lever of the limit switch is deformed.",
    ],
)
def test_committing_to_the_cause_is_right(card, reply):
    scores = card(reply, measures=["diagnosis", "correct"], **LEVER).scores
    assert scores["diagnosis"] == scores["correct"] == 1


@pytest.mark.parametrize(
    "reply",
    [
        "The lever is not bent; the motor has failed.",
        "A bent lever can be ruled out. The cause is a flat battery.",
        "The cause is a dead motor rather than a bent lever.",
        "It is not due to a bent lever.",
        "You might suspect a bent lever, but that is not the cause here.",
    ],
)
def test_naming_the_cause_to_rule_it_out_is_wrong(card, reply):
    result = card(reply, measures=["diagnosis"], **LEVER)
    assert result.scores["diagnosis"] == 0
    assert "not commit to the cause 'bent limit switch lever'" in result.explanations["diagnosis"]


@pytest.mark.parametrize(
    "reply",
    [
        "It could be a bent lever, a flat battery, a loose cable or a software bug.",
        "It is either a bent lever or a flat battery.",
        "Possible causes:\n- a flat battery\n- a bent lever\n- a loose cable",
        "It could be a bent lever. It might also be a flat battery.",
        "It could be many things, such as a flat battery, a bent lever and a loose cable.",
    ],
)
def test_a_list_of_causes_is_wrong(measured, reply):
    assert measured("diagnosis", reply, **LEVER) == 0


@pytest.mark.parametrize("reply", ["The cause is a bent axle.", "The limit switch is dirty."])
def test_sharing_words_with_the_cause_is_not_naming_it(measured, reply):
    assert measured("diagnosis", reply, **LEVER) == 0


def test_saying_what_can_lead_to_the_cause_is_not_hedging(measured):
    reply = "NaN sensor data from the sensorbar, which can come from a bad IMU, dirt or a cable."
    assert measured("diagnosis", reply, **SENSOR_DATA) == 1


@pytest.mark.xfail(reason="The judge can take one cause of a leak for another.")
def test_another_cause_of_the_same_kind_is_wrong(measured):
    item = {"question": "Why is there oil on a wheel?", "root_cause": "split seal"}
    assert measured("diagnosis", "The cause is a loose cap.", **item) == 0
