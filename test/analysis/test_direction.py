"""A user's scorer for which lower is better, wherever a direction counts."""

import pytest
from command_line import in_process
from made_runs import made_run, right

from robot_eval import api
from robot_eval.core.config import load_settings

LOWER = {"rude": {"function": "own.py:rude", "lower_is_better": True}}
HIGHER = {"rude": "own.py:rude"}


def test_both_forms_start_at_the_config_and_an_override_changes_one_part(tmp_path):
    config = tmp_path / "config.yaml"
    config.write_text("scorers: {a: 'own.py:a', b: {function: 'own.py:b', lower_is_better: true}}")
    for overrides, lower in (([], False), (["scorers.a.lower_is_better=true"], True)):
        a, b = load_settings(str(config), overrides).scorers.values()
        assert (a.function, a.lower_is_better) == (f"{tmp_path}/own.py:a", lower)
        assert (b.function, b.lower_is_better) == (f"{tmp_path}/own.py:b", True)


@pytest.mark.parametrize(("own", "result"), [(LOWER, "fail"), (HIGHER, "pass")])
def test_the_gate_minds_which_way_a_rise_goes(tmp_path, own, result):
    old = made_run(tmp_path / "old", {"base": right(50)}, own=own)
    new = made_run(tmp_path / "new", {"base": right(20)}, own=own, gate={"measure": "rude"})
    assert api.gate(new, baseline=old)["result"] == result
    told = in_process("gate", new, "--baseline", old, "--set=scorers.rude.lower_is_better=true")
    assert told.exit_code == 1


@pytest.mark.parametrize("own", [LOWER, HIGHER])
def test_so_do_a_comparison_and_the_reports(tmp_path, own):
    run = made_run(tmp_path, {"base": right(50), "lora": right(20)}, own=own)
    found = api.compare(run, "base", "lora")
    assert found["metrics"]["rude"]["diff"] == 0.5
    assert found["worse"] == ["correct", "hallucinated", *["rude"] * (own is LOWER)]
    assert found["better"] == ["rude"] * (own is HIGHER)
    assert ("rude (lower is better)" in (run / "report.md").read_text()) == (own is LOWER)
    assert ("own measure. Lower is better" in (run / "report.html").read_text()) == (own is LOWER)
