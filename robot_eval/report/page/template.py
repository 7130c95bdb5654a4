"""Fills a page's template, and inlines its style and script."""

import base64
import hashlib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from robot_eval.analysis import titles
from robot_eval.report import names, tables
from robot_eval.report.page import charts
from robot_eval.report.text import visible
from robot_eval.stats import wording


def rendered(
    template: str, styles: Sequence[str] = (), scripts: Sequence[str] = (), **values: Any
) -> str:
    """The assets are joined in their order, so a script can use what those before it declare."""
    style, script = ("\n".join(map(_asset, its)) for its in (("page.css", *styles), scripts))
    policy = (
        f"default-src 'none'; style-src '{_hash(style)}'; script-src '{_hash(script)}'; "
        "img-src data:; base-uri 'none'; form-action 'none'"
    )
    inlined = {"policy": Markup(policy), "style": Markup(style), "script": Markup(script)}
    return _templates().get_template(template).render(**inlined, **values)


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


def _asset(name: str) -> str:
    return (files(__package__) / "assets" / name).read_text(encoding="utf-8")


def _hash(source: str) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}"
