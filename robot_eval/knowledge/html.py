"""A web page's content as Markdown, without the site around it."""

import re

from bs4 import BeautifulSoup, Comment, Tag
from bs4.dammit import EncodingDetector
from markdownify import MarkdownConverter

from robot_eval.core.errors import InputError
from robot_eval.core.files import decoded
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
_PICTURE_FILE = re.compile(r"\S+\.(?:png|jpe?g|gif|svg|webp)", re.IGNORECASE)


def html_as_markdown(content: bytes, where: str, encoding: str | None = None) -> str:
    named = encoding or EncodingDetector.find_declared_encoding(content, is_html=True)
    page = BeautifulSoup(decoded(content, where, named), "lxml")
    title = " ".join(page.title.get_text().split()) if page.title else ""
    _follow_appearance(page)
    _drop_the_site(page)
    main = page.select_one("main, [role=main]") or page
    text = _converted(main, where, keeps_lines=False)
    return f"# {title}\n\n{text}" if title and text and not main.h1 else text


def fragment_as_markdown(html: str, where: str, *, keeps_lines: bool = False) -> str:
    """For HTML that was made from another format, and so has no site around it."""
    page = BeautifulSoup(f"<body>{html}", "lxml")
    _follow_appearance(page)
    for element in page.select(_NOT_CONTENT):
        element.extract()
    # Markdown has marks for these, but a reader sees only an indent.
    for element in page.find_all(["blockquote", "dl", "dt", "dd"]):
        element.name = "div"
    return _converted(page, where, keeps_lines=keeps_lines)


def _converted(content: Tag, where: str, *, keeps_lines: bool) -> str:
    _keep_apart(content)
    _drop_odd_counts(content)
    simplify_tables(content, where)
    # The reader is a model: links and emphasis cost tokens, and escapes would break up ERROR_CODES.
    converter = MarkdownConverter(
        heading_style="atx",
        bullets="-",
        strip=["a", "b", "strong", "i", "em", "video"],
        escape_asterisks=False,
        escape_underscores=False,
        table_infer_header=True,
        wrap=not keeps_lines,
        wrap_width=None,
    )
    try:
        # Joins the text on both sides of what was dropped, so that one space is left.
        content.smooth()
        return converter.convert_soup(content).strip()
    except RecursionError:
        raise InputError(f"{where} nests its tags too deeply. Print it to a PDF.") from None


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
            alt = str(element.get("alt", ""))
            element.name, element.string = "span", "" if _PICTURE_FILE.fullmatch(alt) else alt
        else:
            element.name = "div"
