"""A run's page."""

import json
from pathlib import Path
from typing import Any

from markupsafe import Markup

from robot_eval.analysis.ablation import Ablation
from robot_eval.analysis.labelling import kept_labels
from robot_eval.analysis.summary import Summary
from robot_eval.core.files import write_atomically
from robot_eval.report import names
from robot_eval.report.page import charts
from robot_eval.report.page.items import item_data
from robot_eval.report.page.review import ReviewQueue
from robot_eval.report.page.template import rendered
from robot_eval.report.repeat import repeating_config
from robot_eval.scoring.registry import MEASURES
from robot_eval.storage.folder import RunFolder

_STYLES = ("items.css", "review.css")
_SCRIPTS = ("rows.js", "marks.js", "queue.js", "filters.js", "explorer.js")


def write_page(
    path: Path,
    folder: RunFolder,
    summary: Summary,
    ablation: Ablation | None = None,
    *,
    ablation_leads: bool = False,
) -> None:
    items, arms = folder.items(), summary.arms
    measures = {
        name: label
        for name, label in names.measures_of(summary).items()
        if any(name in arm.scores and arm.scores[name].items for arm in arms.values())
    }
    # Without labels, nothing is correct or wrong.
    quality = next((name for name in ("correct", "relevance", *measures) if name in measures), None)
    manifest = folder.manifest()
    review, config = (
        ReviewQueue(manifest.run, kept_labels(folder)),
        repeating_config(manifest.config),
    )
    data = item_data(summary, folder, review) | {"config": config, "draws": manifest.config.runs}
    html = rendered(
        "page.html",
        _STYLES,
        _SCRIPTS,
        summary=summary,
        manifest=manifest,
        suite=Path(summary.suite).name,
        items=items,
        arms=arms,
        measures=measures,
        built_in=MEASURES,
        quality=quality,
        cost_charts=charts.cost_charts(arms, {a: summary.mean(a, quality) for a in arms})
        if quality
        else [],
        steps={(pair.before, pair.after): pair.metrics.get("correct") for pair in summary.pairs},
        ablation=ablation,
        ablation_leads=ablation_leads,
        review=review,
        config=config,
        data=_as_script(data),
    )
    write_atomically(path, [html])


def _as_script(data: dict[str, Any]) -> Markup:
    """Without a `<`, no text can end the element or open a comment in it."""
    text = json.dumps(data, separators=(",", ":"), check_circular=False)
    return Markup(text.replace("<", "\\u003c"))
