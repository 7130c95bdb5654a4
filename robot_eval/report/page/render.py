"""Fills the page's templates, and inlines its style, script and data."""

import base64
import hashlib
import json
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from robot_eval.analysis import titles
from robot_eval.analysis.ablation import Ablation
from robot_eval.analysis.summary import Summary
from robot_eval.core.files import write_atomically
from robot_eval.report import names, tables
from robot_eval.report.page import charts
from robot_eval.report.page.items import item_data
from robot_eval.report.text import visible
from robot_eval.scoring.registry import MEASURES
from robot_eval.stats import wording
from robot_eval.storage.folder import RunFolder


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
    style, script = _asset("page.css") + _asset("items.css"), _asset("items.js")
    policy = (
        f"default-src 'none'; style-src '{_hash(style)}'; script-src '{_hash(script)}'; "
        "img-src data:; base-uri 'none'; form-action 'none'"
    )
    page = _templates().get_template("page.html")
    html = page.render(
        summary=summary,
        manifest=folder.manifest(),
        suite=Path(summary.suite).name,
        items=items,
        arms=arms,
        measures=measures,
        built_in=MEASURES,
        quality=quality,
        cost_charts=charts.cost_charts(arms, quality) if quality else [],
        steps={(pair.before, pair.after): pair.metrics.get("correct") for pair in summary.pairs},
        ablation=ablation,
        ablation_leads=ablation_leads,
        policy=Markup(policy),
        style=Markup(style),
        script=Markup(script),
        data=_as_script(item_data(summary, items, folder.rows())),
    )
    write_atomically(path, [html])


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_shown,
    )
    environment.globals.update(
        names=names, titles=titles, tables=tables, wording=wording, charts=charts
    )
    environment.filters["quoted"] = lambda text: quote(visible(text), safe="")
    return environment


def _shown(value: Any) -> Any:
    if isinstance(value, float):
        return f"{value:.2f}"
    return value if isinstance(value, Markup) else visible(str(value))


def _as_script(data: dict[str, Any]) -> Markup:
    """Without a `<`, no text can end the element or open a comment in it."""
    text = json.dumps(data, separators=(",", ":"), check_circular=False)
    return Markup(text.replace("<", "\\u003c"))


def _asset(name: str) -> str:
    return (files(__package__) / "assets" / name).read_text(encoding="utf-8")


def _hash(source: str) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}"
