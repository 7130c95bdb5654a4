"""The call policy holds for a function and for the local engine as it does for an endpoint."""

import pickle
import time
from threading import Barrier, Event

import numpy as np
import pytest
from chat_server import hangs
from lone_arms import QUESTION, answer, answers, served

from robot_eval.assistant.arm import Arm, Query
from robot_eval.assistant.prompter import Prompter
from robot_eval.assistant.prompts import build_prompt
from robot_eval.assistant.readers import Reader
from robot_eval.calls import policy
from robot_eval.commands.site.site import load_site
from robot_eval.core.arm_settings import ArmSettings
from robot_eval.core.settings import Settings
from robot_eval.engines.function import FunctionModel
from robot_eval.engines.function_host import FunctionHost
from robot_eval.engines.local import LocalModel
from robot_eval.engines.sampling import Reply
from robot_eval.knowledge.library import Library

# Stands for a reply that does not end.
STALL = ...
MESSAGES = build_prompt("question", "")


FUNCTION = """
import pickle, time
from pathlib import Path

REPLIES = pickle.loads(Path(__file__).with_suffix(".replies").read_bytes())

def answer(text, max_tokens):
    with Path(__file__).with_suffix(".caps").open("a") as caps:
        reply = REPLIES[min(caps.tell() // 8, len(REPLIES) - 1)]
        print(f"{max_tokens:7}", file=caps)
    if isinstance(reply, BaseException):
        raise reply
    return time.sleep(600) if reply is ... else reply
"""


class ScriptedFunction:
    """Gives its replies in turn, and the last one from then on, in whichever process."""

    def __init__(self, folder, replies):
        (folder / "arm.py").write_text(FUNCTION)
        (folder / "arm.replies").write_bytes(pickle.dumps(replies))
        self._caps = folder / "arm.caps"
        self._caps.write_text("")
        self.name = f"{folder}/arm.py:answer"

    @property
    def caps(self):
        return [int(cap) for cap in self._caps.read_text().split()]


class ScriptedEngine:
    """The same, for a local model."""

    def __init__(self, chat, replies):
        self.caps = []
        self._chat, self._replies = chat, replies

    def _next(self, cap):
        reply = self._replies[min(len(self.caps), len(self._replies) - 1)]
        self.caps.append(cap)
        if isinstance(reply, BaseException):
            raise reply
        return reply

    def generate(self, adapter, jobs, interrupt):
        for index, job in enumerate(jobs):
            reply, text = Reply(job), self._next(job.max_tokens)
            tokens = self._chat.encode_reply(MESSAGES, "on " * 99 if text is STALL else text)
            while not reply.generation:
                time.sleep(0.02 if text is STALL else 0)
                logits = np.zeros(max(tokens) + 1, np.float32)
                logits[tokens[len(reply.tokens)]] = 1
                reply.choose(logits)
            yield index, reply.generation


@pytest.fixture
def arm_for(chat, monkeypatch, tmp_path):
    monkeypatch.setattr(policy, "_FIRST_WAIT_S", 0.001)
    models = []

    def arm_for(kind, *replies, **values):
        if kind == "local":
            script = ScriptedEngine(chat, replies)
            model = LocalModel(engine=script, adapter=None, chat=chat, context_tokens=2048)
        else:
            script = ScriptedFunction(tmp_path, replies)
            model = FunctionModel(script.name, FunctionHost())
        models.append(model)
        site, settings = load_site(Settings().site), ArmSettings(**values)
        prompter = Prompter(model=model, site=site, settings=settings)
        return Arm(prompter=prompter, reader=Reader(prompter, Library(), None)), script

    yield arm_for
    for model in models:
        model.close()


both = pytest.mark.parametrize("kind", ["function", "local"])


@both
def test_a_stalled_attempt_is_retried(arm_for, kind):
    arm, _ = arm_for(kind, STALL, "Yes.", calls={"attempt_s": 0.3, "retries": 20})
    found = answer(arm)
    assert (found.outcome, found.response) == ("answered", "Yes.")
    assert "calls.attempt_s" in found.trace.calls[0].retries[0].cause


@both
def test_the_deadline_holds_across_retries(arm_for, kind):
    arm, script = arm_for(kind, STALL, calls={"attempt_s": 0.2, "deadline_s": 0.3, "retries": 20})
    found = answer(arm)
    assert (found.outcome, found.response) == ("timeout", "")
    assert "calls.deadline_s" in found.trace.error
    assert len(script.caps) <= 2


@both
def test_a_limit_on_time_stops_a_running_call(arm_for, kind):
    found = answer(arm_for(kind, STALL, draw_limits={"seconds": 0.1})[0])
    assert found.outcome == "budget_stop"
    assert found.trace.error == "Stopped by draw_limits.seconds (0.1)."


@both
def test_empty_replies_are_retried_so_often_and_no_more(arm_for, kind):
    assert answer(arm_for(kind, "", "", "Yes.", calls={"retries": 2})[0]).outcome == "answered"
    assert answer(arm_for(kind, "", "", "Yes.", calls={"retries": 1})[0]).outcome == "empty"


@both
def test_reasoning_is_kept_apart(arm_for, kind):
    found = answer(arm_for(kind, "<think>Hmm.</think>Yes.")[0])
    assert (found.response, found.trace.calls[0].reasoning) == ("Yes.", "Hmm.")


@both
def test_an_exception_is_an_error_row_and_is_not_retried(arm_for, kind):
    arm, script = arm_for(kind, ValueError("bad\nmore"), "Yes.")
    found = answer(arm)
    assert (found.outcome, len(script.caps)) == ("error", 1)
    assert found.trace.error.endswith("bad")


def test_a_local_model_that_thinks_up_to_the_cap_gets_a_higher_one(arm_for):
    arm, script = arm_for("local", "<think>" + "on " * 20 + "</think>Yes.", max_tokens=8)
    assert answer(arm).response == "Yes."
    assert script.caps[0] == 8 < script.caps[1] < 2048


@both
def test_reasoning_is_no_part_of_the_response(arm_for, kind):
    found = answer(arm_for(kind, "<thought>18</thought>70")[0])
    assert (found.response, found.trace.calls[0].reasoning) == ("70", "18")


def test_a_functions_connection_error_is_retried(arm_for):
    found = answer(arm_for("function", ConnectionError("reset"), "Yes.")[0])
    assert (found.response, found.trace.calls[0].retries[0].cause) == (
        "Yes.",
        "ConnectionError: reset",
    )


@pytest.mark.parametrize("reply", [42, SystemExit(1), KeyboardInterrupt(), ValueError("\ud83d")])
def test_nothing_that_a_function_does_costs_more_than_its_row(arm_for, reply):
    found = answer(arm_for("function", reply)[0])
    assert found.outcome == "error"
    assert found.model_dump_json()


def test_a_functions_long_reply_is_kept_whole_and_within_the_limits(arm_for):
    found = answer(arm_for("function", "word " * 999, draw_limits={"tokens": 300})[0])
    assert (found.outcome, len(found.response.split())) == ("answered", 999)
    assert found.trace.calls[0].tokens <= 300


def test_an_interrupted_function_leaves_no_row(arm_for):
    arm, script = arm_for("function", STALL)

    class OnceCalled(Event):
        def is_set(self):
            return bool(script.caps)

    assert not list(arm.answer([Query(QUESTION)], OnceCalled()))


def test_a_retry_that_gets_no_turn_before_its_deadline_is_no_attempt():
    together = Barrier(2, timeout=30)

    def reply(exchange):
        together.wait()
        if "hang" in exchange.prompt:
            hangs(exchange)
        else:
            exchange.send(429, headers={"Retry-After": "0.01"})

    with served(reply, calls={"deadline_s": 1}, endpoint={"concurrency": 2}) as (server, arm):
        found = answers(arm, [QUESTION, "hang?"])
    assert [each.outcome for each in found] == ["timeout", "timeout"]
    assert sum(1 + len(each.trace.calls[0].retries) for each in found) == len(server.requests)
