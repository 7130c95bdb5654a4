import json
import shutil

import pytest
from bs4 import BeautifulSoup
from command_line import in_process
from made_runs import made_run, right

from robot_eval.analysis.summarising import summarise
from robot_eval.core.config import load_settings
from robot_eval.core.errors import InputError
from robot_eval.report.page.charts import cost_charts, ticks_to
from robot_eval.report.page.claims import split_at_claims
from robot_eval.report.repeat import repeating_config
from robot_eval.stats.wording import span
from robot_eval.storage.folder import RunFolder


def parsed(path):
    return BeautifulSoup((path / "report.html").read_text(), "lxml")


def said(page, selector):
    return " ".join(page.select_one(selector).get_text().split())


def sections(page):
    found = [section["id"] for section in page.select("section")]
    assert [link["href"][1:] for link in page.select("header nav a")] == found
    return found


def test_the_page_leads_with_the_verdict_and_shows_the_summarys_figures(ladder):
    page, summary = parsed(ladder.path), summarise(ladder)
    assert said(page, "h1") == summary.verdict.opening
    assert summary.verdict.ruled_out["base"] in said(page, ".grounds")
    assert "grades are automatic" in said(page, ".grounds")
    base = summary.arms["base"].scores["correct"]
    assert said(page, "#measures .main tr") == f"base 17% {span(base)} 60 items"
    assert "energy per answernot measured" in said(page, "#cost")
    assert "one process that hosts all arms" in said(page, "#cost")
    rag = said(page, ".step:nth-of-type(2)")
    assert all(part in rag for part in ("What RAG did", "+40 points", "25 fixed", "1 broken"))


def test_an_incomplete_run_says_so_even_with_no_row(tmp_path):
    folder = RunFolder(made_run(tmp_path, {"base": "10", "lora": "11"}, finished=False))
    assert said(parsed(tmp_path), "h1") == "No verdict: the run is incomplete."
    folder.journal.write_text("")
    done = in_process("report", tmp_path)
    assert done.exit_code == 3
    assert done.stdout.splitlines()[-1].endswith(str(folder.page))
    assert "0 of 4 rows" in said(parsed(tmp_path), ".warnings")
    assert sections(parsed(tmp_path)) == ["measures", "cost", "review", "items", "setup"]


def test_a_lone_own_arm_with_draws(tmp_path):
    own = {"mine": {"function": "arm.py:answer"}}
    page = parsed(made_run(tmp_path, {"mine": ["1100", "1010"]}, own_arms=own))
    assert "changes" not in sections(page)
    assert all(part in said(page, "#draws") for part in ("pass@275%", "pass^225%", "flips50%"))


def test_without_labels_the_page_shows_what_it_has_and_own_measures(tmp_path, rewritten):
    made_run(tmp_path, {"base": "10", "lora": "11"})
    manifest = json.loads((tmp_path / "manifest.json").read_text())
    manifest["metrics"].append("item")
    (tmp_path / "manifest.json").write_text(json.dumps(manifest))
    folder = rewritten(tmp_path, lambda _: {"scores": {"relevance": 0.5, "item": 1.0}})
    page = parsed(tmp_path)
    assert [title.text for title in page.select("#measures h3")] == ["Relevance", "Latency", "item"]
    assert not {"changes", "remedies"} & set(sections(page))
    assert ",item (score)," in folder.csv.read_text()


def test_a_passage_is_stored_once(tmp_path, rewritten, hostile):
    trace = next(hostile.folder.rows()).trace
    rewritten(made_run(tmp_path, {"base": right(30)}), lambda _: {"trace": trace})
    assert len(json.loads(parsed(tmp_path).select_one("#data").text)["passages"]) == 1


def test_a_sweep_leads_its_own_page_and_can_join_a_runs(sweep, tmp_path):
    assert in_process("report", sweep).exit_code == 0
    page = parsed(sweep)
    assert (said(page, "h1"), sections(page)[0]) == ("top_k wins.", "ablation")
    assert "from 1 to <i>5: clear" in said(page, "#ablation")
    assert "83%" in said(page, "#measures .main")

    run = made_run(tmp_path / "run", {"base": "10"})
    assert in_process("report", run, "--ablation", sweep).exit_code == 0
    assert sections(parsed(run))[-4:] == ["ablation", "review", "items", "setup"]
    assert "top_k wins." in (run / "report.md").read_text()


def test_a_wrong_sweep_folder_is_refused(sweep, ladder):
    with pytest.raises(InputError, match=r"has no ablation\.json"):
        in_process("report", ladder.path, "--ablation", ladder.path)
    with pytest.raises(InputError, match="a sweep itself"):
        in_process("report", sweep, "--ablation", sweep)
    shutil.rmtree(sweep / "cell0")
    with pytest.raises(InputError, match="lacks the best cell"):
        in_process("report", sweep)


@pytest.mark.parametrize(
    ("reply", "claims", "marked", "unplaced"),
    [
        ("It is red. It flies.", ["It flies."], ["It flies."], []),
        ("It is. It  flies [2] far.", ["It flies far."], ["It  flies [2] far."], []),
        ("It\x00flies.", ["It\ufffdflies."], ["It\x00flies."], []),
        ("a b c d", ["b c d", "a b c"], ["a b c d"], []),
        ("It is red.", ["It flies.", ""], [], ["It flies.", ""]),
    ],
)
def test_claims_are_found_as_the_reply_wrote_them(reply, claims, marked, unplaced):
    parts, others = split_at_claims(reply, claims)
    assert ("".join(parts), parts[1::2], others) == (reply, marked, unplaced)


def test_a_chart_has_round_ticks_keeps_labels_apart_and_names_the_unmeasured(ladder):
    assert ticks_to(925) == [0, 500, 1000]
    worst = summarise(ladder).arms["base"]
    timed = worst.model_copy(update={"latency_p50_ms": 500})
    arms = {"a": timed, "b": timed, "c": timed, "d": worst}
    latency, *_ = cost_charts(arms, dict.fromkeys(arms, worst.scores["correct"]))
    first, second, third = (point.label_y for point in latency.points)
    assert first + 7 < second < third - 7 < 93
    assert latency.unmeasured == ["d"]


@pytest.mark.parametrize(
    "config",
    [
        "seed: 0",
        "{suite: core, site: null, top_k: 5, engine: {threads: 1}, gate: {must_pass: [a]}}",
        "{suite: q.csv, documents: [{text: 'no'}], own_arms: {a: {function: 'a.py:b', top_k: 3}}}",
    ],
)
def test_the_config_in_the_page_gives_the_runs_settings_from_any_folder(tmp_path, config):
    (tmp_path / "elsewhere").mkdir()
    first, again = tmp_path / "first.yaml", tmp_path / "elsewhere" / "repeat.yaml"
    first.write_text(config)
    settings = load_settings(str(first), [f"out={tmp_path}"])
    again.write_text(repeating_config(settings))
    assert load_settings(str(again)) == settings.model_copy(update={"out": None})
