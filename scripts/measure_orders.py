"""Prints the accuracy figures of docs/commands.md: one arm's parses of suites of orders."""

import argparse
import bisect
import math
from threading import Event

from robot_eval.assistant.arm import Query
from robot_eval.assistant.host import open_alone
from robot_eval.core.config import load_settings
from robot_eval.engines.store import Store
from robot_eval.scoring.scorer import Scorer
from robot_eval.suite.loading import load_suite

GRID = 100_000
MEASURES = ("command", "command_raw", "command_valid", "wrong_dispatch")


def upper_bound(hits: int, trials: int) -> float:
    """Clopper-Pearson, one-sided at 95%: the rate at which so few hits would be a 5% event."""

    def at_most(rate: float) -> float:
        terms = (
            math.comb(trials, k) * rate**k * (1 - rate) ** (trials - k) for k in range(hits + 1)
        )
        return sum(terms)

    return bisect.bisect(range(GRID), False, key=lambda step: at_most(step / GRID) < 0.05) / GRID


def report(name: str, scores: list[dict[str, float | None]]) -> None:
    count = len(scores)
    right, raw, wrong = (
        sum(row[measure] == 1 for row in scores)
        for measure in ("command", "command_raw", "wrong_dispatch")
    )
    print(
        f"  {count} {name}: right {right / count:.1%} "
        f"(at least {1 - upper_bound(count - right, count):.1%}), model alone {raw / count:.1%}, "
        f"wrong dispatches {wrong} (at most {upper_bound(wrong, count):.1%})"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="+")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    args = parser.parse_args()
    settings = load_settings(None, args.set)
    arm = open_alone(settings, settings.arm)
    scorer = Scorer(settings, Store(settings.cache), measures=MEASURES)
    for suite in args.suites:
        items = [item for item in load_suite(suite) if item.parse]
        queries = [Query(item.question, answers_questions=False) for item in items]
        kinds: dict[str, list[dict[str, float | None]]] = {}
        for index, answer in arm.answer(queries, Event()):
            scores = scorer.score(items[index], answer).scores
            kind = "to dispatch" if scores["command_valid"] is not None else "not to dispatch"
            kinds.setdefault(kind, []).append(scores)
        print(f"{suite}, {settings.arm}")
        for kind in sorted(kinds):
            report(kind, kinds[kind])


if __name__ == "__main__":
    main()
