"""Every file of a run's folder that derives from its journal, and a sweep's own reports."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from pathlib import Path

from robot_eval.analysis.ablation import ABLATION_FILE, Ablation
from robot_eval.analysis.gate import Gate, gated_arm, own_checks
from robot_eval.analysis.labelling import keep_labels
from robot_eval.analysis.rebuild import rebuild, require_journal
from robot_eval.analysis.summary import Summary
from robot_eval.core.decision_settings import GateSettings
from robot_eval.core.errors import InputError
from robot_eval.core.settings import Settings
from robot_eval.core.writing import write_failures_as
from robot_eval.report.junit import holds_a_gates_result, write_junit
from robot_eval.report.markdown import write_markdown
from robot_eval.report.page.render import write_page
from robot_eval.report.spreadsheet import write_csv
from robot_eval.storage.folder import RunFolder


def write_reports(folder: RunFolder, ablation: Ablation | None = None) -> Summary | None:
    """None for a session, which has only its bag."""
    with _writing(folder.path):
        if summary := rebuild(folder):
            manifest = folder.manifest()
            if not holds_a_gates_result(folder.junit, is_complete=summary.complete):
                write_junit(_own_gate(manifest.config, summary), folder.junit, by_report=True)
            write_csv(folder.csv, folder.rows(), folder.items(), manifest.metrics)
            write_markdown(folder.markdown, summary, ablation)
            write_page(folder.page, folder, summary, ablation)
    return summary


def take_labels(folder: RunFolder, paths: Iterable[Path]) -> list[str]:
    """Keeps them in the run's folder, for every later report. Gives what the user should know."""
    folder.evaluation()
    require_journal(folder)
    with _writing(folder.path):
        return keep_labels(folder, paths)


def write_sweep_reports(sweep: Path, ablation: Ablation) -> Path:
    """The best cell's reports with the ablation, in the sweep's folder. Returns the page."""
    best = ablation.cells[0].folder if ablation.cells else None
    if best not in [path.name for path in sweep.iterdir()]:
        raise InputError(
            f"{sweep} lacks the best cell that {ABLATION_FILE} names. Copy the whole folder."
        )
    cell, out = RunFolder(sweep / str(best)), RunFolder(sweep)
    cell.evaluation()
    with _writing(sweep):
        if summary := rebuild(cell):
            write_markdown(out.markdown, summary, ablation)
            write_page(out.page, cell, summary, ablation, ablation_leads=True)
    return out.page


def _own_gate(settings: Settings, summary: Summary) -> Gate:
    if settings.gate.arm in (None, *settings.placements):
        arm = gated_arm(settings.gate, settings)
        return Gate.of(arm, own_checks(summary, arm))
    # This run left out the arm that the config's bounds are for. Any arm must finish and reply.
    arm = gated_arm(GateSettings(), settings)
    return Gate.of(arm, own_checks(summary, arm)[:2])


def _writing(folder: Path) -> AbstractContextManager[None]:
    fix = "Copy the folder to a place that has room and is yours."
    return write_failures_as(InputError, f"the reports in {folder}", fix)
