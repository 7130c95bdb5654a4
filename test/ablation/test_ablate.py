import pytest

from robot_eval.ablation.sweep import ablate
from robot_eval.core.config import load_settings
from robot_eval.core.errors import InputError

CONFIG = """
suite: questions.csv
documents: [{text: The code is blue.}]
training_data: []
phrasebook: null
takes_orders: false
latency_items: 0
own_arms:
  ours: {function: "ours.py:answer", recipe: none}
ablate:
  factors:
    recipe: [none, fast]
"""


@pytest.fixture
def sweep(tmp_path):
    questions = "".join(f"What is code {number}?,blue\n" for number in range(10))
    (tmp_path / "questions.csv").write_text(f"question,answers\n{questions}")
    (tmp_path / "ours.py").write_text("def answer(text, passages): return ' '.join(passages)")
    (tmp_path / "config.yaml").write_text(CONFIG)

    def sweep(*overrides):
        settings = load_settings(str(tmp_path / "config.yaml"), [f"out={tmp_path}/out", *overrides])
        return ablate(settings, print)

    return sweep


def test_each_cell_is_a_run_and_a_second_sweep_repeats_none(sweep, tmp_path):
    found = sweep()
    [effect] = found.effects
    assert (effect.lowest, effect.highest, effect.change.diff) == ("none", "fast", 1)
    assert found.text.startswith("recipe has the largest effect: +100 points")
    assert found.cells[0].levels == {"recipe": "fast"}
    assert sweep() == found
    assert len(list(tmp_path.glob("out/*/journal.jsonl"))) == 2


@pytest.mark.parametrize(
    ("factor", "expected"),
    [
        ("topk=1,3", "Did you mean 'top_k'"),
        ("rank=4,8", "Did you mean 'train.rank'"),
        ("top_k=1,0", "top_k: should be greater than 0"),
        ("top_k=3,3", "repeats a level"),
        ("suite=dev,core", "must be the same in every cell"),
        ("train.rank=4,8", "would not use the adapters"),
        (f"top_k={list(range(1, 102))}", "202 cells, and the limit is 200"),
    ],
)
def test_a_bad_factor_is_refused_before_any_cell_runs(sweep, tmp_path, factor, expected):
    with pytest.raises(InputError, match=expected):
        sweep(f"ablate.factors.{factor}")
    assert not (tmp_path / "out").exists()
