"""A function runs in a process of its own."""

import psutil
import pytest
from lone_arms import answer, answers, opened

FUNCTIONS = """
import ctypes, os, sys, time

calls = []

def answer(text):
    calls.append(text)
    exec(text)
    return f"{os.getpid()} {len(calls)}"

also = answer
"""


@pytest.fixture
def arms(tmp_path):
    (tmp_path / "ours.py").write_text(FUNCTIONS)
    own = {name: {"function": f"{tmp_path}/ours.py:{name}"} for name in ("answer", "also")}
    return lambda **settings: opened(own_arms=own, arms=list(own), **settings)


@pytest.mark.parametrize(
    ("ending", "cause"),
    [
        ("sys.exit(3)", "SystemExit: 3"),
        ("os._exit(0)", "ended its process (exit status 0)"),
        ("os.kill(os.getpid(), 9)", "ended its process (Killed)"),
        ("ctypes.string_at(0)", "ended its process (Segmentation fault)"),
        ("os._exit(4) if os.fork() else time.sleep(600)", "ended its process (exit status 4)"),
    ],
)
def test_a_function_that_ends_its_process_costs_one_row(arms, ending, cause):
    with arms() as opened_arms:
        found = answers(opened_arms["answer"], ["pass", ending, "pass"])
    assert [each.outcome for each in found] == ["answered", "error", "answered"]
    assert cause in found[1].trace.error


def test_the_functions_of_a_file_share_its_state_and_end_with_their_arms(arms):
    with arms() as opened_arms:
        first, second = (answer(arm, "pass").response.split() for arm in opened_arms.values())
    assert (first[0], first[1], second[1]) == (second[0], "1", "2")
    assert not psutil.pid_exists(int(first[0]))


def test_a_function_that_hangs_is_ended(arms):
    with arms(calls={"deadline_s": 2}) as opened_arms:
        found = answers(opened_arms["answer"], ["pass", "while True: pass", "pass"])
        assert [each.outcome for each in found] == ["answered", "timeout", "answered"]
        assert not psutil.pid_exists(int(found[0].response.split()[0]))
