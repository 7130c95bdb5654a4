"""Arms outside any graph, from settings as a config would give them."""

import re
from contextlib import contextmanager
from threading import Event

from chat_server import scripted_server

from robot_eval.assistant.arm import Query
from robot_eval.assistant.host import ArmHost
from robot_eval.assistant.plan import plan_arms
from robot_eval.core.settings import Settings
from robot_eval.core.sources import Document
from robot_eval.core.validation import merged
from robot_eval.engines.store import Store
from robot_eval.knowledge.library import Library

QUESTION = "What does the watchdog do?"


@contextmanager
def opened(library=None, **values):
    """Yields the arms by name."""
    settings = Settings.model_validate({"arms": ["base"], "takes_orders": False} | values)
    host = ArmHost(settings, plan_arms(settings, Store(settings.cache)), library or Library())
    arms = {name: host.open(name) for name in settings.arms}
    try:
        yield arms
    finally:
        for name in arms:
            host.close(name)


@contextmanager
def served(*script, pages=None, **values):
    """Yields a scripted server, and the one arm that asks it."""
    with (
        scripted_server(*script, pages=pages) as server,
        opened(**merged(values, {"endpoint": {"url": server.url}})) as arms,
    ):
        yield server, *arms.values()


def answers(arm, queries):
    found = dict(arm.answer([Query(q) if isinstance(q, str) else q for q in queries], Event()))
    return [found[index] for index in range(len(queries))]


def answer(arm, query=QUESTION):
    return answers(arm, [query])[0]


def outcome_of(*script, **values):
    """One question's answer, and the requests that it took."""
    with served(*script, **values) as (server, arm):
        return answer(arm), server.requests


def manual_in(parts):
    """A library that is already cut, so that map_reduce makes one call for each part."""
    manual = Document(source="manual", chunks=tuple(f"Part {n} is here." for n in range(parts)))
    return Library(documents={manual.id: manual}, shared=(manual.id,))


def reads_parts(exchange):
    """Finds one fact in each part, and merges findings."""
    part = re.search(r"Part (\d+)", exchange.prompt)
    exchange.say(f"Fact {part[1]}." if part else "Merged.", prompt_tokens=60, completion_tokens=10)
