"""The style that a page's own sheets and attributes give to its elements."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

import soupsieve
import tinycss2
from bs4 import Tag

_SHORTHANDS = {"text-decoration-line": "text-decoration"}
# What a reader can bring about by pointing or clicking.
_STATE = re.compile(r":(?:checked|target|hover|focus(?:-within)?)\b|\[open\]")
_NAME = re.compile(r"[.#][\w-]+(?![\w\\-])")
_BRACKETED = re.compile(r"[(\[].*[)\]]")


class _Declaration(NamedTuple):
    name: str
    value: str
    is_important: bool


class _Rule(NamedTuple):
    selector: str
    specificity: tuple[int, int, int]
    declaration: _Declaration
    # On some screens, or after a click.
    is_conditional: bool


def styled(page: Tag, sought: Mapping[str, re.Pattern[str]]) -> Iterator[tuple[Tag, str]]:
    """Each element and property whose value is a sought one, whatever the reader does.

    Few rules give such a value, so only those are matched against the whole page.
    """

    def is_sought(declaration: _Declaration) -> bool:
        return bool(sought[declaration.name].search(declaration.value))

    @cache
    def inline(style: str) -> list[_Declaration]:
        return [declared for declared in _declarations(style) if declared.name in sought]

    rules = [rule for rule in _rules(page) if rule.declaration.name in sought]
    candidates = {
        id(element): element
        for element in page.select("[style]")
        if any(map(is_sought, inline(str(element["style"]))))
    }
    for rule in rules:
        if is_sought(rule.declaration) and not rule.is_conditional:
            candidates |= {id(element): element for element in page.select(rule.selector)}
    for element in candidates.values():
        ranked: dict[str, list[tuple[object, ...]]] = defaultdict(list)
        for order, (selector, specificity, declared, is_conditional) in enumerate(rules):
            if not (is_conditional and is_sought(declared)) and element.css.match(selector):
                rank = declared.is_important, False, specificity, order
                ranked[declared.name].append((*rank, is_sought(declared)))
        for order, declared in enumerate(inline(str(element.get("style", "")))):
            rank = declared.is_important, True, (0, 0, 0), order
            ranked[declared.name].append((*rank, is_sought(declared)))
        yield from ((element, name) for name, values in ranked.items() if max(values)[-1])


def _rules(page: Tag) -> Iterator[_Rule]:
    if not (sheets := page.find_all("style")):
        return
    names = {f"#{element['id']}" for element in page.select("[id]")}
    for element in page.select("[class]"):
        names |= {f".{name}" for name in element.get_attribute_list("class")}
    for sheet in sheets:
        for rule in _in_media(str(sheet.get("media", "")), sheet.get_text()):
            # A site's sheet has thousands of rules for what this page does not hold.
            needed = _NAME.findall(_BRACKETED.sub("", rule.selector))
            if names.issuperset(needed) and _can_match(rule.selector):
                yield rule


def _in_media(media: str, sheet: Any, *, is_nested: bool = False) -> Iterator[_Rule]:
    media = media.strip().lower()
    if media == "print":
        return
    is_conditional = media not in ("", "all", "screen")
    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule":
            declarations = list(_declarations(rule.content))
            for tokens in _split_at_commas(rule.prelude):
                selector, states = _STATE.subn(":not(:root)", tinycss2.serialize(tokens).strip())
                for declared in declarations:
                    yield _Rule(
                        selector, _specificity(tokens), declared, is_conditional or states > 0
                    )
        elif rule.type == "at-rule" and rule.content and not is_nested:
            query = tinycss2.serialize(rule.prelude) if rule.lower_at_keyword == "media" else ""
            for inner in _in_media(query, rule.content, is_nested=True):
                yield inner._replace(is_conditional=is_conditional or inner.is_conditional)


def _declarations(block: Any) -> Iterator[_Declaration]:
    for entry in tinycss2.parse_blocks_contents(block, skip_comments=True, skip_whitespace=True):
        if entry.type == "declaration":
            name = _SHORTHANDS.get(entry.lower_name, entry.lower_name)
            yield _Declaration(
                name, tinycss2.serialize(entry.value).strip().lower(), entry.important
            )


def _split_at_commas(tokens: Iterable[Any]) -> list[list[Any]]:
    parts: list[list[Any]] = [[]]
    for token in tokens:
        if token == ",":
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def _specificity(tokens: list[Any]) -> tuple[int, int, int]:
    marks = sum(token in (".", ":") for token in tokens)
    kinds = [token.type for token in tokens]
    words = kinds.count("ident") + kinds.count("function")
    return kinds.count("hash"), marks + kinds.count("[] block"), words - marks


def _can_match(selector: str) -> bool:
    """A browser passes over a selector that it cannot read, and `::before` is no element."""
    try:
        soupsieve.compile(selector)
    except (soupsieve.SelectorSyntaxError, NotImplementedError, ValueError):
        return False
    return True
