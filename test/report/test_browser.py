import json

import pytest
from made_runs import made_run

from robot_eval.report.text import visible
from scripts.headless import CHROMIUM, chromium

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on PATH.")


@pytest.fixture(scope="module")
def tab():
    with chromium() as tab:
        yield tab


def texts(tab, selector):
    return tab.value(f"[...document.querySelectorAll({selector!r})].map((e) => e.textContent)")


def ids(tab):
    return texts(tab, ".item .about a")


def click(tab, selector, number=0):
    """Returns once the new fragment has been taken up."""
    element = f"document.querySelectorAll({selector!r})[{number}]"
    tab.value(f"new Promise((done) => {{ onhashchange = () => done(); {element}.click(); }})")


def press(tab, key, code, text=""):
    for kind in ("keyDown", "keyUp"):
        tab.send(
            "Input.dispatchKeyEvent", type=kind, key=key, windowsVirtualKeyCode=code, text=text
        )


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
    assert not [
        its for kind, its in events if kind in ("Log.entryAdded", "Runtime.exceptionThrown")
    ]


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
    press(tab, "Enter", 13, "\r")
    assert (ids(tab)[0], tab.value("document.activeElement.id")) == ("q19", "items")


def test_the_draw_that_matches_is_shown_and_another_can_be_chosen(tab, tmp_path):
    made_run(tmp_path, {"base": ["1", "0"]}, temperature=1)
    tab.open(tmp_path / "report.html", "q=red")
    assert texts(tab, ".reply .wrong, .said") == ["✕ wrong", "It is red."]
    tab.value("document.querySelector('.draws button').click()")
    assert texts(tab, ".reply .right, .said") == ["✓ correct", "It is blue."]


@pytest.mark.parametrize("width", [320, 700])
def test_nothing_overflows_a_small_screen(tab, hostile, ladder, width):
    for folder in (hostile.folder, ladder):
        tab.open(folder.page, size=(width, 700))
        tab.value("document.querySelectorAll('details').forEach((e) => e.open = true)")
        assert (
            tab.value("new Promise(setTimeout).then(() => document.documentElement.scrollWidth)")
            <= width
        )
