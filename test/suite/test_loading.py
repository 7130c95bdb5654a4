from collections import Counter

import pytest

from robot_eval.core.errors import InputError
from robot_eval.core.files import read_yaml
from robot_eval.core.settings import REFERENCE
from robot_eval.suite.loading import load_suite


def test_keywords_stay_as_they_were_typed(load):
    [item] = load("- question: Is it?\n  expected: [no, 1.50, 007, 18:1, 2.5, [on, 12]]")
    assert item.expected == (("no",), ("1.50",), ("007",), ("18:1",), ("2.5",), ("on", "12"))


@pytest.mark.parametrize("name", ["suite.yaml", "suite.json"])
def test_a_number_is_text_in_a_keyword_and_a_number_in_a_command(load, name):
    command = '{"action": "set_speed", "speed_mps": 1.50}'
    [item] = load(f'[{{"question": "Slow", "expected": [1.50, true], "parse": {command}}}]', name)
    assert item.expected == (("1.50",), ("true",))
    assert '"speed_mps":1.5}' in item.model_dump_json()


def test_the_list_may_stand_under_one_name(load):
    assert load("items:\n- question: Why?") == load("- question: Why?")
    with pytest.raises(InputError, match="is not a list"):
        load("documents: manuals\nitems:\n- question: Why?")


def test_only_the_question_is_required(load):
    first, second = load('{"question": "One?"}\n\n{"question": "Two?", "id": 2}\n', "suite.jsonl")
    assert first.cluster == first.id != second.id == "2"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("- {question: a}\n- {question: b, expectd: [x]}", "item 2: .* Did you mean 'expected'"),
        ("- {id: a}", "item 1: question: this is required"),
        ("- {question: a}\n- {question: a}", "item 2: repeats item .* item 1"),
        ("- {question: a, question: b}", "line 1: 'question' is given twice"),
        ("- {question: a, split: holdout}", "item 1: split: should be 'train', 'dev' or 'test'"),
        ("- {question: a, parse: {status: ok}}", "'ok' needs commands"),
        ("# nothing yet", "holds no items"),
    ],
)
def test_a_fault_names_its_item(load, text, expected):
    with pytest.raises(InputError, match=expected):
        load(text)


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("suite.json", '[\n{"question": "a"},\n]', r"line \d: .* Correct the JSON"),
        ("suite.jsonl", '{"question": "a", "question": "b"}', "line 1: 'question' is given twice"),
        ("suite.xls", "", "not a known format. Save it as .xlsx"),
        ("suite.xlsx", "question\nWhy?", "not a readable workbook"),
    ],
)
def test_a_file_that_is_not_in_its_format_is_refused(load, name, text, expected):
    with pytest.raises(InputError, match=expected):
        load(text, name)


def test_documents_start_at_the_suite_and_ids_do_not_depend_on_its_place(load, tmp_path):
    text = "- {question: Why, documents: a/lift.pdf}\n- {question: Why, documents: b/lift.pdf}"
    here, there = load(text, "here/suite.yaml"), load(text, "there/suite.yaml")
    assert here[0].documents[0].path == tmp_path / "here/a/lift.pdf"
    assert [item.id for item in here] == [item.id for item in there]


def test_the_shipped_suites_nest_and_are_large_enough():
    core, capstone, full = map(load_suite, ("core", "capstone", "full"))
    assert (len(core), len(capstone)) == (10, 60)
    assert (capstone[:10], full[:60]) == (core, capstone)
    assert (len(full), sum(bool(item.state) for item in full)) == (380, 60)
    assert len({item.cluster for item in full}) >= 60
    assert sum(item.unanswerable for item in full) == 32
    assert len(Counter((item.category, item.difficulty) for item in full)) >= 11


def test_dev_and_test_share_no_fact_and_tags_follow_the_ledger():
    facts = {fact["id"]: fact for fact in read_yaml(REFERENCE / "facts.yaml")}
    dev, full = load_suite("dev"), load_suite("full")
    assert not {item.cluster for item in dev} & {item.cluster for item in full}
    for item in (*dev, *full):
        if not (item.parse or item.unanswerable or item.state):
            fact = facts[item.cluster]
            assert (item.split, item.tags) == (fact["split"], (fact["status"],))


ITEMS = '{"question": "One?"}', '{"question": "Two?"}'


@pytest.mark.parametrize("name", ["suite.json", "suite.jsonl"])
@pytest.mark.parametrize("text", ["\n".join(ITEMS), "[\n" + ",\n".join(ITEMS) + "\n]"])
def test_a_list_and_lines_are_read_under_either_suffix(load, name, text):
    assert [item.question for item in load(text, name)] == ["One?", "Two?"]


@pytest.mark.parametrize("name", ["suite.json", "suite.yaml"])
def test_one_item_needs_no_list(load, name):
    assert load(ITEMS[0], name) == load(f"[{ITEMS[0]}]", name)


def test_nan_is_a_blank(load):
    row = '{"question": "Why?", "cluster": NaN, "answers": NaN}'
    assert load(row, "suite.jsonl") == load("- question: Why?")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("category: Knowledge.", "category: knowledge"),
        ("split: \uff24\uff25\uff36", "split: dev"),
        ("parse: Not a command", "parse: not_a_command"),
        ("parse: {action: stop, emergency: no}", "parse: {action: stop, emergency: false}"),
        ("parse: {action: stop, target: {all: Yes}}", "parse: {action: stop, target: {all: true}}"),
        ("tags: é # 42 is next", "tags: é"),
        ("tags: 'é' #42", "tags: é"),
        ("tags: [42,43]", "tags: [42, 43]"),
    ],
)
def test_a_field_means_what_its_author_meant(load, typed, meant):
    assert load(f"- question: Why?\n  {typed}") == load(f"- question: Why?\n  {meant}")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("# é\n- question: Où est #42?", r"line 2: in .*est #42\?', .* for a comment"),
        ("- question: a\n  expected: [1,500 kg]", "line 2: .* splits this number"),
        ("- question: a\n  expected: [é, 1,5 m]", "line 2: .* splits this number"),
        ("- question: Error E42: why?", "line 1: .* at '- question: Error E42.* quote text"),
        ('- question: "a\n- question: b\n', "line 1: .* Close the quote"),
        ("- question: a\n\ttags: b", "line 2: a tab indents"),
        ("```yaml\n- question: a\n```", "line 1: a Markdown code fence"),
        ("question: a\n---\nquestion: b", "line 2: '---' starts a second document"),
        ("items:\n- question: a\n  tags: [b]\n\n- id: c", "line 5, item 2: question"),
        ("- {question: a, expected: [[]]}", "line 1, item 1: expected.0: .* at least 1"),
        ("- {question: a, parse: [{target: b}]}", "line 1, item 1: .* needs an action"),
    ],
)
def test_a_slip_in_yaml_names_its_line_and_cause(load, text, expected):
    with pytest.raises(InputError, match=f"suite.yaml, {expected}"):
        load(text)


@pytest.mark.parametrize("name", ["suite.json", "suite.jsonl"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('{"question": "a",}', "trailing comma"),
        ("// lifts\n{}", "JSON has no comments"),
        ("```json\n{}\n```", "a Markdown code fence"),
        ("{'question': 'a'}", "double quotes at \"'question'"),
        ("\n", "holds no items"),
    ],
)
def test_a_slip_in_json_names_its_cause(load, name, text, expected):
    with pytest.raises(InputError, match=expected):
        load(text, name)


def test_a_sheet_gives_a_fleets_state_and_may_use_the_word_for_something_else(load):
    rows = "question,State,Stage\nWho?,{robots: [{id: R1}]},1\nWho?,draft,2\n"
    with_state, without = load(rows, "suite.csv")
    assert (with_state.state.robots[0].id, without.state) == ("R1", None)
