import itertools

import pytest
from scripted_arm import answer_to

from robot_eval.commands.site.site import load_site
from robot_eval.core.answers import Answer, Call, Trace
from robot_eval.core.settings import Settings
from robot_eval.operators.messages import OperatorRequest
from robot_eval.operators.session import OperatorSession

SITE = load_site(Settings().site)


def call(task, output, passages=()):
    sizes = {"prompt_tokens": 1, "output_tokens": 1, "first_token_ms": 1, "decode_ms": 1}
    return Call(task=task, messages=(), passages=passages, output=output, finish="stop", **sizes)


class Harness:
    """A session, with a clock and a model that the test works by hand."""

    def __init__(self, ready=True, **settings):
        self.now, self.listening = 0.0, True
        self.asked, self.replies, self.dispatches, self.drafts = {}, [], [], []
        self._contexts, self.statuses = {}, []
        self._ids = map(str, itertools.count(1))
        self.session = OperatorSession(SITE, Settings(**settings), self, lambda: self.now)
        if ready:
            self.session.model_is_ready()

    def ask_model(self, ticket, text, dialog, state):
        self.asked[ticket], self._contexts[ticket] = text, {"dialog": dialog, "state": state}

    def status(self, status):
        self.statuses.append(status)

    def reply(self, reply):
        self.replies.append(reply)

    def draft(self, draft):
        self.drafts.append(draft)

    def release(self, dispatch):
        self.dispatches.append(dispatch)
        return self.listening

    @property
    def sent(self):
        return [dispatch.command["action"] for dispatch in self.dispatches]

    def say(self, text, calls=None, operator="day", id=None):
        """Returns the latest reply. With `calls`, the model writes those at once."""
        self.session.receive(
            OperatorRequest(id=id or next(self._ids), operator=operator, text=text)
        )
        if calls:
            self.model_writes(calls)
        return self.replies[-1] if self.replies else None

    def burst(self, *lines, **more):
        """Operators' lines that arrive together. Returns how many had replies in the first turn."""
        requests = [OperatorRequest(id=next(self._ids), operator=o, text=t) for o, t in lines]
        earlier = len(self.replies)
        self.session.receive(*requests, **more)
        first_turn = len(self.replies) - earlier
        while self.session.has_backlog() and more.get("source") != "unknown":
            self.session.receive()
        return first_turn

    def model_writes(self, calls, *, to=0):
        ticket = list(self.asked)[to]
        text, context = self.asked.pop(ticket), self._contexts[ticket]
        self.session.answered(ticket, answer_to(text, calls, SITE, is_scored=False, **context))
        return self.replies[-1] if self.replies else None

    def model_answers(self, text, passages=(), parse=None):
        trace = Trace(calls=(call("question", text, passages),))
        answer = Answer(outcome="answered", response=text, kind="manual", parse=parse, trace=trace)
        self.session.answered(self.asked.popitem()[0], answer)
        return self.replies[-1]

    def wait(self, seconds):
        self.now += seconds
        self.session.tick()


@pytest.fixture
def open_harness():
    return Harness


@pytest.fixture
def harness():
    return Harness()
