"""Whether a stop or a cancel may concern a robot that another command would move."""

from robot_eval.core.answers import Command


def halts(command: Command) -> bool:
    return command["action"] in ("stop", "cancel")


def may_overlap(stop: Command, motion: Command) -> bool:
    """Robots move between zones, so only named robots can be known to stand apart."""
    first, second = stop.get("target", {}), motion.get("target", {})
    if "robots" not in first:
        first, second = second, first
    if "robots" not in first:
        return True
    named = set(first["robots"])
    if "robots" in second:
        return not named.isdisjoint(second["robots"])
    return not named.issubset(second.get("except", ()))
