import json
import shutil
import time

import pytest
from browsing import press, script_errors, texts, type_keys
from command_line import in_process
from made_runs import made_run, right


@pytest.fixture(autouse=True)
def _no_marks(tab, ladder):
    tab.open(ladder.page)
    tab.value("localStorage.clear()")


def exported(tab, folder):
    """Takes the marks in, from the file that the browser saves."""
    tab.send("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(folder / "saved"))
    tab.value("document.getElementById('export').click()")
    deadline = time.monotonic() + 60
    while not (files := list(folder.glob("saved/*.jsonl"))) and time.monotonic() < deadline:
        time.sleep(0.05)
    return json.loads(in_process("report", folder, "--labels", files[0], "--json").stdout)


def test_a_blind_sample_is_graded_by_keyboard_and_corrects_the_report(tab, tmp_path):
    run = made_run(tmp_path / "run", {"base": "x" + right(9, 39), "lora": right(30, 40)})
    tab.open(run / "report.html")

    def start():
        tab.value("byId('sample-size').value = 12; start.focus()")
        type_keys(tab, "\n")

    start()
    type_keys(tab, "r\n")
    assert texts(tab, "#queue-place")[0].startswith("Reply 1 of")
    type_keys(tab, "s\nk")
    tab.open(run / "report.html")
    start()
    assert texts(tab, "#queue-place")[0].startswith("Reply 3 of")
    while tab.value("byId('queue-end').hidden"):
        card = tab.value("byId('queue').innerHTML")
        assert not any(word in card for word in ("base", "lora", "✓", "✕", "<mark"))
        type_keys(tab, "rs\n")
    assert not script_errors(tab)
    reviewed = exported(tab, run)["reviewed"]
    for arm in ("base", "lora"):
        correct = reviewed[arm]["correct"]
        assert correct["sampled"] in (11, 12, 13)
        assert correct["mean"] > 0.9 > correct["automatic"]
        assert reviewed[arm]["hallucinated"]["mean"] < 0.1
    assert min(reviewed[arm]["correct"]["sampled"] for arm in reviewed) < 13


def test_a_chosen_mark_and_its_note_survive_and_stay_text(tab, hostile, tmp_path):
    run = shutil.copytree(hostile.folder.path, tmp_path / "run")
    note = "</script><script>window.hit = 1</script> =1+1"
    tab.open(run / "report.html")
    # The item whose id has control characters, where lora is wrong.
    lora = "document.querySelectorAll('.item')[5].querySelectorAll('.reply')[1]"
    tab.value(f"{lora}.querySelector('summary').focus()")
    type_keys(tab, "wrn")
    tab.send("Input.insertText", text=note)
    press(tab, "Tab", 9)
    tab.open(run / "report.html")
    assert tab.value(f"{lora}.querySelector('[aria-pressed=true]').textContent") == "Right"
    found = exported(tab, run)["reviewed"]["lora"]["correct"]
    assert (found["labelled"], found["sampled"], found["mean"]) == (1, 0, 5 / 9)

    tab.value("localStorage.clear()")
    tab.open(run / "report.html")
    assert tab.value(f"[{lora}.querySelector('textarea').value, window.hit]") == [note, None]
    assert "correct, says a person" in tab.value(f"{lora}.textContent")
