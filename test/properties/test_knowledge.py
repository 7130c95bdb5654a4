import re
from itertools import count, pairwise

from hypothesis import given
from hypothesis import strategies as st
from strategies import any_of, joined, some, soup, unless_refused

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


DOCUMENTS = soup(MARKDOWN, 40).map(lambda text: Document(source="a.md", text=numbered(text)))


def tokens_in(text):
    return -(-len(text) // 4)


def ink(*texts):
    return "".join("".join(texts).split())


@given(document=DOCUMENTS)
def test_blocks_cover_the_text_in_order(document):
    text = document.text
    blocks = list(blocks_of(text))
    assert all(first.end <= second.start for first, second in pairwise(blocks)), text
    assert ink(*(text[block.start : block.end] for block in blocks)) == ink(text), text


@given(document=DOCUMENTS)
def test_sections_are_short_and_lose_no_word(document):
    passages = by_section(document)
    assert all(0 < len(passage.text) <= MAX_PASSAGE_CHARS for passage in passages), document
    assert set(words(" ".join(map(str, passages)))) == set(words(document.text)), document


@given(text=joined(["#", "##", "###", "# @", "## @", "### @", "@"], 5, by="\n").map(numbered))
def test_no_heading_is_lost_among_empty_ones(text):
    passages = by_section(Document(source="a.md", text=text))
    assert set(words(" ".join(map(str, passages)))) == set(words(text)), text


@given(document=DOCUMENTS, tokens=st.integers(4, 120))
def test_chunks_without_overlap_fit_and_add_up_to_the_text(document, tokens):
    for passages in (
        by_paragraph(document, tokens=tokens, count=tokens_in),
        by_window(document, tokens=tokens, overlap=0, count=tokens_in),
    ):
        assert all(p.text and tokens_in(str(p)) <= tokens for p in passages), (document, tokens)
        assert ink(*(passage.text for passage in passages)) == ink(document.text), document


@given(document=DOCUMENTS, tokens=st.integers(40, 120), data=st.data())
def test_windows_hold_every_word_and_share_no_more_than_the_overlap(document, tokens, data):
    overlap = data.draw(st.integers(0, tokens * 3 // 4 - 1))
    passages = by_window(document, tokens=tokens, overlap=overlap, count=tokens_in)
    held = [words(passage.text) for passage in passages]
    assert list(dict.fromkeys(word for its in held for word in its)) == words(document.text)
    assert all(tokens_in(str(passage)) <= tokens for passage in passages)
    assert all(tokens_in("".join({*a} & {*b})) <= overlap for a, b in pairwise(held))


@given(limit=st.integers(0, 10**5), most=st.integers(0, 10**5), guess=st.integers(0, 10**5))
def test_the_search_comes_within_a_hundredth_from_any_guess(limit, most, guess):
    found = largest(lambda number: number <= limit, most=most, guess=guess)
    assert 0.99 * min(limit, most) <= found <= min(limit, most)


def elements_round(inner):
    return st.lists(
        st.builds(str.__mod__, st.sampled_from(ELEMENTS), inner), min_size=1, max_size=2
    )


LEAVES = any_of(" @ ", " @ | @ ", " @<br>@ ", ' <img alt="@"> ', " @<script>w0w</script> ")
BODIES = st.recursive(LEAVES, lambda inner: elements_round(inner).map("".join), max_leaves=8)


@given(body=BODIES.map(numbered))
def test_a_page_keeps_its_words_in_order_and_drops_the_site(body):
    page = f"<nav>w0w</nav>{body}<footer>w0w</footer>"
    content = re.sub("<script>.*?</script>", "", body)
    assert words(html_as_markdown(page.encode(), "here", "utf-8")) == words(content), body


TAGS = ["table", "tr", "td", "th", "thead", "caption", "ol", "li", "sup", "main", "h1", "img"]
SIZES = any_of("0", "2", "-1", "x", "", "\xb2", "\u0663", "9" * 30)


@given(opened=some(TAGS, 6), closed=some(TAGS, 3), data=st.data())
def test_broken_html_is_refused_or_gains_no_word(opened, closed, data):
    parts = ["@", "@", "<!--", "&#", "<table><tr>", *(f"</{tag}>" for tag in closed)]
    parts += [f"<{tag}>" for tag in opened]
    parts += [f'<{x}="{data.draw(SIZES)}">' for x in ("td rowspan", "td colspan", "ol start")]
    page = "<body>" + numbered(data.draw(soup(parts, 20)))
    text = unless_refused(html_as_markdown, page.encode(), "here", "utf-8")
    assert set(words(text or "")) <= set(words(page)), page
