import json

import pytest
from browsing import back, choose, click, ids, press, script_errors, texts, type_keys
from command_line import in_process
from made_runs import made_run, right

from robot_eval.report.text import visible


def test_hostile_text_stays_text_and_nothing_is_fetched(tab, hostile):
    tab.open(hostile.folder.page)
    shown = [visible(text) for text in hostile.texts]
    assert "left[U+202E]right[U+001B][2J[U+0000]" in shown
    assert ids(tab) == texts(tab, ".item > h3") == texts(tab, "#categories h3") == shown
    assert texts(tab, ".reply:first-child .said") == [f"{text} It flies." for text in shown]
    assert set(texts(tab, ".said mark")) == {"It flies."}
    assert hostile.texts[0] in texts(tab, ".warnings")[0]
    for number, link in enumerate(texts(tab, ".step li a")):
        click(tab, ".step li a", number)
        [found] = ids(tab)
        assert found[:20] == link[:20]
        assert texts(tab, ".reply:first-child li p") == [found, "", found]
    for text in shown:
        typed = json.dumps(" ".join(text.split()))
        tab.value(f"q.value = {typed}; q.dispatchEvent(new Event('input'))")
        assert text in ids(tab)
    assert tab.value("[window.hit, document.images.length, document.scripts.length]") == [
        None,
        0,
        2,
    ]
    events = [(event["method"], event["params"]) for event in tab.events]
    asked = {its["request"]["url"] for kind, its in events if kind == "Network.requestWillBeSent"}
    assert asked <= {hostile.folder.page.as_uri(), "data:,"}
    assert not script_errors(tab)


def test_the_policy_stops_any_other_script(tab, ladder):
    tab.open(ladder.page)
    script = "Object.assign(document.createElement('script'), {text: 'window.hit = 1'})"
    assert tab.value(f"document.body.append({script}), window.hit") is None


def test_search_filters_and_pages(tab, ladder):
    tab.open(ladder.page, "q=CODE+5&tag=odd")
    assert ids(tab) == ["q5", "q15", "q25", "q35", "q45", "q51", "q53", "q55", "q57", "q59"]
    tab.open(ladder.page, "q=nowhere")
    assert (ids(tab), texts(tab, "#count")) == ([], ["0 of 60 items"])
    click(tab, "a[href='#show=fixed-lora_rag']")
    assert (ids(tab)[0], texts(tab, "#count")) == ("q25", ["25 of 60 items"])
    tab.open(ladder.page, "show=unknown&page=99")
    assert ids(tab)[-1] == "q59"


def test_the_items_work_by_keyboard(tab, ladder):
    tab.open(ladder.page, "page=1")
    press(tab, "Tab", 9)
    tab.send("Input.insertText", text="red")
    assert (texts(tab, "#count"), tab.value("location.hash")) == (["51 of 60 items"], "#q=red")
    tab.value("document.getElementById('next').focus()")
    type_keys(tab, "\n")
    assert ids(tab)[0] == "q19"
    type_keys(tab, "\n" * 6)
    assert (ids(tab), tab.value("document.activeElement.id")) == (["q59"], "next")
    assert 0 <= tab.value("document.activeElement.getBoundingClientRect().top") < 800


def test_arm_measure_and_failure_must_fit_the_same_reply(tab, tmp_path, rewritten):
    made_run(tmp_path, {"base": "0011", "lora": "1001"})
    failures = {("base", "q1"): "omission", ("lora", "q2"): "omission"}
    rewritten(tmp_path, lambda row: {"failure": failures.get((row.arm, row.item))})
    tab.open(tmp_path / "report.html", "arm=lora&measure=hallucinated")
    assert (ids(tab), texts(tab, ".reply .arm")) == (["q1", "q2"], ["lora", "lora"])
    choose(tab, "fault", "omission")
    assert ids(tab) == ["q2"]
    tab.open(tmp_path / "report.html", "arm=lora&versus=base&measure=correct&score=any")
    assert ids(tab) == ["q2", "q0"]


def test_every_figure_leads_to_as_many_rows_as_it_stands_for(tab, ladder):
    tab.open(ladder.page)
    figures = tab.value(
        "[...document.querySelectorAll('#measures td b')].map((b) => "
        "[b.textContent, b.firstChild.hash, b.nextElementSibling.lastElementChild.textContent])"
    )
    assert len(figures) == 12
    for percent, fragment, size in figures:
        tab.value(f"location.hash = {fragment!r}")
        replies, of = int(texts(tab, "#count")[0].split()[0]), int(size.split()[0])
        assert replies == of if "score=any" in fragment else f"{replies / of:.0%}" == percent


def test_back_restores_each_view_and_a_link_shows_what_the_sender_saw(tab, tmp_path):
    made_run(tmp_path, {"base": [right(20, 30), right(10, 30)]}, temperature=1)
    tab.open(tmp_path / "report.html")
    tab.value("q.focus()")
    type_keys(tab, "red")
    tab.value("document.getElementById('next').click()")
    click(tab, ".item .about a", 1)
    for expected in ("q20", "q10", "q0"):
        back(tab)
        assert ids(tab)[0] == expected
    assert tab.value("q.value") == ""

    choose(tab, "tag", "odd")
    tab.value("document.querySelectorAll('.draws button')[3].click()")
    tab.value("document.querySelectorAll('.reply summary')[2].click()")
    click(tab, "header nav a[href$='cost']")
    seen = "new Promise(setTimeout).then(() => [list.innerText, Math.round(scrollY)])"
    sent = tab.value(seen)
    tab.open(tmp_path / "report.html", tab.value("location.hash.slice(1)"))
    assert tab.value(seen) == sent
    assert "correct: yes" in sent[0]
    assert tab.value("document.querySelectorAll('.draws button')[3].ariaPressed") == "true"


@pytest.mark.parametrize(
    ("count", "printed", "note"), [(25, 25, "all 25 items"), (310, 300, "leaves out the other 10")]
)
def test_a_print_holds_the_whole_list_or_says_what_it_lacks(tab, tmp_path, count, printed, note):
    tab.open(made_run(tmp_path, {"base": "1" * count}) / "report.html")
    tab.value("dispatchEvent(new Event('beforeprint'))")
    assert (len(ids(tab)), note in texts(tab, "#printed")[0]) == (printed, True)
    tab.value("dispatchEvent(new Event('afterprint'))")
    assert len(ids(tab)) == 10


def test_a_sweep_and_an_incomplete_run_can_be_explored(tab, sweep, tmp_path):
    in_process("report", sweep)
    tab.open(sweep / "report.html")
    cell, _, view = tab.value("cells.querySelectorAll('b a')[1].getAttribute('href')").partition(
        "#"
    )
    assert not script_errors(tab)
    tab.open(sweep / cell, view)
    assert ids(tab)[0] == "q20"

    run = made_run(tmp_path / "run", {"base": "10", "lora": "11"}, finished=False)
    (run / "journal.jsonl").write_text((run / "journal.jsonl").read_text().splitlines(True)[0])
    in_process("report", run)
    tab.open(run / "report.html", "arm=gone")
    assert texts(tab, ".said") == ["It is blue.", *["Not run."] * 3]
    assert 'no "gone"' in texts(tab, "#unknown")[0]
    assert not script_errors(tab)


def test_the_draw_that_matches_is_shown_and_another_can_be_chosen(tab, tmp_path):
    made_run(tmp_path, {"base": ["1", "0"]}, temperature=1)
    tab.open(tmp_path / "report.html", "q=red")
    assert texts(tab, ".reply h4 .wrong, .said") == ["✕ wrong", "It is red."]
    tab.value("document.querySelector('.draws button').click()")
    assert texts(tab, ".reply h4 .right, .said") == ["✓ correct", "It is blue."]


@pytest.mark.parametrize("width", [320, 700])
def test_nothing_overflows_a_small_screen(tab, hostile, ladder, width):
    for folder in (hostile.folder, ladder):
        tab.open(folder.page, size=(width, 700))
        tab.value("document.querySelectorAll('details').forEach((e) => e.open = true)")
        assert tab.value("start.click(), byId('queue').scrollWidth") <= width
        assert (
            tab.value("new Promise(setTimeout).then(() => document.documentElement.scrollWidth)")
            <= width
        )
