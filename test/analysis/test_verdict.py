import pytest
from made_runs import made_run, numbered_items, right

from robot_eval.analysis.results import ArmScores
from robot_eval.analysis.summary import summarise
from robot_eval.analysis.verdict import all_pairs, verdict_on
from robot_eval.core.decision_settings import ScorerSettings
from robot_eval.storage.folder import RunFolder


def verdict(path, arms, **options):
    return summarise(RunFolder(made_run(path, arms, **options))).verdict


def test_an_arm_that_beats_every_other_is_shipped_with_its_lead_over_the_second(tmp_path):
    found = verdict(tmp_path, {"lora": right(45), "base": right(10), "lora_rag": right(30)})
    assert found.ship == "lora"
    assert found.text.startswith("Ship lora: +25 points (95% interval 15 to 38) over lora_rag")


def test_a_small_lead_gives_a_size_of_suite_at_which_it_would_decide(tmp_path):
    base, lora = "1" * 4 + "0" * 56, "0" * 4 + "1" * 8 + "0" * 48
    found = verdict(tmp_path / "small", {"base": base, "lora": lora})
    assert found.ship is None
    assert found.text.startswith("These 60 items cannot tell lora from base")
    times = round(found.items_needed / 60)
    assert 5 <= times <= 7
    assert verdict(tmp_path / "large", {"base": base * times, "lora": lora * times}).ship == "lora"


def test_greedy_repeats_and_items_on_one_fact_are_no_further_evidence(tmp_path):
    arms = {"base": right(0, 20), "lora": right(3, 20)}
    repeated = verdict(tmp_path / "repeated", {arm: [marks] * 9 for arm, marks in arms.items()})
    assert repeated == verdict(tmp_path / "once", arms)

    arms = {"base": right(0), "lora": right(10)}
    items = [
        i.model_copy(update={"cluster": str(n // 5)}) for n, i in enumerate(numbered_items(60))
    ]
    assert verdict(tmp_path / "apart", arms).ship == "lora"
    assert verdict(tmp_path / "clustered", arms, items=items).ship is None


def test_an_incomplete_run_ships_nothing(tmp_path):
    found = verdict(tmp_path, {"base": right(0), "lora": right(60)}, finished=False)
    assert (found.ship, found.text) == (None, "No verdict: the run is incomplete.")


@pytest.mark.parametrize("lower", [True, False])
def test_a_winner_that_is_worse_on_a_users_scorer_is_said_to_be(lower):
    scores, clusters = (
        {"base": ArmScores(), "lora": ArmScores()},
        {str(n): str(n) for n in range(30)},
    )
    for item in clusters:
        scores["base"].add(item, {"correct": 0, "rude": 0})
        scores["lora"].add(item, {"correct": 1, "rude": 1})
    own = {"rude": ScorerSettings(function="own.py:rude", lower_is_better=lower)}
    found = verdict_on(scores, clusters, all_pairs(scores, clusters), dict.fromkeys(scores), own)
    assert (found.ship, "But it is worse on rude: +100" in found.text) == ("lora", lower)
