"""What became of a command, from what became of each robot's share."""

from collections.abc import Mapping

from robot_eval.bridges.driver import CommandProgress
from robot_eval.commands.robot_status import some_of
from robot_eval.core.dispatch import Stage

# A command is as far as its slowest robot, and ends as badly as its worst.
_PRECEDENCE: tuple[Stage, ...] = ("sent", "accepted", "lost", "failed", "done")


def stage_of(shares: Mapping[str, CommandProgress]) -> Stage:
    return min((share.stage for share in shares.values()), key=_PRECEDENCE.index)


def account_of(shares: Mapping[str, CommandProgress], *, names_robots: bool) -> str:
    """`names_robots` is for a command that does not say itself who carries it out."""
    by_reason: dict[str, list[str]] = {}
    for robot, share in shares.items():
        if share.reason:
            by_reason.setdefault(share.reason, []).append(robot)
    sentences = [
        f"{'Each of ' * (len(robots) > 1)}{some_of(robots)} {reason}."
        for reason, robots in by_reason.items()
    ]
    stage = stage_of(shares)
    others = [robot for robot, share in shares.items() if not share.reason]
    if others and stage != "sent" and (names_robots or sentences):
        sentences.append(f"{'Accepted' if stage == 'accepted' else 'Done'} by {some_of(others)}.")
    return " ".join(sentences)
