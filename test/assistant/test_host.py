import gc
import re
import weakref
from threading import Event

import pytest
from tiny_models import SMALL_MODEL

from robot_eval.assistant.arm import Query
from robot_eval.assistant.host import ArmHost
from robot_eval.assistant.plan import plan_arms
from robot_eval.core.config import load_settings
from robot_eval.core.plans import Agreement
from robot_eval.engines import selection
from robot_eval.engines.store import Store
from robot_eval.knowledge.library import collect


@pytest.fixture(autouse=True)
def _no_first_use_check(monkeypatch):
    """It has tests of its own, and starts a process for each engine and adapter."""
    monkeypatch.setattr(selection, "check_engine", lambda *_: Agreement.model_construct())


def host_for(adapter, *overrides):
    chosen = [f"model={SMALL_MODEL}", f"adapter={adapter}", "max_tokens=12", "engine.threads=1"]
    chosen += overrides
    settings = load_settings(overrides=chosen)
    return ArmHost(settings, plan_arms(settings, Store()), collect(settings.documents, Store()))


def outputs(arm):
    texts = ("What does the watchdog do?", "send 42 to the charger", "Why does a robot drift?")
    answers = dict(arm.answer([Query(text) for text in texts], Event()))
    return [answers[index].trace.calls[0].output for index in range(len(texts))]


def test_both_engines_give_the_real_models_answers_in_fp32(small_adapter):
    found = {}
    for engine in ("onnx", "torch"):
        host = host_for(
            small_adapter, f"engine.name={engine}", "engine.precision=fp32", "engine.device=cpu"
        )
        found[engine] = [outputs(host.open(arm)) for arm in ("lora", "base")]
    assert found["onnx"] == found["torch"]
    assert found["onnx"][0] != found["onnx"][1]


def test_weights_are_shared_until_the_last_arm_closes(small_adapter):
    host = host_for(small_adapter)
    lora, lora_rag = host.open("lora"), host.open("lora_rag")
    assert lora.prompter.model.engine is lora_rag.prompter.model.engine
    before = outputs(lora)
    host.close("lora_rag")
    assert outputs(lora) == before

    engine = weakref.ref(lora.prompter.model.engine)
    host.close("lora")
    del lora, lora_rag
    gc.collect()
    assert engine() is None


def test_the_grammar_holds_an_untrained_model_to_calls_alone_and_in_a_batch(small_adapter):
    arm = host_for(small_adapter, "max_tokens=40", "engine.precision=fp32").open("base")
    queries = [Query(text) for text in ("send 42 to the charger", "charge 7", "scan rack 3")]
    together = dict(arm.answer(queries, Event()))
    for index, query in enumerate(queries):
        [(_, alone)] = arm.answer([query], Event())
        call = alone.trace.calls[0]
        assert re.match(r"none$|unclear$|[a-z_]+\(", call.output)
        assert call.output == together[index].trace.calls[0].output
        assert 0 < call.confidence <= 1


def test_an_answer_is_streamed_as_it_grows(small_adapter):
    seen = []
    query = Query("What does the watchdog do?", on_text=seen.append)
    [(_, answer)] = host_for(small_adapter).open("base").answer([query], Event())
    assert len(seen) == answer.trace.calls[0].output_tokens - 1
    assert all(answer.response.startswith(text) for text in seen)
