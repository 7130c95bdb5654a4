"""What is learnt from a server before a run, and how an arm's adapter is chosen there."""

import pytest
from chat_server import says, says_as, scripted_server, sends
from lone_arms import answer, opened, outcome_of, served

from robot_eval.assistant.arm import Query
from robot_eval.core.errors import InputError
from robot_eval.engines.endpoint.survey import keep_ceiling, plan_endpoint
from robot_eval.engines.store import Store

FINE = says("Yes.")
VLLM = {"/v1/models": {"data": [{"id": "m", "max_model_len": 4096}, {"id": "tuned:latest"}]}}


def llama_with(*adapters):
    return {
        "/v1/models": {"data": [{"id": "base.gguf", "owned_by": "llamacpp"}]},
        "/props": {"default_generation_settings": {"n_ctx": 1024}},
        "/lora-adapters": [{"id": n, "path": path, "scale": 1} for n, path in enumerate(adapters)],
    }


def test_every_request_to_llama_server_scales_every_adapter_and_shuns_the_prompt_cache():
    with scripted_server(FINE, pages=llama_with("/a/other.gguf", "/a/tuned.gguf")) as server:
        endpoint = {"url": server.url, "adapter": "tuned"}
        with opened(arms=["base", "lora"], endpoint=endpoint) as arms:
            for name in ("lora", "base", "lora"):
                answer(arms[name])
            assert arms["base"].model_hash != arms["lora"].model_hash
    bodies = [request.body for request in server.requests]
    assert [body["lora"] for body in bodies] == [
        [{"id": 0, "scale": 0}, {"id": 1, "scale": scale}] for scale in (1, 0, 1)
    ]
    assert {body["cache_prompt"] for body in bodies} == {False}


def test_llama_server_without_adapters_keeps_its_cache_and_states_its_model_and_context():
    with served(FINE, pages=llama_with()) as (server, arm):
        answer(arm)
    [request] = server.requests
    assert not request.body.keys() & {"lora", "cache_prompt"}
    assert (request.body["model"], arm.prompter.model.context_tokens) == ("base.gguf", 1024)


def test_a_timed_prompt_is_kept_from_llama_servers_cache_and_cached_tokens_are_traced():
    def from_cache(exchange):
        exchange.say("Fine.", prompt_tokens=50, prompt_tokens_details={"cached_tokens": 49})

    with served(from_cache, pages=llama_with()) as (server, arm):
        [call] = answer(arm, Query("Why?", is_timed=True)).trace.calls
    assert (server.requests[0].body["cache_prompt"], call.cached_tokens) == (False, 49)


def test_a_folder_tells_adapters_of_one_name_apart():
    pages = llama_with("v1/lora.gguf", "v2/lora.gguf")
    _, [request] = outcome_of(FINE, pages=pages, arms=["lora"], endpoint={"adapter": "v1/lora"})
    assert [adapter["scale"] for adapter in request.body["lora"]] == [1, 0]


def test_scales_can_be_given_where_the_server_hides_its_adapters():
    pages, scales = llama_with() | {"/lora-adapters": sends(404)}, [{"id": 0, "scale": 0}]
    _, [request] = outcome_of(FINE, pages=pages, endpoint={"body": {"lora": scales}})
    assert (request.body["lora"], request.body["cache_prompt"]) == (scales, False)


def test_other_servers_take_the_adapter_as_the_model():
    for name, model, context in (("base", "m", 4096), ("lora", "tuned", 32_768)):
        settings = {"model": "m", "arms": [name], "endpoint": {"adapter": "tuned"}}
        with served(FINE, pages=VLLM, **settings) as (server, arm):
            answer(arm)
        assert server.requests[0].body["model"] == model
        assert arm.prompter.model.context_tokens == context


@pytest.mark.parametrize(
    ("pages", "adapter", "message"),
    [
        (llama_with("tuned.gguf"), None, "would get the base weights"),
        (llama_with("tuned.gguf"), "tund", "no adapter 'tund'.*tuned"),
        (llama_with(), "tuned", "--lora FILE"),
        (llama_with("v1/lora.gguf", "v2/lora.gguf"), "lora", "several adapters"),
        (llama_with() | {"/lora-adapters": sends(500)}, "tuned", "may be on unseen"),
        (VLLM, "other", "serves no adapter 'other'"),
        ({"/v1/models": sends(401)}, "tuned", "refuses the key"),
        ({"/v1/models": sends(503, "Loading model")}, "tuned", "still loading"),
    ],
)
def test_an_arm_that_would_get_the_wrong_weights_or_none_is_refused(pages, adapter, message):
    with pytest.raises(InputError, match=message):
        outcome_of(FINE, pages=pages, arms=["lora"], endpoint={"adapter": adapter})


def test_a_run_stays_under_a_ceiling_that_is_known(tmp_path):
    with served(FINE) as (server, arm):
        for ceiling, concurrency in ((2, 2), (9, 4), (None, 4)):
            keep_ceiling(server.url, Store(tmp_path), ceiling)
            plan = plan_endpoint(server.url, arm.prompter.settings, Store(tmp_path))
            assert plan.concurrency == concurrency


def listing(*models):
    return {"/v1/models": {"data": [{"id": m} if isinstance(m, str) else m for m in models]}}


def test_a_model_that_is_absent_is_refused_with_the_one_that_answered():
    with pytest.raises(InputError, match="answered with the model 'small', not 'big'"):
        outcome_of(says_as("small", "Yes."), pages=listing("small"), model="big")


@pytest.mark.parametrize(
    ("asked", "named"),
    [
        ("gpt-4o", "gpt-4o-mini-2024-07-18"),
        ("gpt-4o-2024-05-13", "gpt-4o-2024-08-06"),
        ("gpt-4", "gpt-4.1"),
        ("qwen2.5:7b", "qwen2.5:1.5b"),
        ("Qwen/Qwen2.5-7B", "Qwen/Qwen2.5-7B-Instruct"),
        ("ft:gpt-4o:ours::abc", "gpt-4o"),
    ],
)
def test_another_models_reply_is_an_error_row(asked, named):
    found, _ = outcome_of(says_as(named, "Yes."), model=asked, calls={"retries": 0})
    assert (found.outcome, found.response) == ("error", "")
    assert f"'{named}', not '{asked}'" in found.trace.error


@pytest.mark.parametrize(
    ("asked", "named", "listed"),
    [
        ("gpt-4o", "gpt-4o-2024-08-06", ["gpt-4o", "gpt-4o-2024-08-06"]),
        ("gpt-4", "gpt-4-0613", []),
        ("claude-3-5-haiku-latest", "claude-3-5-haiku-20241022", ["claude-3-5-haiku-20241022"]),
        ("gemini-2.0-flash", "gemini-2.0-flash-001", ["models/gemini-2.0-flash"]),
        ("qwen/qwen3-8b:free", "qwen/qwen3-8b", []),
        ("llama3.2", "llama3.2:latest", ["llama3.2:latest"]),
        ("Org/SmolLM2", "/models/smollm2.gguf", []),
        ("tgi", "org/model", ["org/model"]),
        ("second", "first", [{"id": name, "root": "/weights"} for name in ("first", "second")]),
        ("tuned", "base", ["base", {"id": "tuned", "root": "/lora", "parent": "base"}]),
        ("short", "long", [{"id": "long", "aliases": ["short"]}]),
    ],
)
def test_one_model_may_have_several_names(asked, named, listed):
    found, _ = outcome_of(says_as(named, "Yes."), model=asked, pages=listing(*listed))
    assert found.response == "Yes."


def test_an_alias_that_the_server_does_not_state_can_be_given():
    settings = {"model": "ours", "endpoint": {"answers_as": "gpt-4o"}, "pages": listing("gpt-4o")}
    assert outcome_of(says_as("gpt-4o-2024-08-06", "Yes."), **settings)[0].response == "Yes."


@pytest.mark.parametrize(("ending", "response"), [("<think>\n", ""), ("<think></think>", "Hmm")])
def test_vllm_is_asked_whether_its_template_opens_the_reasoning(ending, response):
    script = sends(200, {"tokens": [1]}), sends(200, {"prompt": f"Hello\nassistant\n{ending}"})
    pages = listing({"id": "m", "owned_by": "vllm"})
    found, requests = outcome_of(*script, says("Hmm", finish="length"), pages=pages, model="m")
    assert [request.path for request in requests[:2]] == ["/tokenize", "/detokenize"]
    assert found.response == response


@pytest.mark.parametrize("field", ["model", "max_tokens", "max_completion_tokens"])
def test_the_body_cannot_change_the_model_or_the_cap_unseen(field):
    with pytest.raises(InputError, match=f"would not see endpoint.body.{field}"):
        outcome_of(FINE, endpoint={"body": {field: 5}})
