"""A real arm with the real intent model, whose language model writes what the test tells it to."""

import math
from functools import cache
from threading import Event
from typing import NamedTuple

from robot_eval.assistant.arm import Arm, Query
from robot_eval.assistant.intent_model import IntentEncoder
from robot_eval.assistant.prompter import Prompter
from robot_eval.assistant.readers import Reader
from robot_eval.commands.lines import LineReader
from robot_eval.core.answers import Parse
from robot_eval.core.arm_settings import ArmSettings
from robot_eval.engines.model import Completion, Estimating
from robot_eval.engines.store import Store
from robot_eval.knowledge.library import Library

SETTINGS = ArmSettings(calls={"retries": 0}, repairs=0)


class Parses(NamedTuple):
    raw: Parse
    guarded: Parse


class ScriptedModel(Estimating):
    context_tokens = 10**6
    attempt_s = math.inf

    def __init__(self, write):
        self._write = write

    def complete(self, queue, interrupt):
        while queue:
            prompt = queue.popleft()
            prompt.begin()
            try:
                reply = self._write(prompt.text)
                text, confidence = reply if isinstance(reply, tuple) else (reply, None)
                completion = Completion("stop", text=text, confidence=confidence)
            except KeyError as error:
                completion = Completion("error", fault=f"No reply is scripted for {error}.")
            yield prompt, completion


@cache
def intent_model():
    return IntentEncoder(Store())


def scripted_arm(write, site):
    """`write` gives the reply to the text that the arm is shown, alone or with a confidence."""
    prompter = Prompter(model=ScriptedModel(write), site=site, settings=SETTINGS)
    lines = LineReader(site, intent_model())
    return Arm(prompter=prompter, reader=Reader(prompter, Library(), None), lines=lines)


def answer_to(text, notation, site, **query):
    """`notation` is the arm's reply, or its replies by the text that it is shown."""
    arm = scripted_arm(
        notation.__getitem__ if isinstance(notation, dict) else lambda _: notation, site
    )
    [(_, answer)] = arm.answer([Query(text, answers_questions=False, **query)], Event())
    assert answer.parse, answer.trace.error
    return answer


def interpret(text, notation, site):
    answer = answer_to(text, notation, site)
    return Parses(answer.raw_parse, answer.parse)
