from robot_eval.analysis.summarising import summarise
from robot_eval.report.terminal import print_summary


def test_the_verdict_comes_first_and_all_fits_one_screen(ladder, capsys, monkeypatch):
    for name, value in {
        "FORCE_COLOR": "1",
        "TERM": "xterm",
        "COLUMNS": "80",
        "LINES": "24",
    }.items():
        monkeypatch.setenv(name, value)
    summary = summarise(ladder).model_copy(update={"warnings": ["Too hot."] * 30})
    print_summary(summary, ladder)
    lines = capsys.readouterr().out.splitlines()
    assert "Ship lora_rag" in lines[0]
    assert len(lines) < 24
    shown = sum("Too hot." in line for line in lines)
    assert shown
    assert any(f"The page has {30 - shown} more warnings." in line for line in lines)
