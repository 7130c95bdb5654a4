from concurrent.futures import ThreadPoolExecutor, wait

from robot_eval.calls.precedence import Interrupt, right_of_way


def test_a_benchmark_pauses_for_as_long_as_an_operator_waits():
    benchmark = Interrupt(gives_way=True)
    with ThreadPoolExecutor() as threads:
        with right_of_way(), right_of_way():
            between_tokens = threads.submit(benchmark.is_set)
            assert not wait([between_tokens], timeout=0.2).done
            assert not Interrupt(gives_way=False).is_set()
        assert between_tokens.result() is False
    assert benchmark.pauses


def test_a_paused_benchmark_can_still_be_ended():
    benchmark = Interrupt(gives_way=True)
    benchmark.set()
    with right_of_way():
        assert benchmark.is_set()
    assert benchmark.pauses == 1
