from threading import Event

import pytest
from scripted_arm import intent_model, scripted_arm

from robot_eval.assistant.arm import Arm, Query
from robot_eval.assistant.prompter import Prompter
from robot_eval.assistant.prompts import build_prompt
from robot_eval.assistant.readers import Reader
from robot_eval.commands.lines import LineReader
from robot_eval.commands.site.site import load_site
from robot_eval.core.arm_settings import ArmSettings
from robot_eval.core.settings import Settings
from robot_eval.core.sources import Document, ids_of
from robot_eval.engines.interface import Generation
from robot_eval.engines.local import LocalModel
from robot_eval.knowledge.library import Library


class ScriptedEngine:
    """Gives its replies in turn. One that ends in ... is cut off."""

    def __init__(self, chat, replies, confidence):
        self._confidence = confidence
        self._chat = chat
        self._replies = iter(replies)

    def generate(self, adapter, jobs, interrupt):
        for index, _ in enumerate(jobs):
            reply = next(self._replies)
            if isinstance(reply, Exception):
                raise reply
            tokens = tuple(self._chat.encode_reply(MESSAGES, reply.removesuffix("...")))
            cut = reply.endswith("...")
            yield (
                index,
                Generation(
                    tokens[:-1] if cut else tokens,
                    "length" if cut else "stop",
                    0,
                    0,
                    self._confidence,
                ),
            )


MESSAGES = build_prompt("question", "")


@pytest.fixture
def ask(chat):
    def ask(texts, replies, documents=(), context_tokens=2048, confidence=1.0):
        engine = ScriptedEngine(chat, replies, confidence)
        model = LocalModel(engine=engine, adapter=None, chat=chat, context_tokens=context_tokens)
        settings = ArmSettings(recipe="stuff" if documents else "none", calls={"retries": 0})
        prompter = Prompter(model=model, site=load_site(Settings().site), settings=settings)
        library = Library(documents={d.id: d for d in documents}, shared=ids_of(documents))
        lines = LineReader(prompter.site, intent_model())
        arm = Arm(prompter=prompter, reader=Reader(prompter, library, None), lines=lines)
        answers = dict(arm.answer([Query(text) for text in texts], Event()))
        return [answers[index] for index in range(len(texts))]

    return ask


def test_an_order_is_parsed_and_read_back_and_a_question_is_answered(ask):
    order, question = ask(["charge 42", "How wide is a wheel?"], ["charge(target=42)", "200 mm."])
    assert order.parse.commands == ({"action": "charge", "target": {"robots": ["OKS-42"]}},)
    assert "OKS-42" in order.response
    assert (question.response, question.parse) == ("200 mm.", None)


def test_the_guard_holds_back_what_the_model_alone_would_dispatch(ask):
    [answer] = ask(["charge 42"], ["charge(target=21)"])
    assert (answer.raw_parse.status, answer.parse.status) == ("ok", "clarify")


def test_a_remark_gets_no_answer_from_the_manuals(ask):
    [answer] = ask(["OKS-42 went to the charger"], ["none", "Noted."])
    assert (answer.kind, answer.parse.status) == ("remark", "not_a_command")
    assert [call.task for call in answer.trace.calls] == ["order"]


def test_a_cut_off_order_dispatches_nothing(ask):
    [answer] = ask(["charge 42"], ["charge(target=42)..."])
    assert (answer.outcome, answer.parse.commands, answer.raw_parse.commands) == (
        "truncated",
        (),
        (),
    )


def test_failures_are_answers_and_spare_those_already_given(ask):
    answers = ask(["Why do wheels slip?"] * 3, ["Because.", "", RuntimeError("device lost")])
    assert [answer.outcome for answer in answers] == ["answered", "empty", "error"]
    assert answers[2].trace.error == "device lost"


def test_a_long_prompt_loses_its_last_passages_and_says_so(ask):
    documents = [Document(source=str(rank), text="word " * 100) for rank in range(3)]
    [answer] = ask(["Why do wheels slip?"], ["Because."], documents, context_tokens=400)
    [call] = answer.trace.calls
    assert ([passage.source for passage in call.passages], call.dropped_passages) == (["0", "1"], 1)


def test_a_text_longer_than_the_context_is_refused_alone(ask):
    huge, usual = ask(["Why " * 3000 + "?", "Why do wheels slip?"], ["Because."])
    assert (huge.outcome, usual.outcome) == ("error", "answered")
    assert "engine.context_tokens" in huge.trace.error


def test_an_unsure_model_asks(ask):
    [answer] = ask(["charge 42"], ["charge(target=42)"], confidence=0.1)
    assert (answer.raw_parse.status, answer.parse.status) == ("ok", "clarify")


@pytest.mark.parametrize("text", ["STOP why is it moving?", "stop" + "!" * 600, "STOP " * 9000])
def test_a_stop_is_an_order_whatever_follows_it(ask, text):
    [answer] = ask([text], ["none"])
    stop = {"action": "stop", "target": {"all": True}, "emergency": False}
    assert (answer.outcome, answer.parse.commands) == ("answered", (stop,))


def test_a_plain_stop_gets_through_and_the_models_failure_stays_visible(ask):
    [answer] = ask(["stop 42"], ["none"])
    assert answer.raw_parse.status == "not_a_command"
    assert answer.parse.commands[0]["action"] == "stop"


def test_without_a_grammar_a_faulty_field_is_named_and_mended(ask):
    replies = ["navigate(target=42, to=rack 1)", "<edits>1.to -> destination</edits>"]
    [answer] = ask(["send 42 to rack 1"], replies)
    assert (answer.raw_parse.status, answer.parse.commands[0]["destination"]) == (
        "clarify",
        "rack_1",
    )
    assert (
        "1.to: navigate(target, destination) has no" in answer.trace.calls[1].messages[-1].content
    )


def test_repairs_are_bounded(ask):
    [answer] = ask(["send 42 to rack 1"], ["Certainly!"] * 9)
    assert (len(answer.trace.calls), answer.parse.status) == (3, "clarify")


def test_a_stop_survives_the_arms_failure_on_the_first_reading(monkeypatch):
    readings, read = [], LineReader.read
    monkeypatch.setattr(LineReader, "read", lambda *given: readings.append(given) or read(*given))
    arm = scripted_arm({}.__getitem__, load_site(Settings().site))
    query = Query("stop 42 and send 21 to rack 1", is_scored=False)
    [(_, answer)] = arm.answer([query], Event())
    assert "No reply is scripted" in answer.trace.error
    assert ([command["action"] for command in answer.parse.commands], len(readings)) == (
        ["stop"],
        1,
    )
