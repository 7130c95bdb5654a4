import pytest

from robot_eval.core.errors import InputError


def test_the_site_around_a_page_is_left_out(read):
    page = """<title>Wiki</title><style>p {}</style><div><header>Sign in</header><nav>Home</nav>
        <article><header><h1>Drive<a class="headerlink">#</a></h1></header>
        <p>See <a href="x"><b>E_STOP_1</b></a> &amp;
           <img alt="the red button" src="b.png">.</p><footer>Indoors only.</footer></article>
        <footer>Imprint</footer><script>track()</script></div>"""
    assert read("a.html", page) == "# Drive\n\nSee E_STOP_1 & the red button.\n\nIndoors only."


def test_the_title_heads_a_page_that_has_no_heading(read):
    assert read("a.html", "<title>Drive</title><main>Fast.</main>Menu") == "# Drive\n\nFast."


def test_text_that_only_looks_apart_stays_apart(read):
    page = "<details><summary>Life</summary>10<sup>6</sup> cycles on the 1<sup>st</sup></details>"
    assert read("a.html", page) == "Life\n\n10^6 cycles on the 1st"


def test_every_value_stays_under_its_head(read):
    page = """<table><caption>Faults</caption><tr><th>Code<th>Cause<th>Fix
        <tr><td rowspan=2>E_1<td>Dirt<td rowspan=3>Wipe
        <tr><td>Fog | rain
        <tr><td>E_2<td></table>"""
    assert read("a.html", page).splitlines() == [
        "Faults",
        "",
        "| Code | Cause | Fix |",
        "| --- | --- | --- |",
        "| E_1 | Dirt | Wipe |",
        r"| E_1 | Fog \| rain | Wipe |",
        "| E_2 |  | Wipe |",
    ]


def test_a_table_that_lays_out_the_page_keeps_its_sections(read):
    page = "<table><tr><td><h1>Drive</h1><p>Fast.<td><h2>Brakes</h2><p>Strong.</table>"
    assert read("a.html", page) == "# Drive\n\nFast.\n\n## Brakes\n\nStrong."


@pytest.mark.parametrize("encoding", ["utf-8", "windows-1252", "utf-16"])
def test_a_page_is_read_in_the_encoding_that_it_names(encoding, read):
    assert read("a.html", f"<meta charset={encoding}><p>40 °C".encode(encoding)) == "40 °C"


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        (b"<meta charset=utf-8><p>40 \x81\x8d", "Save it as UTF-8"),
        ("<div id=app></div><script>draw()</script>", "holds no text"),
        ("<div>Deep" * 3000, "nests its tags too deeply"),
        (f"<table><tr><td rowspan=999>{'word ' * 2000}{'<tr><td>x' * 999}", "merged cells"),
    ],
    ids=["encoding", "scripted", "deep", "merged"],
)
def test_a_page_that_cannot_be_read_is_named_with_the_cause(page, cause, read):
    with pytest.raises(InputError, match=rf"a\.html.*{cause}"):
        read("a.html", page)
