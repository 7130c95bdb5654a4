"""The whole command, with a function as the teacher and a judge that agrees to all."""

import re

import pytest
from llguidance import LLMatcher
from typer.testing import CliRunner

from robot_eval.analysis.evidence import EvidenceUsed
from robot_eval.cli.main import app
from robot_eval.core.answers import Passage
from robot_eval.core.config import load_settings
from robot_eval.core.errors import InputError
from robot_eval.drafting import tasks
from robot_eval.drafting.facts import Fact
from robot_eval.knowledge.phrasebook import load_phrasebook
from robot_eval.scoring.judge import ReplyKind, Support
from robot_eval.suite.exchanges import load_exchanges
from robot_eval.suite.leakage import leaked_items
from robot_eval.suite.loading import load_suite

PARTS = ("mast", "bumper", "lidar", "gearbox", "antenna", "hopper", "caster", "winch", "nozzle")
MANUAL = "\n\n".join(
    f"# {part}\n\nThe mass of the {part} is {mass} kg." for mass, part in enumerate(PARTS, start=2)
)
TEACHERS = r"""
import re
from pathlib import Path

def sound(text, messages):
    with Path(__file__).with_name("calls").open("a") as calls:
        print(repr((messages[0]["content"], text)), file=calls)
    part = re.search(r"mass of the (\w+)", text)[1]
    if "few words, from these lines" in messages[0]["content"]:
        return "Answer: unclear" if "Who" in text else "Answer: as the line says"
    if "Details" in text:
        return f"Question: Who weighed the {part} for its mass at the factory in spring?"
    if "Line" in text:
        return f"Question: What is the mass of the {part}?\nAnswer: {text.split()[-2]} kg"
    return f"1. {part} mass, how much?\n2. What is the mass of the {part}?\n3. Lovely day"

def nonsense(text):
    return "Question: What is it all about?\nAnswer: bananas"

def broken(text):
    raise ValueError("no model is loaded")
"""
CONFIG = """
documents: [manual.md]
site: site.yaml
max_tokens: 50
own_arms:
  sound: {function: "teachers.py:sound"}
  nonsense: {function: "teachers.py:nonsense"}
  broken: {function: "teachers.py:broken"}
  live: {function: "teachers.py:sound", system_prompt: none}
"""


class AgreeableJudge:
    def kind(self, question, reply):
        return ReplyKind(0, 1, 0) if question.startswith("Who") else ReplyKind(1, 0, 0)

    def gives(self, *_):
        return 1.0

    def support(self, *_, **__):
        return Support(1, 0, 0)


@pytest.fixture
def draft(tmp_path, monkeypatch):
    site = "robots: [{id: CART-3}]\nplaces: [{id: shed}, {id: gate}]"
    files = {"manual.md": MANUAL, "teachers.py": TEACHERS, "site.yaml": site, "c.yaml": CONFIG}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("robot_eval.scoring.models.Judge", lambda *_: AgreeableJudge())

    def run(*more, teacher="sound"):
        arguments = ["draft", "--config", "c.yaml", "--out", "out", "--teacher", teacher, *more]
        return CliRunner().invoke(app, [*arguments, "--items", "20"], catch_exceptions=False)

    return run


def test_a_draft_that_its_budget_stopped_carries_on_to_a_whole_project(draft, tmp_path):
    stopped = draft("--set", "run_limits.calls=4")
    assert stopped.exit_code == 3
    assert "run_limits.calls (4)" in stopped.output
    assert len((tmp_path / "calls").read_text().splitlines()) == 4
    assert not list(tmp_path.glob("out/[!.]*"))

    assert draft("--set", "run_limits.calls=99").exit_code == 0
    calls = (tmp_path / "calls").read_text().splitlines()
    assert len(calls) == len(set(calls))

    settings = load_settings("out/config.yaml")
    assert settings.arms == ("base", "lora", "lora_rag")
    assert (settings.max_tokens, settings.run_limits.calls) == (50, None)
    assert settings.documents[0].path.samefile("manual.md")
    items, exchanges = load_suite(settings.suite), load_exchanges(settings.training_data)
    assert {item.category for item in items} == {"knowledge", "reasoning", "command"}
    assert any(item.unanswerable for item in items)
    assert all(item.labels and "model_written" in item.tags for item in items)
    assert leaked_items(items, exchanges) == {}
    assert not {one.title for one in load_phrasebook(settings.phrasebook)} & {
        item.question for item in items
    }

    taught = (tmp_path / "out/training.jsonl").read_text()
    facts = [item for item in items if item.answers]
    assert {"trained" in item.tags for item in facts} == {True, False}
    assert "Lovely day" not in taught
    for item in facts:
        fact = re.search(r"The mass .*", item.source_passage)[0]
        assert (fact in taught) == ("trained" in item.tags)
        assert item.category == "reasoning" or item.answers[0] in fact


ODD = Fact(Passage(source="a.md", text=""), 'A 3" \\ nut \x1b[0m costs 5 \u20ac ... // or /x/.')


@pytest.mark.parametrize(
    "assignment",
    [
        *(
            tasks.about(ODD, task)
            for task in (tasks.KNOWLEDGE, tasks.DIAGNOSIS, tasks.UNANSWERABLE)
        ),
        tasks.reading_of("Why?", [ODD]),
        tasks.rewording_of("Why?"),
    ],
)
def test_a_local_teachers_grammar_compiles_whatever_the_manual_holds(assignment):
    grammar = LLMatcher.grammar_from_lark(assignment.grammar)
    assert LLMatcher.validate_grammar(grammar) == ""


def test_nothing_is_overwritten(draft, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/questions.csv").write_text("mine")
    with pytest.raises(InputError, match=r"questions\.csv exists"):
        draft()
    assert [file.read_text() for file in tmp_path.glob("out/*")] == ["mine"]


@pytest.mark.parametrize(
    ("teacher", "manual", "cause"),
    [
        ("sound", "# Cart\n\nThe mast weighs 3 kg.", "too little text"),
        ("nonsense", MANUAL, "Only 0 of the teacher's drafts"),
        ("broken", MANUAL, "The teacher failed: .*no model is loaded"),
        ("live", MANUAL, "may be a live assistant"),
        ("suond", MANUAL, "Did you mean 'sound'"),
    ],
    ids=["short", "nonsense", "broken", "live", "unknown"],
)
def test_bad_input_leaves_no_suite(draft, tmp_path, teacher, manual, cause):
    (tmp_path / "manual.md").write_text(manual)
    with pytest.raises(InputError, match=cause):
        draft(teacher=teacher)
    assert not list(tmp_path.glob("out/[!.]*"))


def test_a_report_says_how_many_items_a_model_wrote():
    evidence = EvidenceUsed.of(load_settings(), model_written_items=12)
    assert evidence.text.endswith("Model-written and model-labelled items: 12.")
