"""A small set-up for doctor to examine."""

from unittest.mock import patch

from robot_eval.cli.scaffold import write_starter
from robot_eval.core.config import load_settings
from robot_eval.doctor import checkup, device
from robot_eval.doctor.results import Result


def examine(folder, *overrides, may_crash=False):
    """The starter with these changes, less the seconds that the machine's own checks take."""
    if not (folder / "config.yaml").exists():
        write_starter(folder)
    overrides = [f"cache={folder / 'cache'}", "calls.retries=0", "arms=base", *overrides]
    settings = load_settings(str(folder / "config.yaml"), overrides)
    with (
        patch.object(checkup, "check_ros", lambda _: Result("ok", "")),
        patch.object(device.psutil, "cpu_percent", lambda _: 0),
    ):
        found = checkup.check_up(settings, lambda _: None)
    assert all(finding.fix for finding in found.findings if finding.level != "ok")
    # A check that crashes is a fault too, and must not pass for the one that a test expects.
    assert may_crash or "The check broke off" not in found.model_dump_json()
    return found


def levels(found, check, arm=None):
    return [finding.level for finding in _of(found, check, arm)]


def said(found, check, arm=None):
    return " ".join(f"{finding.measured} {finding.fix}" for finding in _of(found, check, arm))


def _of(found, check, arm):
    return [f for f in found.findings if f.check == check and (arm is None or arm in f.arms)]
