"""Whether an adapter changes the replies, and only those of its own arms."""

from collections.abc import Iterator

from robot_eval.doctor.arm_under_test import ArmUnderTest, written
from robot_eval.doctor.results import Result, quoted

_SEPARATE = "Serve the base and the adapted model from a server each."


def check_local_adapter(adapted: ArmUnderTest, base: ArmUnderTest) -> Result:
    probes = adapted.probes()
    for prompt in probes:
        its, bare = written(adapted.ask(prompt)), written(base.ask(prompt))
        if its != bare:
            return Result("ok", f"The adapter changes the reply to {quoted(prompt.text)}.")
    return Result(
        "fault",
        f"All {len(probes)} replies are the same with and without the adapter.",
        "Check that the folder holds the trained weights, or train for longer.",
    )


def check_served_adapter(adapted: ArmUnderTest, base: ArmUnderTest) -> Iterator[Result]:
    """Each arm by itself, then in turns on each prompt, where a shared cache would be hit."""
    probes = adapted.probes()
    alone = [[written(arm.ask(prompt)) for prompt in probes] for arm in (base, adapted)]
    firsts = list(zip(*alone, strict=True))
    differing = sum(bare != its for bare, its in firsts)
    if not differing:
        yield Result(
            "fault",
            f"All {len(probes)} replies are the same with and without the adapter.",
            "The server ignores the adapter, or never turns it off. Check endpoint.adapter and "
            f"endpoint.body. {_SEPARATE}",
        )
        return

    crossed = changed = 0
    for turn, (prompt, first) in enumerate(zip(probes, firsts, strict=True)):
        # Either arm may be the one that leaks into the other.
        for side in (1, 0) if turn % 2 else (0, 1):
            reply = written((base, adapted)[side].ask(prompt))
            changed += reply != first[side]
            crossed += reply != first[side] and reply == first[1 - side]
    total = 2 * len(probes)
    if changed == total and not crossed:
        yield Result(
            "warning",
            "The server never repeats a reply, so the adapter's effect cannot be told from chance.",
            "Let it decode greedily: take any sampling out of endpoint.body and of its flags.",
        )
        return
    yield Result("ok", f"The adapter changes {differing} of {len(probes)} replies.")
    turns = f"of {total} replies with the arms taking turns"
    fix = f"Turn the server's prompt cache off. {_SEPARATE}"
    if crossed:
        yield Result("fault", f"{crossed} {turns} were the other arm's.", fix)
    elif changed:
        yield Result("warning", f"{changed} {turns} differ from the arm's own.", fix)
    else:
        yield Result("ok", f"The arms stay apart: none {turns} changed.")
