import numpy as np
import pytest

from robot_eval.stats.contrasts import contrast
from robot_eval.stats.correction import corrected_contrast, corrected_mean, correction_of
from robot_eval.stats.means import mean_of
from scripts.measure_correction import Case, simulate


def arm(sample, others, chosen=0):
    """`sample` counts the judge's and a person's yes-yes, yes-no, no-yes and no-no.

    `others` counts the judge's yes and no. Of those with yes, a reader overruled `chosen`.
    """
    scores = np.repeat([1.0, 1, 0, 0, 1, 0], [*sample, *others])
    labels = np.repeat([1, 0, 1, 0, 0, np.nan], [*sample, chosen, sum(others) - chosen])
    names = [str(item) for item in range(len(scores))]
    sampled = np.arange(len(scores)) < sum(sample)
    found = correction_of(names, scores, labels, judged=np.ones_like(sampled), sampled=sampled)
    return dict(zip(names, np.where(np.isnan(labels), scores, labels), strict=True)), found


def mean(*counts):
    scores, correction = arm(*counts)
    return corrected_mean(scores, correction, {item: item for item in scores})


@pytest.mark.parametrize(
    ("sample", "others", "estimate", "low", "high"),
    # From ppi_py 0.2: ppi_mean_pointestimate at the same weight, and its default 95% interval.
    [
        ((20, 5, 3, 22), (150, 100), 0.51769231, 0.410, 0.626),
        ((30, 0, 0, 20), (140, 110), 0.56666667, 0.511, 0.624),
        ((8, 6, 0, 6), (200, 80), 0.40822695, 0.224, 0.592),
        ((50, 2, 8, 40), (500, 400), 0.60556481, 0.543, 0.668),
    ],
)
def test_the_estimate_is_ppi_pys_and_the_interval_a_little_wider(
    sample, others, estimate, low, high
):
    found = mean(sample, others)
    assert found.mean == pytest.approx(estimate)
    assert low - 0.06 < found.low < low
    assert high < found.high < high + 0.06


def test_a_unanimous_sample_still_leaves_room_for_errors():
    found = mean((20, 0, 0, 0), (280, 0))
    assert (found.mean, found.high) == (1, 1)
    assert 0.8 < found.low < 0.9


def test_labels_on_every_reply_give_the_plain_intervals():
    (a, of_a), (b, of_b) = arm((3, 1, 1, 3), (0, 0)), arm((1, 3, 3, 1), (0, 0))
    clusters = {item: item for item in a}
    assert corrected_mean(a, of_a, clusters).low == pytest.approx(mean_of(a, clusters).low)
    assert corrected_contrast(a, b, (of_a, of_b), clusters) == contrast(a, b, clusters)


def test_a_tiny_sample_corrects_nothing():
    assert arm((0, 9, 0, 0), (50, 50))[1] is None


def test_an_error_that_the_sample_stands_for_is_not_counted_again():
    sample, others = (20, 5, 0, 25), (125, 125)
    assert mean(sample, others, 25).mean == pytest.approx(mean(sample, others).mean)
    assert mean(sample, others, 31).mean == pytest.approx(mean(sample, others).mean - 6 / 300)


@pytest.mark.parametrize(
    "case",
    [
        Case(100, 20, 0.25, (0.4, 0.6), "equal"),
        Case(100, 30, 0.1, (0.9, 0.75), "unequal", chosen=0.7),
    ],
    ids=str,
)
def test_intervals_cover_the_truth_under_a_judge_that_favours_one_arm(case):
    assert min(simulate(case, trials=300)[:3]) >= 0.93


def test_a_good_judge_narrows_what_the_labels_alone_would_say():
    assert simulate(Case(300, 50, 0.05, (0.5, 0.7), "none", (0.5, 0.3)), trials=60).width <= 0.75
