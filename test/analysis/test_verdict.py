import pytest
from made_runs import made_run, numbered_items, right

from robot_eval.analysis.pairs import all_pairs
from robot_eval.analysis.results import ArmScores
from robot_eval.analysis.summarising import summarise
from robot_eval.analysis.verdict import Candidate, verdict_on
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
    assert (found.lean, found.headline) == ("lora", "Lean to lora")
    assert found.doubt.startswith("These 60 items cannot tell lora from base")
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


def decided(lower=("hallucinated", "abstained"), **arms):
    """Each arm has its marks by measure, and perhaps `ms`."""
    scores, clusters = {arm: ArmScores() for arm in arms}, {str(n): str(n) for n in range(60)}
    for arm, its in arms.items():
        for item in clusters:
            scores[arm].add(item, {m: int(its[m][int(item)]) for m in its if m != "ms"})
    candidates = {
        arm: Candidate(scores[arm].mean("correct", clusters), its.get("ms"))
        for arm, its in arms.items()
    }
    return verdict_on(candidates, all_pairs(scores, clusters), lower)


@pytest.mark.parametrize("lower", [True, False])
def test_a_winner_that_is_worse_on_a_users_scorer_is_said_to_be(lower):
    none, every = (dict.fromkeys(("correct", "rude"), right(count)) for count in (0, 60))
    found = decided(["rude"] * lower, base=none, lora=every)
    assert (found.ship, "is worse on rude by 100" in found.price) == ("lora", lower)


def test_where_correct_cannot_tell_a_harm_decides_and_the_price_is_named():
    found = decided(
        base={"correct": right(6), "hallucinated": right(0), "abstained": right(0), "ms": 100},
        lora={"correct": right(32), "hallucinated": right(50), "abstained": right(0), "ms": 700},
        rag={"correct": right(30), "hallucinated": right(15), "abstained": right(20), "ms": 1800},
    )
    assert (found.ship, found.lean, list(found.ruled_out)) == (None, "rag", ["base"])
    assert "hallucinates less often by 58 points" in found.reason
    assert "worse on abstained by 33 points" in found.price
    assert "1.1 s slower" in found.price
    assert "grades are automatic" in found.text


@pytest.mark.parametrize(("ms", "lean"), [(400, "lora"), (950, None), (None, None)])
def test_of_equal_arms_only_a_clearly_faster_one_is_favoured(ms, lean):
    found = decided(base={"correct": right(31), "ms": 1000}, lora={"correct": right(30), "ms": ms})
    assert (found.ship, found.lean) == (None, lean)


def test_a_handful_of_items_favours_no_arm(tmp_path):
    found = verdict(tmp_path, {"base": "000", "lora": "111"})
    assert (found.ship, found.lean, found.headline) == (None, None, "No arm leads")


@pytest.mark.parametrize(
    ("gate", "ship", "lean", "why"),
    [
        ({}, "lora", None, ""),
        ({"must_pass": "q0"}, None, "base", "has 1 item wrong (q0), though q0 must pass"),
        ({"floors": {"correct": 0.9}}, None, None, "breaks the floor of 90% on correct"),
        ({"ceilings": {"latency_p95_ms": 9}}, None, None, "has no figure for latency, 95th"),
    ],
)
def test_an_arm_that_breaks_a_bound_is_never_recommended(tmp_path, gate, ship, lean, why):
    found = verdict(tmp_path, {"base": right(20), "lora": "0" + right(49, 59)}, gate=gate)
    assert (found.ship, found.lean) == (ship, lean)
    assert found.ruled_out.get("lora", "").startswith(why)
    assert ("worse on correct by 48 points" in found.price) == (lean == "base")


def test_an_arm_that_was_spared_the_hard_items_is_ranked_on_those_in_common():
    scores, clusters = (
        {"live": ArmScores(), "rag": ArmScores()},
        {str(n): str(n) for n in range(60)},
    )
    for n in range(60):
        scores["rag"].add(str(n), {"correct": 3 <= n < 27 or 30 <= n < 38})
    for n in range(30):
        scores["live"].add(str(n), {"correct": n < 18})
    candidates = {
        arm: Candidate(scores[arm].mean("correct", clusters), ms)
        for arm, ms in (("live", 500), ("rag", 1500))
    }
    assert candidates["live"].correct.mean > candidates["rag"].correct.mean
    assert verdict_on(candidates, all_pairs(scores, clusters), ()).lean == "rag"
