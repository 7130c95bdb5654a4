"""What Jekyll, MkDocs, MDX and their kin add to Markdown, written as plain CommonMark."""

import re
from collections.abc import Callable, Iterator, Mapping

from robot_eval.knowledge.markdown.code import CUT, Edit, edited, outside_code

# Stands for a variable that is set outside the page.
UNKNOWN_VALUE = "\ue000"

# What a template tag shows a reader, as in {% include note.html content="Wear gloves." %}.
_SHOWN_ARGUMENT = re.compile(r"""\b(?:title|label|summary|content|text)=\{?(["'])(.*?)\1""", re.S)
_SETS_A_VARIABLE = re.compile(
    r"(?:\{%-? *(?:assign|set)|^export const) +(\w+) *= *"
    r"""(?:(["'])(.*?)\2|(-?[\d.]+)) *(?:-?%\}|;?$)""",
    re.MULTILINE,
)
_CAPTURE = re.compile(r"\{%-? *capture +(\w+)")
_OF_THIS_PAGE = re.compile(r"^(?:page\.meta|page|frontMatter)\.")
# Liquid runs before Markdown, so these count inside code too.
_RAW = re.compile(r"\{%-? *raw *-?%\}\n?((?:(?!\{%-? *raw).)*?)\{%-? *endraw *-?%\}(\n)?", re.S)
_HIGHLIGHT = re.compile(r"\{%-? *(?:end)?highlight\b[^%\n]*%\}")
_KEPT_BRACE = "\ue001"
_ATTRIBUTE = r"""(?:[#.][A-Za-z][\w.#-]*|[\w-]+=(?:"[^"\n]*"|'[^'\n]*'|[^\s{}]+))"""

Rewrite = Callable[[re.Match[str]], str]


def shown_arguments(tag: str) -> str:
    """Each as a paragraph."""
    return "".join(f"\n\n{text}\n\n" for _, text in _SHOWN_ARGUMENT.findall(tag))


def _cut(_: re.Match[str]) -> str:
    return CUT


def _box(found: re.Match[str]) -> str:
    """The kind of a box matters, as a warning is no tip."""
    kind, title = found["box_kind"] or "", found["box_title"].strip(" |[]\"'")
    kind = "" if kind in ("tab", "details") else kind.capitalize()
    return f"\n{found['box_indent']}{': '.join(filter(None, (kind, title)))}\n"


_SYNTAX: dict[str, Rewrite] = {
    # MDX's imports and exports run to the next blank line.
    r"""^(?:import +(?:["']|[\w*{][\w\s*{},]{0,500}?\bfrom +["'])"""
    r"|export +(?:const|let|var|default|function|\{)).*(?:\n.+)*(?:\n+[ \t})].*)*": _cut,
    # The boxes and tabs of MkDocs and Docusaurus, and their closing lines.
    r"^(?P<box_indent>[ \t]*)(?:!!!(?= *[a-zA-Z])|\?\?\?\+?(?= [a-zA-Z])|===[+!]?(?= \")"
    r"|:::+|///+(?= [a-z]+(?: \||$)|$)) *(?:\{?(?P<box_kind>\w[\w.-]*)\}?)?(?: inline(?: end)?)?"
    r"(?P<box_title>.*)": _box,
    r"(?<=>) ?\[!(?P<alert>[A-Z]+)\]": lambda found: f" {found['alert'].capitalize()}:",
    # Tables of contents, snippets from other files, and abbreviations.
    r"^[ \t]*(?:\[\[?_?(?i:toc)_?\]\]?$|(?:.*\n[ \t]*)?\{: *toc *\})": _cut,
    r"^[ \t]*(?:-+8<-+|\*\[[^\]\n]+\]:).*": _cut,
    r"\{%(?:[^%]|%(?!\})){0,5000}%\}\}?|\{\{[<%][^{}]*[>%]\}\}": (
        lambda found: shown_arguments(found[0]) or CUT
    ),
    # Lists of attributes. One that follows a space may be data, as in `set {mode=fast}`.
    rf"\{{:[^{{}}\n]*\}}|(?:(?<=[)\]*])|^)\{{ *(?:{_ATTRIBUTE} *)+\}}": _cut,
    r"\{ *[#.][A-Za-z][^{}\n]*\}": _cut,
    r"""\{["'](?P<string>[^"'{}\n]*)["']\}""": lambda found: found["string"],
    r":(?:material|octicons|fontawesome|simple)-[\w-]+:(?:\{[^{}\n]*\})?": _cut,
    r"(?<![\w+])\+\+(?P<keys>\w+(?:[+-]\w+)*)\+\+": lambda found: found["keys"],
    r"\{(?:\+\+|==)|(?:\+\+|==)\}": _cut,
    r"(?<![\w=^])(?P<mark>==|\^\^)(?P<marked>\w[^=^\n]*)(?<! )(?P=mark)(?![\w=^])": (
        lambda found: found["marked"]
    ),
    # Footnotes.
    r"\[\^(?P<note>[\w-]+)\]:?": lambda found: f"\\[{found['note']}\\]",
    # A link's target is never shown, and may hold spaces or variables that CommonMark refuses.
    r"\]\([^()\n]*\)": lambda _: "]()",
    # A reference may be defined in another file.
    r"(?<![\w\]])!?\[(?P<link>[^\[\]\n]*[a-zA-Z][^\[\]\n]*)\]\[[^\[\]\n]*\](?![:\[])": (
        lambda found: f"[{found['link']}]()"
    ),
    r"^ {0,3}\[[^\[\]\n]+\]: *\{\{.*": _cut,
    # A log's `[E42]: timeout` defines no link.
    r"^(?P<not_link> {0,3}\[[^\[\]\n]+\]):(?! *\S*(?:[/#]|\.[a-z]))": (
        lambda found: f"{found['not_link']}\\:"
    ),
}
_REWRITES = {f"syntax_{n}": rewrite for n, rewrite in enumerate(_SYNTAX.values())}
_VARIABLE = r"\{\{-? *(?P<liquid>[^{}|\n]*)[^{}]*\}\}"
_EXPRESSION = r"\{(?P<mdx>[A-Za-z][\w.]*)\}"
_PATTERN = "|".join(
    [
        *(f"(?P<{name}>{syntax})" for name, syntax in zip(_REWRITES, _SYNTAX, strict=True)),
        _VARIABLE,
        _EXPRESSION,
    ]
)


def with_plain_code(markdown: str) -> str:
    """Without the Liquid tags that set code apart. `as_commonmark` restores its braces."""

    def kept(raw: re.Match[str]) -> str:
        return raw[1].replace("{", _KEPT_BRACE) + ("" if raw[1].endswith("\n") else raw[2] or "")

    return _HIGHLIGHT.sub("```", _RAW.sub(kept, markdown))


def as_commonmark(markdown: str, settings: Mapping[str, str], *, indents_code: bool) -> str:
    """`settings` are the page's own, which its variables may name."""
    # A captured text is read where it stands.
    values = {**dict.fromkeys(_CAPTURE.findall(markdown), ""), **settings}
    values |= {name: text or number for name, _, text, number in _SETS_A_VARIABLE.findall(markdown)}
    return edited(markdown, _edits(markdown, values, indents_code)).replace(_KEPT_BRACE, "{")


def _edits(markdown: str, values: Mapping[str, str], indents_code: bool) -> Iterator[Edit]:
    next_from = outside_code(markdown, _PATTERN, indents_code=indents_code)
    at = 0
    while found := next_from(at):
        at = found.end()
        if rewrite := _REWRITES.get(str(found.lastgroup)):
            yield Edit(*found.span(), rewrite(found))
            continue
        name = (found["liquid"] or found["mdx"] or "").strip(" -")
        # Outside MDX, one pair of braces is text, as in /robots/{id}/state.
        unknown = found[0] if found["mdx"] and "." not in name else UNKNOWN_VALUE
        value = name[1:-1] if name.startswith(("'", '"')) else None
        yield Edit(*found.span(), value or values.get(_OF_THIS_PAGE.sub("", name), unknown) or CUT)
