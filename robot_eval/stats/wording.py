"""Figures in words. Intervals are rounded outwards, so that none looks narrower than it is."""

import math
from collections.abc import Sequence

from robot_eval.stats.contrasts import Contrast
from robot_eval.stats.means import Mean

_NARROW = 0.05


def span(estimate: Mean | Contrast) -> str:
    """In points, such as '12 to 30'."""
    if estimate.low is None or estimate.high is None:
        return ""
    places = _places(estimate)
    scale = 10**places
    low = math.floor(round(100 * estimate.low * scale, 6)) / scale
    high = math.ceil(round(100 * estimate.high * scale, 6)) / scale
    return f"{low:.{places}f} to {high:.{places}f}"


def signed(contrast: Contrast) -> str:
    places = _places(contrast)
    return f"{round(100 * (contrast.diff or 0), places) + 0:+.{places}f}"


def points(contrast: Contrast) -> str:
    return f"{signed(contrast)} points (95% interval {span(contrast)})"


def distance(contrast: Contrast) -> str:
    """Without a sign, where the words before it give the direction."""
    size = contrast.reversed() if (contrast.diff or 0) < 0 else contrast
    return f"by {signed(size).lstrip('+')} points ({span(size)})"


def with_interval(mean: Mean) -> str:
    return f"{mean.mean:.{_places(mean)}%} of {mean.items} items (95% interval {span(mean)})"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(names: Sequence[str], most: int | None = 10) -> str:
    shown = names[:most]
    return ", ".join(shown) + f" and {len(names) - len(shown):,} more" * (len(shown) < len(names))


def joined(parts: Sequence[str], word: str = "and") -> str:
    return f" {word} ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))


def _places(estimate: Mean | Contrast) -> int:
    return int((estimate.high or 0) - (estimate.low or 0) < _NARROW)
