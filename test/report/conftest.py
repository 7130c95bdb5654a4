import json
from types import SimpleNamespace

import pytest
from made_runs import made_run, right

from robot_eval.analysis.ablation import Ablation, AblationCell
from robot_eval.core.answers import Passage
from robot_eval.core.records import Row
from robot_eval.report.files import write_reports
from robot_eval.stats.effects import ranked_effects
from robot_eval.storage.folder import RunFolder
from robot_eval.suite.items import Item
from scripts.headless import CHROMIUM, chromium

HOSTILE = [
    "</script><script>window.hit = 1</script>",
    '"><img src=x onerror="window.hit = 1">',
    "<!--<script>",
    "=1+1",
    "# [link](page.html) *bold* `code` | cell\n- next",
    "left\u202eright\x1b[2J\x00",
    "{{ 7 * 7 }} &amp; a&b=c%20#d",
    "W" * 300,
    "\U0001f916 größer שלום",
]


def _rewritten(path, change):
    """The run at `path`, with the fields that `change` gives for each row."""
    folder = RunFolder(path)
    entries = [json.loads(line) for line in folder.journal.read_text().splitlines()]
    for entry in entries:
        if entry["topic"] == "results":
            row = Row.model_validate_json(entry["data"])
            entry["data"] = row.model_copy(update=change(row)).model_dump_json()
    folder.journal.write_text("".join(json.dumps(entry) + "\n" for entry in entries))
    write_reports(folder)
    return folder


@pytest.fixture(scope="session")
def rewritten():
    return _rewritten


@pytest.fixture(scope="session")
def ladder(tmp_path_factory):
    """LoRA fixes 15 items. RAG fixes 25 more, and breaks the first."""
    arms = {"base": right(10), "lora": right(25), "lora_rag": "0" + right(49, of=59)}
    return RunFolder(made_run(tmp_path_factory.mktemp("ladder"), arms))


@pytest.fixture(scope="session")
def hostile(tmp_path_factory):
    """Each item has one of `texts` in every place where a user's or a model's text can stand."""
    fields = ("id", "question", "category", "difficulty", "tags", "answers", "expected")
    items = [Item(**dict.fromkeys(fields, text)) for text in HOSTILE]

    def change(row):
        text = row.item
        passages = (Passage(source=text, title=text, text=text),)
        calls = (row.trace.calls[0].model_copy(update={"passages": passages}),)
        return {
            "response": f"{text} It flies.",
            "outcome": "error" if row.arm == "base" and text == HOSTILE[0] else "answered",
            "explanations": {"correct": text},
            "unsupported_claims": ("It flies.",),
            "trace": row.trace.model_copy(update={"calls": calls, "error": text}),
        }

    arms = {"base": "000001111", "lora": "111100000"}
    path = made_run(tmp_path_factory.mktemp("hostile"), arms, items=items, suite="<i>s.csv")
    return SimpleNamespace(folder=_rewritten(path, change), texts=HOSTILE)


@pytest.fixture(scope="session")
def tab():
    if not CHROMIUM:
        pytest.skip("Chromium is not on PATH.")
    with chromium() as tab:
        yield tab


@pytest.fixture
def sweep(tmp_path):
    path, cells, scores = tmp_path / "sweep", [], []
    for level, marks in {"<i>5": right(50), "1": right(20)}.items():
        folder = RunFolder(made_run(path / f"cell{len(cells)}", {"lora_rag": marks}))
        score = write_reports(folder).arms["lora_rag"].scores["correct"]
        found = {"levels": {"top_k": level}, "folder": folder.path.name, "score": score}
        cells.append(AblationCell(**found, latency_p50_ms=None))
        scores.append((found["levels"], {row.item: row.scores["correct"] for row in folder.rows()}))
    effects = ranked_effects(scores, {item: item for item in scores[0][1]})
    ablation = Ablation(
        arm="lora_rag",
        measure="correct",
        text="top_k wins.",
        effects=effects,
        cells=cells,
        notes=[],
    )
    (path / "ablation.json").write_text(ablation.model_dump_json())
    return path
