"""A project that gives a suite and nothing else, through the whole graph."""

import json

import pytest
from command_line import robot_eval

from robot_eval.core.material import REFERENCE

pytestmark = pytest.mark.any_worker

GO = {"action": "charge", "target": {"robots": ["OKS-42"]}}
ITEMS = [
    {"id": "pump", "question": "How much does the pump weigh?", "expected": ["11"]},
    {"id": "order", "question": "charge 42", "parse": {"commands": [GO]}},
]
CONFIG = """
suite: suite.json
latency_items: 0
metrics: [correct, hallucinated]
own_arms:
  plain: {function: "arm.py:answer"}
  reader: {function: "arm.py:answer", recipe: retrieve}
"""


def test_nothing_is_read_or_judged_from_the_example_and_the_reports_say_so(tmp_path):
    (tmp_path / "suite.json").write_text(json.dumps(ITEMS))
    (tmp_path / "config.yaml").write_text(CONFIG)
    (tmp_path / "arm.py").write_text("def answer(text):\n    return 'The pump weighs 11 kg.'")
    out = tmp_path / "run"
    done = robot_eval("run", "--config", tmp_path / "config.yaml", "--out", out)
    assert done.returncode == 0, done.stderr
    assert str(REFERENCE) not in (out / "manifest.json").read_text()

    lines = (out / "results.jsonl").read_text().splitlines()
    rows = {(row["arm"], row["item"]): row for row in map(json.loads, lines)}
    assert rows["plain", "pump"]["scores"] == {"correct": 1, "hallucinated": None}
    assert "no evidence" in rows["plain", "pump"]["explanations"]["hallucinated"]
    assert rows["reader", "pump"]["response"] == "NOT_IN_DOCUMENT"
    assert rows["plain", "order"]["scores"]["correct"] is None
    assert "no site" in rows["plain", "order"]["explanations"]["correct"]
    for report in (done.stdout, *((out / f"report.{kind}").read_text() for kind in ("md", "html"))):
        assert "Documents: none. Training data: none. Site: none." in report
        assert "reader: 1 of 2 items have no documents to read" in report
