import json
import math
import re

from hypothesis import given
from hypothesis import strategies as st
from strategies import any_of, damaged, many, recased, some, soup

from robot_eval.commands.site.site import load_site
from robot_eval.core.answers import Parse
from robot_eval.core.settings import REFERENCE
from robot_eval.scoring.legibility import cleaned
from robot_eval.scoring.written_parse import answer_from_json
from robot_eval.text.arithmetic import derivation, operands
from robot_eval.text.sentences import sentences
from robot_eval.text.tokens import keys, occurrences, quantities, tokenise

SITE = load_site(REFERENCE / "site.yaml")
LABEL = Parse(status="ok", commands=[{"action": "charge", "target": {"robots": ["OKS-42"]}}])
WORDS = ["battery", "wheel", "sensor", "drifts", "overheated", "calibration", "lidar", "brakes"]
PROSE = [
    *WORDS,
    *re.split(
        r"\s*\|\s*",
        """not|no|never|n't|and|but|the|1|0|42|1,500|,000|1.5|.5|-3|18:1|12:30|1.2.3|1st|m/s|%|kg|
        °C|per|hours|million|twenty|one|six|point|hundred|thousand|e.g.|Dr.|A*|**|OKS-|1e5|to 1""",
    ),
    ",000" * 110,
]
# Each with its size in the first.
UNITS = [
    {"m": 1, "metres": 1, "cm": 0.01, "km": 1000, "millimeters": 0.001},
    {"s": 1, "ms": 0.001, "minutes": 60, "h": 3600},
    {"m/s": 1, "cm/s": 0.01, "metres per second": 1},
    {"kg": 1, "grams": 0.001},
]


def decimal(number):
    return f"{number:.9f}".rstrip("0").rstrip(".")


@many
@given(text=soup(PROSE))
def test_any_text_gives_tokens_that_meet_themselves_and_can_be_reckoned_with(text):
    tokens = tokenise(text)
    assert all(token.key and token.is_met_by(token) for token in tokens), text
    assert [token.clause for token in tokens] == sorted(token.clause for token in tokens), text
    assert not tokens or any(occurrences(text, text)), text
    for number in quantities(text)[:1]:
        both = operands(text)[:2]
        found = [bool(derivation(number, order, [])) for order in (both, both[::-1])]
        assert found[0] == found[1], text


@given(words=some(WORDS, 6), data=st.data())
def test_case_spacing_and_punctuation_change_no_word(words, data):
    gaps = any_of(" ", ", ", "\n", "\xa0", "-")
    untidy = "".join(data.draw(recased(word)) + data.draw(gaps) for word in words)
    assert keys(untidy) == keys(*words), untidy
    assert len(tokenise(untidy)) == len(words), untidy


@given(
    digits=st.integers(1, 10**9),
    divisor=any_of(1, -1, 100, -100),
    style=any_of(".2f", ",.2f", ",.4f"),
)
def test_a_number_keeps_its_value_however_it_is_written(digits, divisor, style):
    number = digits / divisor
    written = format(number, style)
    assert [token.value for token in quantities(f"It reads {written} now.")] == [number], written


@given(kinds=st.permutations(UNITS), number=st.integers(1, 999), data=st.data())
def test_a_quantity_is_met_in_any_unit_of_its_kind_and_in_no_other(kinds, number, data):
    (unit, size), (second, second_size), *_ = data.draw(st.permutations(list(kinds[0].items())))
    unlike = data.draw(any_of(*kinds[1]))
    keyword, converted = f"{number} {unit}", number * size / second_size
    assert any(occurrences(keyword, f"about {converted:.15f} {second}")), (keyword, second)
    assert not any(occurrences(keyword, f"about {converted * 1.01:.15f} {second}")), keyword
    assert not any(occurrences(keyword, f"about {number} {unlike}")), keyword


@given(speed=st.integers(2, 30).map(lambda tenths: tenths / 10), time=st.integers(2, 500))
def test_a_product_follows_only_in_the_right_unit(speed, time):
    known = operands(f"It drives at {speed} m/s for {time} s.")
    distance, mass = quantities(f"{decimal(speed * time)} m, {decimal(speed * time)} kg")
    assert derivation(distance, known, []), (speed, time)
    assert not derivation(mass, known, []), (speed, time)


@given(text=soup([*WORDS, ". ", "\n- ", "\n2. ", "e.g.", "Dr.", "A.", "wheel " * 60], 30))
def test_sentences_keep_every_word_in_order(text):
    found = sentences(text)
    assert re.findall("[A-Za-z]", "".join(found)) == re.findall("[A-Za-z]", text), text
    assert all(0 < len(sentence) <= 600 for sentence in found), text


@given(text=soup([*WORDS, "\ud83d", "\x1b[0m", "\ue000"]))
def test_a_cleaned_reply_can_be_saved_and_is_clean(text):
    reply = cleaned(text)
    assert cleaned(reply.encode().decode()) == reply
    assert not {"\x00", "\x1b"} & set(reply)


@st.composite
def a_command(draw):
    robots = sorted(
        draw(st.sets(any_of(*(robot.id for robot in SITE.robots)), min_size=2, max_size=2))
    )
    target = draw(any_of({"robots": robots}, {"zone": "zone_a"}, {"all": True, "except": robots}))
    action, field, values = draw(
        any_of(
            ("navigate", "destination", any_of(*(place.id for place in SITE.places))),
            ("set_speed", "speed_mps", st.integers(1, 150).map(lambda speed: speed / 100)),
            ("stop", "emergency", st.booleans()),
        )
    )
    return {"target": target, "action": action, field: draw(values)}


@st.composite
def a_spoilt_command(draw):
    command = draw(a_command())
    odd = any_of(
        None, [], {}, [[]], [None], "", 0, True, math.inf, math.nan, 10**400, {"robots": {}}
    )
    part = command["target"] if draw(st.booleans()) else command
    part[draw(any_of(*part))] = draw(odd)
    return command


@given(
    commands=st.lists(a_command(), min_size=1, max_size=3),
    wrapper=any_of(None, {}, {"status": "ok"}),
    indent=any_of(None, 2),
)
def test_written_commands_are_read_back_from_among_prose(commands, wrapper, indent):
    whole = commands if wrapper is None else wrapper | {"commands": commands}
    text = f"Here:\n```json\n{json.dumps(whole, indent=indent)}\n``` {{done}}"
    assert list(answer_from_json(text, LABEL, SITE).parse.commands) == commands


@many
@given(text=a_spoilt_command().map(json.dumps) | a_command().map(json.dumps).flatmap(damaged))
def test_any_written_parse_is_an_error_or_names_only_what_was_written(text):
    answer = answer_from_json(text, LABEL, SITE)
    assert (answer.outcome == "error") == bool(answer.trace.error), text
    assert all(robot in text for robot in re.findall(r"OKS-\d+", answer.response)), text
