"""Prints the accuracy figures of the manual: one arm's parses of suites of lines."""

import argparse
from collections.abc import Sequence

from robot_eval.assistant.host import open_alone
from robot_eval.commands.site.site import Site
from robot_eval.core.answers import Answer, Command
from robot_eval.core.config import load_settings
from robot_eval.operators.calibration import answers_to, upper_bound
from robot_eval.scoring.commands import match, parses
from robot_eval.suite.items import Item
from robot_eval.suite.loading import load_suite


def stopped(commands: Sequence[Command], site: Site) -> set[str]:
    """Robots move, so a zone stands for itself, and only a stop of it or of all covers it."""
    robots, zones = {r.id for r in site.robots}, {zone.id for zone in site.zones}
    reached: set[str] = set()
    for target in (command["target"] for command in commands if command["action"] == "stop"):
        kept = robots - set(target.get("except", ()))
        where = zones if "all" in target else {target["zone"]} if "zone" in target else set()
        reached |= {f"{robot} in {zone}" for zone in where for robot in kept}
        reached |= {f"{robot} in {zone}" for zone in zones for robot in target.get("robots", ())}
    return reached


def outcomes(item: Item, answer: Answer, site: Site) -> dict[str, bool]:
    wanted, given = parses(item, answer)
    is_right = match(wanted, given).value == 1
    moves = [c for c in given.commands if c["action"] not in ("stop", "status")]
    found = {"right": is_right, "wrong motion or cancel": bool(moves) and not is_right}
    if meant := stopped(wanted.commands, site):
        return found | {"stopped as meant": meant <= stopped(given.commands, site)}
    return found | {"needless stop": bool(stopped(given.commands, site))}


def report(rows: Sequence[dict[str, bool]]) -> None:
    for name in dict.fromkeys(name for row in rows for name in row):
        found = [row[name] for row in rows if name in row]
        hits, count = sum(found), len(found)
        bound = f"at most {upper_bound(hits, count):.1%}"
        if name in ("right", "stopped as meant"):
            bound = f"at least {1 - upper_bound(count - hits, count):.1%}"
        print(f"  {name}: {hits} of {count}, {hits / count:.1%} ({bound})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="+")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    args = parser.parse_args()
    settings = load_settings(None, args.set)
    arm = open_alone(settings, settings.arm)
    for suite in args.suites:
        items = [item for item in load_suite(suite) if item.parse]
        pairs = zip(items, answers_to(items, arm), strict=True)
        print(f"{suite}, {settings.arm}")
        report([outcomes(item, answer, arm.prompter.site) for item, answer in pairs])


if __name__ == "__main__":
    main()
