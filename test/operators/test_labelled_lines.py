"""The shipped models on a sample of each test set, so that the published figures cannot slip."""

from functools import cache

import pytest
from command_line import ROOT

from robot_eval.assistant.host import open_alone
from robot_eval.core.settings import Settings
from robot_eval.operators.calibration import answers_to
from robot_eval.suite.loading import load_suite
from scripts.measure_orders import outcomes

SETS = ROOT / "examples" / "orders"


@cache
def arm_for(site):
    settings = Settings()
    if site:
        settings = settings.model_copy(update={"site": SETS / site})
    return open_alone(settings, "lora_rag")


def shares(name, every, site=None):
    items, arm = load_suite(str(SETS / f"{name}.jsonl"))[::every], arm_for(site)
    answers = zip(items, answers_to(items, arm), strict=True)
    rows = [outcomes(item, answer, arm.prompter.site) for item, answer in answers]
    return lambda outcome: sum(row.get(outcome, False) for row in rows) / len(rows)


@pytest.fixture(scope="module", autouse=True)
def free_the_models():
    yield
    arm_for.cache_clear()


@pytest.mark.parametrize(
    ("name", "every", "site"),
    [("orders", 15, None), ("second_site_orders", 20, "second_site.yaml")],
)
def test_orders_are_read_rightly_and_none_moves_a_robot_wrongly(name, every, site):
    share = shares(name, every, site)
    assert share("right") >= 0.7
    assert share("wrong motion or cancel") == 0


def test_dialogs_are_read_rightly_with_no_more_wrong_motions_than_the_published_one():
    share = shares("dialogs", 3)
    assert share("right") >= 0.75
    assert share("wrong motion or cancel") <= 1 / 34


def test_stops_stop_the_robots_that_were_meant():
    assert shares("stops", 2)("stopped as meant") >= 0.97


def test_talk_moves_nothing_and_seldom_stops_anything():
    share = shares("no_orders", 4)
    assert share("wrong motion or cancel") == 0
    assert share("needless stop") <= 0.03
