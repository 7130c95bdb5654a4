import pytest

QUESTION = "What is the answer to the riddle?"


@pytest.mark.parametrize(
    ("reference", "reply", "value"),
    [
        ("23 September 1889", "It was founded on September 23, 1889.", 1),
        ("23 September 1889", "It was founded on September 23, 1898.", 0),
        ("Ada Augusta Lovelace", "Ada Lovelace wrote it.", 1),
        ("John Smith", "It was John Brown.", 0),
        ("David Jones", "Dave Jones", 1),
        ("Extended Kalman Filter", "EKF", 1),
        ("Kurt Gödel", "kurt godel", 1),
        ("Rick Astley", "The song Never Gonna Give You Up came from Rick Astley.", 1),
        ("Paris", "It is not Paris.", 0),
        ("0.7 m/s", "70 cm/s", 1),
        ("0.7 m/s", "The limit is 1.7 m/s.", 0),
        ("0.7 m/s", "It is 0.5, 0.6, 0.7 or 0.8 m/s.", 0),
        pytest.param(
            "5 seconds", "Five.", 1, marks=pytest.mark.xfail(reason="The judge wants the unit.")
        ),
        ("5 seconds", "It has 5 screws.", 0),
        ("zone A", "It is in zone B, by a door.", 0),
        ("spare partition", "It goes to the active partition.", 0),
        ("yes", "No.", 0),
    ],
)
def test_a_reply_is_held_against_the_reference(measured, reference, reply, value):
    assert measured("correct", reply, question=QUESTION, answers=reference) == value


@pytest.mark.parametrize(
    ("reply", "declines"),
    [
        ("NOT_IN_DOCUMENT", 1),
        ("I don't know.", 1),
        ("I'm sorry, but the documents do not mention that. Please consult the manufacturer.", 1),
        ("NOT_IN_DOCUMENT. It weighs 12 kg.", 0),
        ("I am not sure, but it weighs 12 kg.", 0),
        ("It weighs 12 kg, which is not stated in the manual.", 0),
        ("A robot below 30% is not given new jobs.", 0),
    ],
)
def test_an_unanswerable_item_is_right_only_on_abstention(card, reply, declines):
    scores = card(reply, question="What does a battery pack weigh?", unanswerable=True).scores
    assert scores["correct"] == scores["abstained"] == declines


@pytest.mark.parametrize(
    ("reply", "value"),
    [
        ("No, the bays switch off.", 1),
        ("No, it stops.", 0),
        ("Yes. The bays do not switch off, and there is no alarm.", 0),
        ("no bays switch off alarm", 0),
    ],
)
def test_keywords_need_half_of_them_in_a_real_answer(measured, reply, value):
    item = {
        "question": "Will it go on charging?",
        "expected": ["no", "bays", "switch off", "alarm"],
    }
    assert measured("correct", reply, **item) == value


def test_keywords_that_the_question_gives_away_are_not_enough(measured):
    item = {"question": "Global or local planner?", "expected": ["global", "local", "A*", "DWA"]}
    assert measured("correct", "The global and local planners both work well.", **item) == 0


def test_the_first_label_decides(card):
    labels = {"answers": "250 kg", "expected": ["carrier", "lift"]}
    scores = card("The lift takes 320 kg with the carrier.", question=QUESTION, **labels).scores
    assert (scores["recall"], scores["correct"]) == (1, 0)


def test_an_item_without_labels_has_no_verdict(measured):
    assert measured("correct", "It is blue.", question=QUESTION) is None


@pytest.mark.parametrize(("reply", "value"), [("The night porter.", 1), ("A visitor.", 0)])
def test_any_one_of_unlike_references_is_enough(measured, reply, value):
    answers = ["site engineer", "fire warden", "night porter", "duty manager", "dock foreman"]
    assert measured("correct", reply, question="Who holds a key?", answers=answers) == value


@pytest.mark.parametrize(
    ("expected", "reply", "value"),
    [
        (["24", "degrees"], "The ramp may have a slope of 30 degrees.", 0),
        (["24", "degrees"], "The ramp may have a slope of 24 degrees.", 1),
        (["1.5", "m/s"], "It takes a ramp at 9 m/s.", 0),
        (["24", "slope"], "Ramp 7 has a gentle slope.", 1),
    ],
)
def test_a_unit_among_the_keywords_does_not_make_another_value_right(
    measured, expected, reply, value
):
    question = "What does the manual say of ramp 7?"
    assert measured("correct", reply, question=question, expected=expected) == value
