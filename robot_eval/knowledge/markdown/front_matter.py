"""The settings that open a page of a generated site."""

import re

_BLOCK = re.compile(
    r"(?:---\n(?=\n*(?:#.*\n)*[\w-]+:|---)|\+\+\+\n)"
    r"(?P<settings>(?:(?:[\w\"'-][^\n:=]*[:=].*|[ \t#\[\]-].*|)\n)*?)(?:---|\+\+\+|\.\.\.)$",
    re.MULTILINE,
)
_SETTING = re.compile(r"^([\w-]+) *[:=] *([\"']?)([^\n|>].*?)\2$", re.MULTILINE)


def split_front_matter(markdown: str) -> tuple[dict[str, str], str]:
    """The settings that have a plain value, and the page below them."""
    if not (block := _BLOCK.match(markdown)):
        return {}, markdown
    settings = {name: value for name, _, value in _SETTING.findall(block["settings"])}
    return settings, markdown[block.end() :].lstrip("\n")
