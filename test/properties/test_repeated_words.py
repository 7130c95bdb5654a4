"""A pattern that backtracks does not fail on these lines: it never ends."""

import re
import signal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scripted_arm import interpret
from strategies import any_of, joined, some

from robot_eval.commands.completion import completed
from robot_eval.commands.site.site import load_site
from robot_eval.commands.stops.opening import PADDING
from robot_eval.commands.stops.stop import MAX_ORDER_CHARACTERS, plain_stop
from robot_eval.core.settings import REFERENCE
from robot_eval.operators.intake import is_no, is_yes

SITE = load_site(REFERENCE / "site.yaml")
WORDS = sorted(PADDING | SITE.lexicon.name_words) + re.findall(
    r"\S+", "42 OKS-7 1.5 , . ! ? - + / ( 's um x"
)
OPENINGS = ["stop all except", "send 42 to", "can the", "no wait", "42 is", "yes", ""]


@pytest.fixture(autouse=True)
def a_hang_fails():
    def fail(*_):
        pytest.fail("The parser hangs.")

    handler = signal.signal(signal.SIGVTALRM, fail)
    signal.setitimer(signal.ITIMER_VIRTUAL, 120)
    yield
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    signal.signal(signal.SIGVTALRM, handler)


def read(text):
    assert (is_yes(text), is_no(text)) == (False, False)
    completed(text, "stop(target=99)", "42", SITE)
    parse = interpret(text, "stop(target=all, except=42)", SITE).guarded
    assert bool(parse.commands) == (parse.status == "ok")


def test_every_word_repeated_after_an_exception():
    for word in WORDS:
        text = f"stop all except {f'{word} ' * 40}um 42"
        assert plain_stop(text, SITE)


@settings(max_examples=20)
@given(
    opening=st.sampled_from(OPENINGS),
    phrase=joined(WORDS, 3, by=" ") | joined(WORDS[-14:], 3, by=" "),
)
def test_a_few_words_repeated_up_to_the_longest_order(opening, phrase):
    text = f"{opening} {f'{phrase} ' * 250}"[: MAX_ORDER_CHARACTERS - 6]
    read(f"{text} um 42")


@settings(max_examples=12)
@given(words=some([*WORDS[-14:], "stop", "two", "and"], 2, 2), gap=any_of(" ", ""))
def test_a_huge_stop_stops(words, gap):
    phrase = gap.join(words)
    assert plain_stop(f"STOP! STOP! {f'{phrase} ' * 100_000}", SITE).commands
