import sys
import unicodedata

import pytest
from scripted_arm import interpret

from robot_eval.commands.site.site import Site
from robot_eval.commands.words import words_of

DISTANCE = {"type": "number", "unit": "m", "minimum": -2, "maximum": 2}
JOG = {"name": "jog", "words": "jog", "fields": {"target": {"type": "target"}, "by": DISTANCE}}
SITE = Site.model_validate({"robots": [{"id": "CART-3"}], "actions": [JOG]})
DASHES = [c for c in map(chr, range(sys.maxunicode)) if unicodedata.category(c) == "Pd"]


@pytest.mark.parametrize("dash", [*DASHES, "\u2212", "--", "minus ", "negative "])
@pytest.mark.parametrize("form", ["by {}0.5 m", "{}0.5 m", "by {} 0.5 m", "{} 50 cm"])
def test_a_dash_keeps_its_sign_and_a_model_cannot_drop_it(dash, form):
    said = form.format(dash)
    copied = interpret(
        f"jog CART-3 {said}", f"jog(target=CART-3, by={said.removeprefix('by ')})", SITE
    )
    assert [command["by"] for command in copied.guarded.commands] == [-0.5]
    dropped = interpret(f"jog CART-3 {said}", "jog(target=CART-3, by=0.5 m)", SITE)
    assert dropped.guarded.status == "clarify"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("turn by \u2013 3 clicks", "turn by -3 clicks"),
        ("OKS\u201142", "oks 42"),
        ("careful \u2014 42 is loose", "careful , 42 is loose"),
        ("all minus 7", "all minus 7"),
    ],
)
def test_other_dashes_join_and_part_as_they_are_written(text, words):
    assert words_of(text) == words.split()
