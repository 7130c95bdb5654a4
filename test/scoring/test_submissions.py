import pytest

from robot_eval.commands.site.site import load_site
from robot_eval.core.errors import InputError
from robot_eval.core.settings import REFERENCE
from robot_eval.scoring.submissions import load_submissions


@pytest.fixture
def load(tmp_path):
    def load(text, name="answers.csv"):
        (tmp_path / name).write_text(text)
        return load_submissions(
            tmp_path / name, load_site(REFERENCE / "site.yaml"), ("correct",), print
        )

    return load


def test_a_table_gives_the_same_submissions_as_yaml(load):
    table = (
        "Question,Response,Context,Human correct,Model\n"
        "How fast?,1.50,[1] It drives; at 1.5 m/s [2],TRUE,ours\n"
        "How high?,,,,ours\n"
    )
    first, second = load(table)
    assert (first.labels, second.answer.outcome) == ({"correct": 1}, "empty")
    assert [first, second] == load(
        "- question: How fast?\n"
        "  response: 1.50\n"
        "  context: '[1] It drives; at 1.5 m/s [2]'\n"
        "  human_correct: yes\n"
        "- {question: How high?, response: null}",
        "answers.yaml",
    )


def test_a_rows_documents_lie_beside_the_file(load, tmp_path):
    [row] = load("question,response,documents\na,b,c.md")
    assert [source.path for source in row.item.documents] == [tmp_path / "c.md"]


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("question,respnse\na,b", "Did you mean 'response'"),
        ("question,reply\na,b", "row 2: response: this is required"),
    ],
)
def test_a_fault_names_its_row(load, table, expected):
    with pytest.raises(InputError, match=expected):
        load(table)


def test_reasoning_is_no_part_of_a_response(load):
    answered, unfinished = load(
        "question,response\nHow much?,<think>18 litres.</think>70 litres.\nHow much?,[THINK]18\n"
    )
    assert (answered.answer.response, unfinished.answer.outcome) == ("70 litres.", "empty")


@pytest.mark.parametrize(
    "names",
    [
        ("question", "response", "contexts", "ground_truth"),
        ("user_input", "response", "retrieved_contexts", "reference"),
        ("question", "answer", "contexts", "ground_truths"),
        ("input", "actual_output", "retrieval_context", "expected_output"),
    ],
)
def test_other_tools_names_are_read_and_the_rest_is_named(load, names, capsys):
    row = '{{{}: "How fast?", {}: Slowly, {}: [It is slow.], {}: Slow, seconds: 2}}'
    meant = load(f"- {row.format('question', 'response', 'context', 'answers')}", "a.yaml")
    assert load(f"- {row.format(*names)}", "a.yaml") == meant
    assert load(f"{','.join(names)},s\nHow fast?,Slowly,['It is slow.'],Slow,2") == meant
    said = capsys.readouterr().out.splitlines()
    assert said[1:] == ["Passing over field 'seconds'.", "Passing over column 's'."]
