"""The manual names only pages, settings, commands and options that exist."""

import json
import re
import shlex
import typing
from functools import cache
from pathlib import Path

import pytest
import typer.main
import yaml
from command_line import ROOT, in_process
from made_runs import made_run, numbered_items, right
from markdown_it import MarkdownIt
from pydantic import BaseModel

from robot_eval.cli.main import app
from robot_eval.commands.site.site import Site
from robot_eval.core.settings import Settings

MANUAL = sorted((ROOT / "docs").glob("*.md"))
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *MANUAL]
COMMANDS = typer.main.get_command(app).commands
# These need no model and no graph.
CHEAP = {"init", "check", "plan", "report", "compare", "history", "gate"}
FILE_NAME = re.compile(r".*\.(md|py|ya?ml|jsonl?|csv|html)")
# What the manual names that is neither in the source nor an option of one command.
OTHER_NAMES = {"ament_python", "any_worker", "lora_on_oks_11", "parallel_tool_calls"}
OTHER_OPTIONS = {
    "--help",
    "--jinja",
    "--lora-modules",
    "--no-repack",
    "--ragtruth",
    "--share",
    "--system-site-packages",
}

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@cache
def source():
    folders = ("robot_eval", "config", "examples", "launch", "scripts")
    files = [f for d in folders for f in (ROOT / d).rglob("*") if f.suffix in (".py", ".yaml")]
    return "\n".join(file.read_text() for file in files)


def tokens(page):
    for block in MarkdownIt().enable("table").parse(page.read_text()):
        yield block
        yield from block.children or ()


def fences(page, language):
    return [t.content for t in tokens(page) if t.type == "fence" and t.info == language]


def code_spans(page):
    return [token.content for token in tokens(page) if token.type == "code_inline"]


def anchors(page):
    found = list(tokens(page))
    titles = [found[i + 1].content for i, t in enumerate(found) if t.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def links(page):
    targets = (token.attrGet("href") or token.attrGet("src") for token in tokens(page))
    return [target for target in targets if target and "://" not in target]


def command_lines(texts):
    """The arguments of each `robot-eval` that these shell texts call."""
    for text in texts:
        for line in text.replace("\\\n", " ").splitlines():
            words = shlex.split(line, comments=True) if "robot-eval " in line else []
            for i, word in enumerate(words[:-1]):
                if Path(word).name == "robot-eval":
                    yield words[i + 1 :]


def is_setting(path, kind=Settings):
    """Whether these keys lead through the settings. A table takes any key."""
    if not path or kind is typing.Any:
        return True
    if typing.get_origin(kind) in (dict, typing.get_origin(typing.Mapping)):
        return is_setting(path[1:], typing.get_args(kind)[1])
    if typing.get_origin(kind):
        return any(is_setting(path, member) for member in typing.get_args(kind))
    field = (
        isinstance(kind, type) and issubclass(kind, BaseModel) and kind.model_fields.get(path[0])
    )
    return bool(field) and is_setting(path[1:], field.annotation)


def key_paths(value, above=()):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield (*above, key)
            yield from key_paths(inner, (*above, key))


def named_settings(page):
    for block in map(yaml.safe_load, fences(page, "yaml")):
        # The other examples are suites and sites.
        if isinstance(block, dict) and not block.keys() <= Site.model_fields.keys():
            yield from key_paths(block)
    for name in re.findall(r"--set '?([\w.]+)=", page.read_text()):
        if name != "key":
            yield tuple(name.split("."))
    for span in code_spans(page):
        name = span.partition(":")[0]
        if re.fullmatch(r"\w+(\.\w+)+", name) and not FILE_NAME.fullmatch(name):
            path = tuple(name.split("."))
            if path[0] in Settings.model_fields:
                yield path


@each_page
def test_every_link_and_anchor_exists(page):
    for link in links(page):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_links_every_page():
    assert {f"docs/{page.name}" for page in MANUAL} <= set(links(ROOT / "README.md"))


def test_every_page_that_the_source_names_exists():
    named = set(re.findall(r"\bdocs/([\w-]+\.md)", source()))
    assert named
    assert named <= {page.name for page in MANUAL}


@each_page
def test_every_setting_exists(page):
    assert [path for path in named_settings(page) if not is_setting(path)] == []


@pytest.mark.parametrize(
    "name", ["topk", "engine.thread", "top_k.more", "own_arms.ours.ros.topic", "gate.floors.a.b"]
)
def test_a_wrong_setting_would_be_noticed(name):
    assert not is_setting(name.split("."))


@each_page
def test_every_name_with_an_underscore_is_in_the_source(page):
    """This covers settings that a sentence names without their section."""
    names = {span for span in code_spans(page) if re.fullmatch(r"[a-z]+(_[a-z\d]+)+", span)}
    assert {name for name in names if name not in source()} <= OTHER_NAMES


@each_page
def test_every_command_line_parses(page):
    for name, *arguments in command_lines(fences(page, "sh") + code_spans(page)):
        command = COMMANDS[name]
        _, extra, _ = command.make_parser(command.context_class(command)).parse_args(arguments)
        assert not extra, (name, arguments)


@each_page
def test_every_option_in_a_sentence_exists(page):
    for span in code_spans(page):
        name, *_ = words = span.split()
        if name in COMMANDS or name.startswith("--"):
            commands = [COMMANDS[name]] if name in COMMANDS else COMMANDS.values()
            known = {option for c in commands for p in c.params for option in p.opts}
            assert {w for w in words if w.startswith("--")} <= known | OTHER_OPTIONS, span


def test_the_cheap_commands_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    items = [item.model_copy(update={"category": "knowledge"}) for item in numbered_items(60)]
    for day, name in enumerate(("first", "old", "new"), 1):
        arms = {"lora": right(20), "lora_rag": right(50)}
        made_run(tmp_path / "runs" / name, arms, items=items, day=day)
    label = {"item": "q0", "arm": "lora", "human_correct": 0}
    (tmp_path / "labels.jsonl").write_text(json.dumps(label))

    lines = [line for page in PAGES for line in command_lines(fences(page, "sh"))]
    cheap = [line for line in lines if line[0] in CHEAP]
    assert {line[0] for line in cheap} == CHEAP
    for line in cheap:
        result = in_process(*line)
        assert result.exit_code == 0, (line, result.output)
