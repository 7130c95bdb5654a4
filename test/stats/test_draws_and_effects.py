from itertools import product

import pytest

from robot_eval.stats.draws import consistency
from robot_eval.stats.effects import ranked_effects


def test_pass_at_k_and_flips_are_the_shares_of_all_subsets_of_draws():
    found = consistency({"a": [1, 0, 0, 0], "b": [1, 1, 1, 1]}, {"a": "a", "b": "b"})
    assert {k: mean.mean for k, mean in found.pass_at.items()} == pytest.approx(
        {1: 0.625, 2: 0.75, 3: 0.875, 4: 1}
    )
    assert (found.pass_all[2].mean, found.flip_rate.mean) == (0.5, 0.25)
    assert consistency({"a": [1]}, {"a": "a"}) is None


def test_factors_are_ranked_by_the_span_of_their_levels():
    items = [str(number) for number in range(200)]
    cells = [
        (
            {"small": str(small), "large": str(large)},
            {i: float(int(i) < large + small) for i in items},
        )
        for small, large in product((0, 2), (100, 40, 60))
    ]
    large, small = ranked_effects(cells, {item: item for item in items})
    assert (large.factor, large.lowest, large.highest) == ("large", "40", "100")
    assert (large.change.diff, small.change.diff) == pytest.approx((0.3, 0.01))
    assert (large.change.is_clear, small.change.is_clear) == (True, False)
    assert list(large.levels) == ["100", "40", "60"]
