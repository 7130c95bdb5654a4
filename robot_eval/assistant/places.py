"""Where an arm's texts go. Orders must not reach a live assistant under another name."""

from contextlib import suppress
from urllib.parse import urlsplit

from robot_eval.core.arm_settings import ArmSettings
from robot_eval.core.errors import InputError
from robot_eval.core.settings import Settings
from robot_eval.engines.endpoint.key import is_this_host


def check_places(settings: Settings) -> None:
    """A live arm counts even where it does not run, or `--arms` would send its place orders."""
    own = [n for n, its in settings.own_arms.items() if its.may_be_live or settings.may_be_live]
    arms = {name: settings.for_arm(name) for name in (*settings.arms, *own)}
    # An arm that merely takes no orders is still sent them, as questions.
    senders = {n: _place(arms[n]) for n in settings.arms if not arms[n].withholds_orders}
    if judge := settings.judge:
        is_arm = settings.judging_arm
        senders["the judge"] = _place(settings.for_arm(judge)) if is_arm else _server(judge)
    for name, arm in arms.items():
        place = _place(arm) if arm.withholds_orders else None
        if place and (others := [other for other, its in senders.items() if its == place]):
            raise InputError(
                f"{name} may be live, and {others[0]} would send orders to {place}, which they "
                f"share. If that cannot move a robot, set own_arms.{name}.takes_orders to true. "
                f"Otherwise point {others[0]} elsewhere, or leave it out."
            )


def _place(arm: ArmSettings) -> str | None:
    if ros := arm.ros:
        return f"the topic {ros.request_topic}" if ros.request_topic else ros.place
    return _server(str(arm.endpoint.url)) if arm.kind == "endpoint" else None


def _server(url: str) -> str:
    """One name for the usual spellings of an address. Many servers answer without /v1 too."""
    with suppress(ValueError):
        parts = urlsplit(url)
        host = "localhost" if is_this_host(url) else parts.hostname
        port = parts.port or (443 if parts.scheme == "https" else 80)
        url = f"{host}:{port}{parts.path.removesuffix('/v1')}"
    return f"the server at {url}"
