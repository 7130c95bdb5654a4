import pytest
from scipy.stats import binomtest

from robot_eval.stats.contrasts import Contrast, contrast, with_holm
from robot_eval.stats.means import mean_of
from robot_eval.stats.wording import points, span
from scripts.measure_coverage import Cell, simulate


def scores(*values):
    return {str(item): float(value) for item, value in enumerate(values)}


def clusters(items, size=1):
    return {str(item): str(item // size) for item in range(items)}


@pytest.mark.parametrize(
    "cell",
    [
        Cell("mean", 10, "none", 0, {1: 0.97, 0: 0.03}),
        Cell("mean", 60, "equal", 0.5, {1: 0.9, 0: 0.1}),
        Cell("mean", 300, "unequal", 0.5, {1: 0.95, 0: 0.05}),
        Cell("difference", 10, "none", 0, {1: 0.3, 0: 0.7}),
        Cell("difference", 60, "unequal", 0.5, {1: 0.03, 0: 0.97}),
        Cell("difference", 300, "large", 0.5, {1: 0.08, -1: 0.02, 0: 0.9}),
    ],
    ids=str,
)
def test_intervals_cover_where_the_normal_one_does_not(cell):
    assert simulate(cell, trials=600)[0] >= 0.93


@pytest.mark.parametrize(
    "cell",
    [
        Cell("mean", 300, "none", 0, {1: 0.97, 0: 0.03}),
        Cell("difference", 300, "none", 0, {1: 0.015, -1: 0.015, 0: 0.97}),
    ],
    ids=str,
)
def test_they_are_not_much_wider_than_the_normal_one(cell):
    assert simulate(cell, trials=200)[1] <= 1.25


def test_many_independent_items_get_wilsons_interval():
    found = mean_of(scores(*[1] * 900, *[0] * 100), clusters(1000))
    wilson = binomtest(900, 1000).proportion_ci(method="wilsoncc")
    assert (found.low, found.high) == pytest.approx(wilson, abs=1e-4)


def test_copies_of_an_item_add_no_evidence():
    once = mean_of(scores(*[1, 0] * 10), clusters(20))
    copied = mean_of(scores(*([1] * 5 + [0] * 5) * 10), clusters(100, size=5))
    assert (copied.low, copied.high) == pytest.approx((once.low, once.high), abs=0.005)


@pytest.mark.parametrize("items", [1, 2, 10, 5000])
@pytest.mark.parametrize(("a", "b"), [(0, 0), (1, 1), (0, 1), (1, 0), (0.5, 0.5), (0.2, 0.7)])
def test_no_interval_has_zero_width(items, a, b):
    before, after = scores(*[a] * items), scores(*[b] * items)
    change, mean = contrast(before, after, clusters(items)), mean_of(after, clusters(items))
    assert change.low <= change.diff <= change.high
    assert mean.low <= mean.mean <= mean.high
    for estimate in (change, mean):
        assert len(set(span(estimate).split(" to "))) == 2


def test_one_cluster_cannot_tell_however_many_items_it_has():
    change = contrast(scores(*[0] * 50), scores(*[1] * 50), clusters(50, size=50))
    assert (change.low, change.high, change.p, change.is_clear) == (-1, 1, 1, False)
    assert "Too few clusters" in change.note


@pytest.mark.parametrize("fixed", range(2, 14))
def test_the_p_value_and_the_interval_agree_and_swapping_the_arms_mirrors_them(fixed):
    a, b = scores(1, 1, *[0] * 58), scores(0, 0, *[1] * fixed, *[0] * (58 - fixed))
    change, mirrored = contrast(a, b, clusters(60)), contrast(b, a, clusters(60)).reversed()
    assert (change.p < 0.05) == (change.low > 0)
    assert (points(change), change.p) == (points(mirrored), mirrored.p)


def test_holm_corrects_in_order_and_passes_over_what_was_not_tested():
    family = with_holm([Contrast(p=p) for p in (0.04, None, 0.01, 0.03)])
    assert [one.p_holm for one in family] == pytest.approx([0.06, None, 0.03, 0.06])
