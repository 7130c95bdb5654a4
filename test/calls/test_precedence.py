import os
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from mqtt_peers import until

from robot_eval.calls import precedence
from robot_eval.calls.precedence import Interrupt, right_of_way


@pytest.fixture(autouse=True)
def _own_signal(monkeypatch):
    """The real one would pause the benchmarks of other tests."""
    monkeypatch.setattr(precedence, "_NAME", f"\0robot_eval:test-{os.getpid()}")


def test_a_benchmark_pauses_for_as_long_as_an_operator_waits():
    benchmark = Interrupt(gives_way=True)
    with ThreadPoolExecutor() as threads:
        with right_of_way(), right_of_way():
            between_tokens = threads.submit(benchmark.is_set)
            until(lambda: benchmark.pauses)
            assert not wait([between_tokens], timeout=0.2).done
            assert not Interrupt(gives_way=False).is_set()
        assert between_tokens.result() is False


def test_a_paused_benchmark_can_still_be_ended():
    benchmark = Interrupt(gives_way=True)
    benchmark.set()
    with right_of_way():
        assert benchmark.is_set()
    assert benchmark.pauses == 1
