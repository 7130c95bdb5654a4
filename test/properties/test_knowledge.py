import re
from itertools import count, pairwise

from seeded import seeds, some, soup, unless_refused

from robot_eval.core.sources import Document
from robot_eval.knowledge.html import html_as_markdown
from robot_eval.knowledge.outline import blocks_of
from robot_eval.knowledge.segment import MAX_PASSAGE_CHARS, by_paragraph, by_section, by_window
from robot_eval.knowledge.spans import largest

MARKDOWN = ["\n", "\n\n", "\r\n", "\n# ", "\n## ", "\n- ", "\n1. ", "\n> ", "\n```\n", "\n---\n"]
MARKDOWN += ["\n    ", "\n|a|b|\n|-|-|\n|", "\n[x]: ", "\n<div>", ". ", "@", "@ @ @", "@ " * 40]
ELEMENTS = ["<p>%s</p>", "<div>%s</div>", "<h2>%s</h2>", "<ul><li>%s</li></ul>", "<b>%s</b> "]
ELEMENTS += ["<table><tr><td>%s</td></tr></table>", "<blockquote>%s</blockquote>", "<pre>%s</pre>"]
ELEMENTS += ["<details><summary>%s</summary></details>", '<a href="x">%s</a> ']


def numbered(text):
    """Each @ becomes a word that stands nowhere else."""
    numbers = count()
    return re.sub("@", lambda _: f"w{next(numbers)}w", text)


def words(text):
    return re.findall(r"w\d+w", text)


def a_document(rng):
    return Document(source="a.md", text=numbered(soup(rng, MARKDOWN, 40)))


def tokens_in(text):
    return -(-len(text) // 4)


def ink(*texts):
    return "".join("".join(texts).split())


@seeds(200)
def test_blocks_cover_the_text_in_order(rng):
    text = a_document(rng).text
    blocks = list(blocks_of(text))
    assert all(first.end <= second.start for first, second in pairwise(blocks)), text
    assert ink(*(text[block.start : block.end] for block in blocks)) == ink(text), text


@seeds(200)
def test_sections_are_short_and_lose_no_word(rng):
    document = a_document(rng)
    passages = by_section(document)
    assert all(0 < len(passage.text) <= MAX_PASSAGE_CHARS for passage in passages), document
    assert set(words(" ".join(map(str, passages)))) == set(words(document.text)), document


@seeds(150)
def test_no_heading_is_lost_among_empty_ones(rng):
    text = numbered("\n".join(some(rng, ["#", "##", "###", "# @", "## @", "### @", "@"], 5)))
    passages = by_section(Document(source="a.md", text=text))
    assert set(words(" ".join(map(str, passages)))) == set(words(text)), text


@seeds(100)
def test_chunks_without_overlap_fit_and_add_up_to_the_text(rng):
    document, tokens = a_document(rng), rng.randint(4, 120)
    for passages in (
        by_paragraph(document, tokens=tokens, count=tokens_in),
        by_window(document, tokens=tokens, overlap=0, count=tokens_in),
    ):
        assert all(p.text and tokens_in(str(p)) <= tokens for p in passages), (document, tokens)
        assert ink(*(passage.text for passage in passages)) == ink(document.text), document


@seeds(80)
def test_windows_hold_every_word_and_share_no_more_than_the_overlap(rng):
    document, tokens = a_document(rng), rng.randint(40, 120)
    overlap = rng.randrange(tokens * 3 // 4)
    passages = by_window(document, tokens=tokens, overlap=overlap, count=tokens_in)
    held = [words(passage.text) for passage in passages]
    assert list(dict.fromkeys(word for its in held for word in its)) == words(document.text)
    assert all(tokens_in(str(passage)) <= tokens for passage in passages)
    assert all(tokens_in("".join({*a} & {*b})) <= overlap for a, b in pairwise(held))


@seeds(300)
def test_the_search_comes_within_a_hundredth_from_any_guess(rng):
    limit, most, guess = (rng.randint(0, 10 ** rng.randint(1, 5)) for _ in range(3))
    found = largest(lambda number: number <= limit, most=most, guess=guess)
    assert 0.99 * min(limit, most) <= found <= min(limit, most)


def some_elements(rng, depth=3):
    if not depth or rng.random() < 0.3:
        return rng.choice(
            [" @ ", " @ | @ ", " @<br>@ ", ' <img alt="@"> ', " @<script>w0w</script> "]
        )
    return "".join(element % some_elements(rng, depth - 1) for element in some(rng, ELEMENTS, 2))


@seeds(100)
def test_a_page_keeps_its_words_in_order_and_drops_the_site(rng):
    body = numbered(some_elements(rng))
    page = f"<nav>w0w</nav>{body}<footer>w0w</footer>"
    content = re.sub("<script>.*?</script>", "", body)
    assert words(html_as_markdown(page.encode(), "here", "utf-8")) == words(content), body


@seeds(200)
def test_broken_html_is_refused_or_gains_no_word(rng):
    tags = ["table", "tr", "td", "th", "thead", "caption", "ol", "li", "sup", "main", "h1", "img"]
    sizes = ["0", "2", "-1", "x", "", "\xb2", "\u0663", "9" * 30]
    parts = ["@", "@", "<!--", "&#", "<table><tr>", *(f"</{tag}>" for tag in some(rng, tags, 3))]
    parts += [f"<{tag}>" for tag in some(rng, tags, 6)]
    parts += [f'<{x}="{rng.choice(sizes)}">' for x in ("td rowspan", "td colspan", "ol start")]
    page = "<body>" + numbered(soup(rng, parts, 20))
    text = unless_refused(html_as_markdown, page.encode(), "here", "utf-8")
    assert set(words(text or "")) <= set(words(page)), page
