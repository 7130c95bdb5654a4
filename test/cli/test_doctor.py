import json
import os

from command_line import robot_eval

from robot_eval.cli.scaffold import write_starter
from robot_eval.report.doctor import Checkup, Finding, print_checkup

KEY = "sk-test-0123456789"


def doctor(folder, body, **options):
    write_starter(folder)
    (folder / "arm.py").write_text(f"def reply(text):\n    print('stray')\n    {body}\n")
    arm = ["--arms=mine", f"--set=own_arms.mine.function={folder / 'arm.py'}:reply"]
    return robot_eval("doctor", f"--config={folder / 'config.yaml'}", *arm, "--json", **options)


def test_a_sound_set_up_exits_with_0_and_prints_only_json(tmp_path):
    done = doctor(tmp_path, "return 'Yes.'")
    assert done.returncode == 0, done.stdout + done.stderr
    found = {finding["check"]: finding["level"] for finding in json.loads(done.stdout)["findings"]}
    assert found["ros"] == found["replies"] == "ok"


def test_a_fault_exits_with_1_and_shows_no_key(tmp_path):
    environment = os.environ | {"ROBOT_EVAL_API_KEY": KEY}
    done = doctor(tmp_path, f"raise ValueError('bad {KEY}')", env=environment)
    assert done.returncode == 1
    assert "bad [key]" in done.stdout
    assert KEY not in done.stdout + done.stderr


def test_bad_input_exits_with_2(tmp_path):
    done = robot_eval("doctor", f"--set=suite={tmp_path / 'absent.csv'}")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)


def test_a_reply_is_printed_as_text(capsys):
    measured = "[red]:smile:\x1b[2J"
    finding = Finding(check="stops", arms=("base",), level="fault", measured=measured, fix="Mend.")
    print_checkup(Checkup(findings=[finding], sample=[], test_items=0))
    printed = capsys.readouterr().out
    assert "base: [red]:smile:[2J" in printed
    assert "Fix: Mend." in printed
