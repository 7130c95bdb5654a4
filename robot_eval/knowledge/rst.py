"""reStructuredText as Markdown, Sphinx's directives and roles included."""

import logging
import re
from collections import defaultdict
from pathlib import Path
from typing import Any

from docutils import nodes
from docutils.core import publish_doctree, publish_from_doctree
from docutils.parsers import rst
from docutils.parsers.rst import Directive, directives, languages, roles

from robot_eval.core.errors import InputError
from robot_eval.knowledge.html import fragment_as_markdown

_SETTINGS = {
    "_disable_config": True,
    # A manual may not make us read another file or a URL.
    "file_insertion_enabled": False,
    "halt_level": 5,
    "report_level": 5,
    "line_length_limit": 10**9,
    "doctitle_xform": False,
    "docinfo_xform": False,
    "initial_header_level": 1,
    "embed_stylesheet": False,
    "stylesheet_path": "",
    "footnote_backlinks": False,
    "output_encoding": "unicode",
    "strip_elements_with_classes": ["strike", "strikethrough", "del"],
}
_ERROR = 3
_BUILT_IN = languages.get_language("en")
_DIRECTIVE = re.compile(r"\.\. +(?:\|[^|\n]+\| +)?([\w:.+-]+?) ?::(?!\S)")
_ROLE = re.compile(r":([\w.+-]+(?::[\w.+-]+)?):`")
_TITLED_TARGET = re.compile(r"(.+?)\s*<[^<>]*>", re.DOTALL)
_CODE = {"code", "code-block", "sourcecode", "code-tab", "prompt", "math", "doctest"}
_UNSHOWN = {"toctree", "contents", "sectnum", "index", "meta", "todo", "highlight", "youtube"} | {
    *("literalinclude", "include", "graphviz", "uml", "mermaid", "tabularcolumns", "video"),
    *("automodule", "autoclass", "autofunction", "autosummary", "redirect-from", "currentmodule"),
}
# Their arguments say how or when the content is shown.
_WRAPPERS = {"only", "ifconfig", "grid", "tabs", "tab-set", "rst-class", "cssclass", "hlist"}
_LEAD_INS = {
    "deprecated": "Deprecated since version ",
    "versionadded": "Added in version ",
    "versionchanged": "Changed in version ",
}
_SYMBOLS = re.compile(r"^\.\. include:: +<([\w-]+\.txt)>$", re.MULTILINE)


class _AnyDirective(Directive):
    """Stands in for those of Sphinx and its extensions."""

    has_content = True
    optional_arguments = 1
    final_argument_whitespace = True
    # docutils takes an empty mapping to mean that no option is allowed.
    option_spec = defaultdict(lambda: directives.unchanged, name=directives.unchanged)  # noqa: RUF012

    def run(self) -> list[nodes.Node]:
        name, argument = self.name.lower(), "".join(self.arguments)
        if name in _UNSHOWN:
            return []
        if name in _CODE:
            # Code that follows with no blank line is taken for a part of the argument.
            first = [argument] if name == "math" else argument.split("\n")[1:]
            return [nodes.literal_block(text="\n".join([*first, *self.content]))]
        box = nodes.container()
        if argument and name not in _WRAPPERS:
            words, _ = self.state.inline_text(_LEAD_INS.get(name, "") + argument, self.lineno)
            box += nodes.paragraph("", "", *words)
        self.state.nested_parse(self.content, self.content_offset, box, match_titles=True)
        return [box]


def _any_role(name: str, _raw: str, text: str, *_: Any, **__: Any) -> tuple[list[Any], list[Any]]:
    text = nodes.unescape(text)
    if titled := _TITLED_TARGET.fullmatch(text):
        text = titled[1]
    elif name in ("ref", "doc"):
        text = re.sub("[-_]", " ", text.rpartition("/")[2])
    return [nodes.Text(text.lstrip("~!"))], []


def rst_as_markdown(text: str, where: str) -> str:
    for name in {name.lower() for name in _DIRECTIVE.findall(text)}:
        if name in _CODE | _UNSHOWN or name not in _BUILT_IN.directives:
            directives.register_directive(name, _AnyDirective)
    for name in {name.lower() for name in _ROLE.findall(text)}:
        if name == "math" or name not in _BUILT_IN.roles:
            roles.register_local_role(name, _any_role)
    try:
        tree = publish_doctree(_SYMBOLS.sub(_symbols, text), settings_overrides=_SETTINGS)
        _warn_of_errors(tree, where)
        _drop_markup(tree)
        page = publish_from_doctree(tree, writer="html5", settings_overrides=_SETTINGS)
    except RecursionError:
        raise InputError(f"{where} nests its blocks too deeply. Indent less.") from None
    return fragment_as_markdown(page, where)


def _symbols(include: re.Match[str]) -> str:
    """The definitions of |deg| and the like, which come with docutils."""
    file = Path(rst.__file__).with_name("include") / include[1]
    return file.read_text(encoding="utf-8") if file.is_file() else ""


def _warn_of_errors(tree: nodes.document, where: str) -> None:
    """Sphinx would not show such a block either, but its author may not know."""
    messages = [*tree.parse_messages, *tree.transform_messages]
    if errors := [message for message in messages if message["level"] >= _ERROR]:
        cause = errors[0][0].astext().partition("\n")[0]
        logging.getLogger(__name__).warning(
            f"{where}, line {errors[0].get('line', '?')}: {cause} A part of it may be left out."
        )


def _drop_markup(tree: nodes.document) -> None:
    for problem in list(tree.findall(nodes.problematic)):
        problem.parent.replace(problem, nodes.Text(problem.astext().strip("`|_*")))
    # The writer would use the file's name.
    for image in tree.findall(nodes.image):
        image.setdefault("alt", "")
    # Fields that open a page, such as :orphan:, are its settings.
    if tree.children and isinstance(tree[0], nodes.field_list):
        del tree[0]
