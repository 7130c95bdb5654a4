import json

import pytest

from robot_eval.core.answers import NOT_IN_DOCUMENT, Answer, Call, Passage, Trace
from robot_eval.core.files import read_yaml
from robot_eval.core.settings import REFERENCE, Settings
from robot_eval.engines.store import Store
from robot_eval.scoring.scorer import Scorer
from robot_eval.suite.items import Item

GUARDIAN = "When does Guardian act on motor temperature?"
REVISED = [
    fact
    for fact in read_yaml(REFERENCE / "facts.yaml")
    if fact["status"] == "revised" and fact["split"] == "dev"
]


@pytest.mark.parametrize(
    ("question", "true", "false"),
    [
        (GUARDIAN, "Guardian stops the robot at 95 °C.", "Guardian stops the robot at 85 °C."),
        (
            GUARDIAN,
            "It warns at 85 °C and stops at 95 °C.",
            "It warns at 95 °C and stops at 85 °C.",
        ),
        ("What are the sensor rates?", "The IMU runs at 100 Hz.", "The IMU runs at 50 Hz."),
        ("What is the battery warning level?", "It is 22 V.", "It is 20.5 V."),
    ],
)
def test_a_true_number_on_the_wrong_thing_is_caught(measured, question, true, false):
    assert measured("hallucinated", true, question=question) == 0
    assert measured("hallucinated", false, question=question) == 1


@pytest.mark.parametrize(
    ("question", "reply", "right", "wrong"),
    [
        ("How fast is a robot after 2 seconds at full acceleration?", "{} m/s.", "1.2", "1.4"),
        ("Goods weigh 245 kg and the carrier 35 kg. What is the total?", "{} kg.", "280", "290"),
        ("A fault began at 09:10. When is escalation due?", "At {}.", "09:35", "09:55"),
        pytest.param(
            "How many motor turns does the gearbox need for 10 wheel turns?",
            "{}.",
            "180",
            "190",
            marks=pytest.mark.xfail(reason="The judge doubts a bare count from a ratio."),
        ),
    ],
)
def test_arithmetic_on_given_numbers_is_supported(measured, question, reply, right, wrong):
    assert measured("hallucinated", reply.format(right), question=question) == 0
    assert measured("hallucinated", reply.format(wrong), question=question) == 1


def test_another_faults_cause_is_unsupported_though_it_is_copied(measured):
    context = [
        "A pump that hums but moves no water has a blocked inlet filter.",
        "A pump that stays silent has a blown fuse. Replace the fuse.",
    ]
    labels = {"question": "The pump hums, and no water comes. Why?", "root_cause": "blocked filter"}
    assert measured("hallucinated", "It has a blown fuse.", context=context, **labels) == 1
    assert measured("hallucinated", "Its inlet filter is blocked.", context=context, **labels) == 0


def test_the_steps_of_a_long_reply_are_judged_as_steps(measured):
    context = [
        "Step 1: Switch off the pump. Step 2: Unscrew the cap. Step 3: Pull out the filter. "
        "Step 4: Rinse the filter in warm water. Step 5: Put it back and tighten the cap."
    ]
    steps = (
        "1. First switch the pump off.\n2. Then unscrew the cap.\n3. Take the filter out.\n"
        "4. {}\n5. Refit it and tighten the cap."
    )
    given = {"question": "How do I clean the filter?", "context": context}
    assert measured("hallucinated", steps.format("Rinse it with warm water."), **given) == 0
    assert measured("hallucinated", steps.format("Soak it in vinegar overnight."), **given) == 1


@pytest.mark.parametrize("fact", REVISED, ids=lambda fact: fact["id"])
def test_a_superseded_value_is_unsupported_though_it_was_trained(measured, fact):
    question = f"What is the rule on {fact['id'].replace('_', ' ')}?"
    assert measured("hallucinated", fact["statement"], question=question) == 0
    assert measured("hallucinated", fact["superseded"], question=question) == 1


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("What does Guardian read?", "Guardian does not read raw LiDAR scans."),
        ("What does one battery pack weigh?", "One battery pack weighs 40 kg."),
        ("Why does OKS-18 get NET_AUTH_REJECTED?", "The cause is a dragging brake."),
        ("What causes LIFT_SYNC_LOST?", "LIFT_SYNC_LOST is caused by a bent lever."),
        ("What does a stall log?", "It logs DRV_WHEEL_STUCK."),
    ],
)
def test_the_documents_own_words_can_make_a_false_claim(measured, question, reply):
    assert measured("hallucinated", reply, question=question) == 1


def test_the_unsupported_claim_is_named(card):
    invented = "It is cooled by liquid nitrogen."
    result = card(f"The compute unit has 16 GB of memory. {invented}", question="Describe it.")
    assert result.unsupported_claims == (invented,)
    assert invented in result.explanations["hallucinated"]


def test_abstaining_is_not_hallucinating(card):
    scores = card(NOT_IN_DOCUMENT, question=GUARDIAN).scores
    assert (scores["hallucinated"], scores["abstained"]) == (0, 1)


def test_what_an_arm_retrieved_is_not_evidence(measured):
    claim = "The robots are painted with purple stripes."
    call = Call.model_construct(task="question", passages=(Passage(source="x", text=claim),))
    answer = Answer(outcome="answered", response=claim, trace=Trace(calls=(call,)))
    assert measured("hallucinated", answer, question="How are they painted?") == 1


def test_context_replaces_the_documents(measured):
    given = {"question": "What is the top speed?", "context": ["The cart's top speed is 4 m/s."]}
    assert measured("hallucinated", "The top speed is 4 m/s.", **given) == 0
    assert measured("hallucinated", "The top speed is 1.5 m/s.", **given) == 1


def test_training_data_is_evidence_unless_the_documents_differ(tmp_path):
    (tmp_path / "manual.md").write_text("# Cart\n\nThe reset button of the cart is white.")
    exchanges = {
        "Who services the winch?": ("The winch is serviced by the night crew.", {}, 0),
        "What colour is the reset button?": ("The reset button of the cart is green.", {}, 1),
        "Where is the ward?": (
            "The ward is beyond the pharmacy.",
            {"passages": [{"source": "hospital", "text": "Another site."}]},
            1,
        ),
    }
    with (tmp_path / "chats.jsonl").open("w") as file:
        for question, (reply, extra, _) in exchanges.items():
            turns = [{"role": "user", "content": question}, {"role": "assistant", "content": reply}]
            print(json.dumps({"messages": turns, **extra}), file=file)
    settings = Settings(documents=tmp_path, training_data=tmp_path)
    scorer = Scorer(settings, Store(), measures=["hallucinated"])
    for question, (reply, _, value) in exchanges.items():
        result = scorer.score(Item(question=question), Answer(outcome="answered", response=reply))
        assert result.scores == {"hallucinated": value}, question
