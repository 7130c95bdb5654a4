"""Manuals as site generators keep them read as the built page does."""

import pytest

from robot_eval.core.sources import Source
from robot_eval.knowledge.ingest import ingest

SEEN = "The payload is 40 kg."
TABLE = "| Model | Speed |\n| --- | --- |\n| A1 | 2 m/s |\n| A2 | 2 m/s |"


@pytest.mark.parametrize(
    "written",
    [
        "The **payload** is _40_ kg.",
        "**The payload **is 40&nbsp;kg.",
        "The [payload](a b.md){: .x} is [40 kg][elsewhere]. ![](a.png){ width=30 }",
        "The [payload][1] is 40 kg.\n\n[1]: https://a.example/b\n*[kg]: kilograms",
        "> The payload is ==40== kg.\n{: .notice--warning}",
        "* Contents\n{:toc}\n\n[TOC]\n\nThe payload is :material-weight: 40 kg.",
        "---\n# A comment\nlayout: page\n\nload: 40\n---\nThe payload is {{ page.load }} kg.",
        '+++\nload = "40"\n+++\n{{< box >}}The payload is {{ load }} kg.{{< /box >}}',
        "{% assign load = 40 %}\nThe payload is {{ load | round }} kg.\n{% include foot.md %}",
        "{% capture a %}\nThe payload is 40 kg.\n{% endcapture %}\n<p>{{ a | markdownify }}</p>",
        '{% include note.html\n   content="The payload is 40 kg." %}',
        '<div markdown="1">\nThe payload is **40** kg.\n</div>\n--8<-- "foot.md"',
        "<center>\n\n    The payload is 40 kg.\n\n</center>",
        "import A from './a';\nimport {\n  B,\n} from 'b'\n\n<A />\n\nThe payload is{' '}40 kg.",
        "export const load = 40;\n\nThe payload is {load} kg.",
        "export function A() {\n  const a = 1;\n\n  return <b>90</b>;\n}\n\nThe payload is 40 kg.",
        "<Card\n  onClick={() => go(1 > 0)}>\n    The payload is *40* kg.\n</Card>",
        "<iframe src='a' />\n\nThe payload is <b style={{display: 'none'}}>90</b> 40 kg.",
        "```{toctree}\n:hidden:\na\n```\n\nThe payload is 40 kg.",
    ],
)
@pytest.mark.parametrize("name", ["a.md", "a.mdx"])
def test_no_markup_is_left(name, written, read, caplog):
    assert read(name, written) == SEEN
    assert not caplog.text


@pytest.mark.parametrize(
    ("written", "title"),
    [
        ('!!! warning "Heavy"\n\n    The payload is **40** kg.', "Warning: Heavy"),
        ("???+ note\n    The payload is 40 kg.", "Note"),
        ('=== "Model A"\n\n    The payload is 40 kg.', "Model A"),
        (":::danger[Heavy]\nThe payload is 40 kg.\n:::", "Danger: Heavy"),
        ("/// tip | Heavy\nThe payload is 40 kg.\n///", "Tip: Heavy"),
        ("> [!WARNING]\n>\n> The payload is 40 kg.", "Warning:"),
        ("```{note}\nThe payload is *40* kg.\n```", "Note"),
        ('<Tabs>\n<TabItem value="a" label="A1">\n    ' + SEEN + "\n</TabItem>\n</Tabs>", "A1"),
        ("<details><summary>Load</summary>\nThe payload is 40 kg.\n</details>", "Load"),
        ("---\ntitle: Cart\n---\n\n# The cart {#cart}\n\nThe payload is 40 kg.", "# The cart"),
    ],
)
def test_a_box_or_tab_keeps_its_title(written, title, read):
    assert read("a.md", written) == f"{title}\n\n{SEEN}"


@pytest.mark.parametrize(
    "written",
    [
        "<table>\n  <tr><td>Model</td><td>Speed</td></tr>\n\n    <tr>\n\n    <td>**A1**</td>\n"
        "    <td rowSpan={2}>\n\n2 m/s\n\n</td></tr>\n  <tr><td>A2</td></tr>\n</table>",
        "<TABLE><TR><TH>Model<TH>Speed<TR><TD>A1<TD>2 m/s<TR><TD>A2<TD>2 m/s</TABLE>",
        "| Model    | Speed |\n| :------- | ----: |\n| **A1**   | 2<br>m/s |\n| A2  | 2 m/s |",
    ],
)
def test_a_table_keeps_its_values_under_their_heads(written, read):
    assert read("a.md", written) == TABLE


def test_liquid_around_code_goes_and_the_code_stays(read):
    written = "{% highlight sh %}\n{% raw %}\n# Run {{ a }}\n{% endraw %}\n{% endhighlight %}"
    assert read("a.md", written) == "```\n# Run {{ a }}\n```"


def test_indented_code_stays_code(read):
    assert read("a.md", "*Run*\n\n    # a <!-- b -->") == "Run\n\n```\n# a <!-- b -->\n```"


def test_a_variable_that_is_set_elsewhere_is_reported(read, caplog):
    assert read("a.md", "Ask {{ site.owner }} first.") == "Ask first."
    assert "a.md shows variables" in caplog.text


def test_plain_text_keeps_its_stars_and_braces(read):
    log = "*** E42 *** {{a}} <lift> [1](2)\n:::"
    assert read("a.txt", log) == log


def test_a_generators_own_folders_are_no_documents(tmp_path, store):
    for name in ("a.md", "_site/a.html", "_includes/b.html", "_includes/c.md", "site/a.html"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(f"About {name}.")
    (tmp_path / "mkdocs.yml").touch()
    documents = ingest([Source(path=tmp_path)], store)
    assert [document.source for document in documents] == ["_includes/c.md", "a.md"]
