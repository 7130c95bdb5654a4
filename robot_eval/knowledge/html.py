"""A web page's content as Markdown, without the site around it."""

import re

from bs4 import BeautifulSoup, Comment, Tag
from markdownify import MarkdownConverter

from robot_eval.core.errors import InputError
from robot_eval.knowledge.appearance import appearance_of, would_join
from robot_eval.knowledge.html_tables import simplify_tables

_NOT_CONTENT = ", ".join(
    [
        # Not the whole head: where <body> is left out, the parser can put content there.
        "title, xml, script, style, noscript, template, svg, iframe, select, dialog",
        "nav, [role=navigation], [role=banner], [role=contentinfo], [role=search]",
        # The marks that documentation generators put beside each heading.
        "a.headerlink, a.hash-link, a.anchor-link",
    ]
)
_CONTENT = ["main", "article", "section", "blockquote", "figure"]
_HEADINGS = ["h1", "h2", "h3"]
_UNDECODED = "\ufffd"
# The reader is a model: links and emphasis cost tokens, and escapes would break up ERROR_CODES.
_CONVERTER = MarkdownConverter(
    heading_style="atx",
    bullets="-",
    strip=["a", "b", "strong", "i", "em"],
    escape_asterisks=False,
    escape_underscores=False,
    table_infer_header=True,
    wrap=True,
    wrap_width=None,
)


def html_as_markdown(content: bytes, where: str, encoding: str | None = None) -> str:
    page = BeautifulSoup(content, "lxml", from_encoding=encoding)
    title = " ".join(page.title.get_text().split()) if page.title else ""
    _follow_appearance(page)
    _drop_the_site(page)
    main = page.select_one("main, [role=main]") or page
    _keep_apart(main)
    _drop_odd_counts(main)
    simplify_tables(main, where)
    try:
        # Joins the text on both sides of what was dropped, so that one space is left.
        main.smooth()
        text = _CONVERTER.convert_soup(main).strip()
    except RecursionError:
        raise InputError(f"{where} nests its tags too deeply. Print it to a PDF.") from None
    if _UNDECODED in text and _UNDECODED.encode() not in content:
        raise InputError(f"{where} is not in the encoding it names, or UTF-8. Save it as UTF-8.")
    return f"# {title}\n\n{text}" if title and text and not main.h1 else text


def _follow_appearance(page: Tag) -> None:
    looks = appearance_of(page)
    for element in looks.void:
        if element.name in ("td", "th"):
            element.clear()
        else:
            element.extract()
    for unseen in (*looks.absent, *page.find_all(string=lambda text: isinstance(text, Comment))):
        unseen.extract()
    for mark, elements in (("^", looks.raised), ("_", looks.lowered)):
        for element in elements:
            small = element.get_text()
            if would_join(str(element.find_previous(string=True) or ""), small):
                element.string = mark + small.lstrip()


def _drop_the_site(page: Tag) -> None:
    for element in page.select(_NOT_CONTENT):
        element.extract()
    for edge in page.find_all(["header", "footer"]):
        if not edge.find_parent(_CONTENT) and not (edge.name == "header" and edge.find(_HEADINGS)):
            edge.extract()


def _drop_odd_counts(content: Tag) -> None:
    """The converter takes a superscript for a number, and then cannot read it."""
    for name in ("colspan", "start"):
        for element in content.select(f"[{name}]"):
            if not re.fullmatch(r"\s*\d{1,9}\s*", str(element[name])):
                del element[name]


def _keep_apart(content: Tag) -> None:
    """Text that only its look sets apart would run into its neighbour."""
    for element in content.find_all(["img", "summary", "button"]):
        if element.name == "img":
            element.name, element.string = "span", str(element.get("alt", ""))
        else:
            element.name = "div"
