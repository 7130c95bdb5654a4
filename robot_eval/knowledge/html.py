"""A web page's content as Markdown, without the site around it."""

from bs4 import BeautifulSoup
from markdownify import MarkdownConverter

from robot_eval.core.errors import InputError

_NOT_CONTENT = ", ".join(
    [
        "head, script, style, noscript, template, svg, iframe, select",
        "nav, body > footer, [role=navigation], [role=banner], [role=contentinfo], [role=search]",
        # The marks that documentation generators put beside each heading.
        "a.headerlink, a.hash-link, a.anchor-link",
    ]
)
# The reader is a model: links and emphasis cost tokens, and escapes would break up ERROR_CODES.
_CONVERTER = MarkdownConverter(
    heading_style="atx",
    bullets="-",
    strip=["a", "b", "strong", "i", "em"],
    escape_asterisks=False,
    escape_underscores=False,
    table_infer_header=True,
)


def html_as_markdown(content: bytes, where: str, encoding: str | None = None) -> str:
    page = BeautifulSoup(content, "lxml", from_encoding=encoding)
    title = " ".join(page.title.get_text().split()) if page.title else ""
    for element in page.select(_NOT_CONTENT):
        element.extract()
    for picture in page.select("img"):
        picture.replace_with(str(picture.get("alt", "")))
    main = page.select_one("main:not([hidden]), [role=main]") or page
    try:
        text = _CONVERTER.convert_soup(main).strip()
    except RecursionError:
        raise InputError(f"{where} nests its tags too deeply. Print it to a PDF.") from None
    return f"# {title}\n\n{text}" if title and text and not main.h1 else text
