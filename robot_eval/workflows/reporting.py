"""Every file of a run's folder that derives from its journal."""

from robot_eval.core.decision_settings import GateSettings
from robot_eval.report.junit import write_junit
from robot_eval.runs.folder import RunFolder
from robot_eval.runs.gate import Gate, gated_arm, own_checks
from robot_eval.runs.rebuild import rebuild
from robot_eval.runs.summary import Summary


def write_reports(folder: RunFolder) -> Summary | None:
    """None for a session, which has only its bag."""
    if summary := rebuild(folder):
        settings = folder.manifest().config
        # This run may have left out the arm that the config's bounds are for.
        gate = settings.gate if settings.gate.arm in (None, *settings.arms) else GateSettings()
        arm = gated_arm(gate, settings)
        write_junit(Gate.of(arm, list(own_checks(gate, summary, arm))), folder.junit)
    return summary
