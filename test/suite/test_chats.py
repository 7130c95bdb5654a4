"""Training files as other tools write them."""

import json

import pytest

from robot_eval.core.errors import InputError
from robot_eval.suite.exchanges import exchanges_in, load_exchanges, training_files

ASKED, REPLY = "How much does the tank hold?", "It holds 18 litres."
USER = {"role": "user", "content": ASKED}
ORDER = {"role": "user", "content": "water bed 4"}
CALL = {"name": "water", "arguments": '{"bed": 4}'}
TOOL = {"name": "water", "parameters": {"properties": {"bed": {}, "litres": {}}}}


def sharegpt(*turns, **more):
    return {"conversations": [{"from": who, "value": said} for who, said in turns], **more}


def read(entry):
    return [(one.text, one.reply, one.task) for one in exchanges_in(entry, "line 1")]


@pytest.mark.parametrize(
    "entry",
    [
        {"instruction": ASKED, "input": "", "output": REPLY},
        {"instruction": "", "input": ASKED, "output": REPLY, "system": "Be brief."},
        {"instruction": ASKED, "context": None, "response": REPLY},
        {"prompt": ASKED, "completion": f" {REPLY}"},
        {"prompt": [USER], "completion": [{"role": "assistant", "content": REPLY}]},
        sharegpt(("system", "Be brief."), ("human", ASKED), ("gpt", REPLY), tools=""),
        {"conversations": [USER, {"role": "assistant", "content": REPLY, "tool_calls": None}]},
        {"messages": [USER, {"role": "assistant", "content": [{"type": "text", "text": REPLY}]}]},
    ],
)
def test_each_form_gives_the_same_example(entry):
    assert read(entry) == [(ASKED, REPLY, None)]


def test_alpacas_input_and_history_are_kept():
    entry = {"instruction": "Convert.", "input": "2 m", "output": 200, "history": [[ASKED, REPLY]]}
    assert read(entry) == [(ASKED, REPLY, None), ("Convert.\n2 m", "200", None)]


@pytest.mark.parametrize(
    "entry",
    [
        {"messages": [ORDER, {"role": "assistant", "tool_calls": [{"function": CALL}]}]},
        {"messages": [ORDER, {"role": "assistant", "content": None, "function_call": CALL}]},
        {
            "messages": [
                ORDER,
                {"role": "assistant", "tool_calls": [CALL | {"arguments": {"bed": 4.0}}]},
                {"role": "tool", "content": {"litres": 3}},
                {"role": "assistant", "content": "It got 3 litres."},
            ]
        },
        sharegpt(
            ("human", "water bed 4"),
            ("function_call", json.dumps(CALL)),
            ("observation", "{}"),
            ("gpt", "Done."),
        ),
        sharegpt(("human", "water bed 4"), ("gpt", f"<tool_call>{json.dumps(CALL)}</tool_call>")),
    ],
)
def test_a_tool_call_is_an_order_in_the_notation(entry):
    assert read(entry) == [("water bed 4", "water(bed=4)", "order")]


@pytest.mark.parametrize("tools", [[{"type": "function", "function": TOOL}], json.dumps([TOOL])])
def test_parallel_calls_and_the_tools_on_offer_are_kept(tools):
    calls = [CALL, {"name": "stop", "arguments": {"target": {"zone": "b", "except": ["7", "9"]}}}]
    entry = {"messages": [ORDER, {"role": "assistant", "tool_calls": calls}], "tools": tools}
    [exchange] = exchanges_in(entry, "line 1")
    assert exchange.reply == "water(bed=4)\nstop(target=b, except=7 + 9)"
    assert exchange.actions == ("water(bed, litres)",)


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({"text": "Hello"}, "no chat.*ShareGPT.*Alpaca"),
        ({"instruction": ASKED}, "give a user message"),
        ({"instruction": ASKED, "output": REPLY, "history": ["Hi"]}, "pairs"),
        (sharegpt(("robot", "Hi")), "role.*'robot'"),
        (sharegpt(("human", "Go"), ("function_call", "go(4)")), r"go\(4\) holds no JSON"),
        (sharegpt(("human", "Go"), ("gpt", "No"), tools="["), "tools"),
    ],
)
def test_what_is_no_example_is_refused_with_its_place(entry, cause):
    with pytest.raises(InputError, match=f"line 1: .*{cause}"):
        read(entry)


def test_a_folder_gives_its_lists_of_chats_and_not_its_settings(tmp_path):
    (tmp_path / "alpaca.json").write_text(json.dumps([{"instruction": ASKED, "output": REPLY}]))
    (tmp_path / "dataset_info.json").write_text('{"a": {"file_name": "alpaca.json"}, "b": {}}')
    assert training_files([tmp_path]) == [tmp_path / "alpaca.json"]
    assert [one.reply for one in load_exchanges([tmp_path])] == [REPLY]
