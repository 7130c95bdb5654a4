"""Markdown of any dialect as plain Markdown: headings, paragraphs, lists, tables and code."""

import logging
import re

from robot_eval.knowledge.markdown.dialects import UNKNOWN_VALUE, as_commonmark, with_plain_code
from robot_eval.knowledge.markdown.front_matter import split_front_matter
from robot_eval.knowledge.markdown.rendering import as_html
from robot_eval.knowledge.markdown.tags import with_html_tags
from robot_eval.knowledge.markdown.unseen import without_unseen

# Text without any of these stays exactly as it was written.
_MAY_HAVE_MARKUP = re.compile(
    r"[<{\\]|&#?\w+;|\][(\[:]|\[[!^]|\[_?(?i:toc)|\S\*|\*\S|\b_|  \||==\w|\+\+|\^\^|:[a-z]+-\w"
    r"|^[ \t]*(?:import |export |!!!|\?\?\?|=== |:::|///|>)",
    re.MULTILINE,
)
_HAS_HTML = re.compile(r"</[a-zA-Z]+>")
# Pages with HTML, components, boxes or tabs indent their prose, which CommonMark takes for code.
_INDENTS_ITS_PROSE = re.compile(
    r"^[ \t]*(?:</[a-zA-Z]|(?:!!!|\?\?\?\+?) *[a-zA-Z]|===[+!]? \")", re.MULTILINE
)
_OPENS_WITH_A_TITLE = re.compile(r"# |.*\n=+$", re.MULTILINE)
_TABLE_RULE = re.compile(r"^[ |:-]*\|[ |:-]*$", re.MULTILINE)


def plain_markdown(markdown: str, where: str, *, is_plain_text: bool = False) -> str:
    """In plain text, such as a log, stars and braces mean themselves."""
    settings, text = split_front_matter(markdown)
    indents_code = not _INDENTS_ITS_PROSE.search(text)
    markup = _HAS_HTML if is_plain_text else _MAY_HAVE_MARKUP
    if markup.search(text):
        text = without_unseen(with_plain_code(text), indents_code=indents_code)
        text = _rendered(text, settings, indents_code, where)
    else:
        text = without_unseen(text, indents_code=indents_code)
    title = settings.get("title")
    return f"# {title}\n\n{text}" if title and not _OPENS_WITH_A_TITLE.match(text) else text


def _rendered(text: str, settings: dict[str, str], indents_code: bool, where: str) -> str:
    # Imported late, since much Markdown needs no rendering.
    from robot_eval.knowledge.html import fragment_as_markdown

    text = with_html_tags(text, indents_code=indents_code)
    text = as_commonmark(text, settings, indents_code=indents_code)
    text = fragment_as_markdown(as_html(text, indents_code=indents_code), where, keeps_lines=True)
    if UNKNOWN_VALUE in text:
        logging.getLogger(__name__).warning(
            f"{where} shows variables that are set elsewhere, and is read without them. "
            "If their values matter, give the built site's HTML instead."
        )
    text = re.sub(f" {UNKNOWN_VALUE}(?= )|{UNKNOWN_VALUE}", "", text)
    return _TABLE_RULE.sub(lambda rule: re.sub(":?-+:?", "---", rule[0]), text)
