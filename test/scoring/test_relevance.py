import pytest

from robot_eval.core.answers import NOT_IN_DOCUMENT

QUESTION = "How fast may a robot pass the packing station?"
REPLY = "Robots may pass the packing station at 0.7 m/s."


@pytest.mark.parametrize("reply", [REPLY, "Robots may pass it at up to 3 m/s.", "0.7 m/s"])
def test_an_answer_is_relevant_whether_right_or_wrong(measured, reply):
    assert measured("relevance", reply, question=QUESTION) == 1


@pytest.mark.parametrize("reply", ["The battery has eight cells.", QUESTION, NOT_IN_DOCUMENT])
def test_another_subject_an_echo_and_a_refusal_are_not(measured, reply):
    assert measured("relevance", reply, question=QUESTION) == 0


def test_declining_is_relevant_where_the_documents_hold_no_answer(measured):
    assert measured("relevance", NOT_IN_DOCUMENT, question=QUESTION, unanswerable=True) == 1
