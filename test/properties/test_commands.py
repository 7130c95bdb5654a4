import re
from operator import truediv

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scripted_arm import interpret
from strategies import any_of, damaged, joined, many, recased, respaced, soup

from robot_eval.commands.notation.calls import WrittenCall, read_calls, write_calls
from robot_eval.commands.notation.repair import Draft
from robot_eval.commands.quantities import read_quantity
from robot_eval.commands.refusal import RefusalError
from robot_eval.commands.site.site import load_site
from robot_eval.commands.stops.stop import plain_stop
from robot_eval.commands.terms import terms_of
from robot_eval.commands.words import words_of
from robot_eval.core.settings import REFERENCE

SITE = load_site(REFERENCE / "site.yaml")
ROBOTS = {int(robot.id[-2:]): robot.id for robot in SITE.robots}
PLACES = {place.label: place.id for place in SITE.places if place.zone != "zone_d"}
ORDERS = {
    "send {r} to {p}": "navigate(target={r}, destination={p})",
    "please move robot {r} over to {p}": "navigate(target={r}, destination={p})",
    "charge OKS-{r}": "charge(target={r})",
    "stop {r}": "stop(target={r})",
    "resume {r}": "resume(target={r})",
    "where is {r}?": "status(target={r})",
    "slow {r} to 0.5 m/s": "set_speed(target={r}, speed_mps=0.5 m/s)",
}
TALK = re.split(
    r"\s*\|\s*",
    """send|stop|charge|halt|to|from|and|then|but|not|don't|no|no wait|sorry|actually|I mean|
    never mind|make it|except|all|everyone|robot|robots|OKS-|42|7|11|43|0|1.5|-|.5|rack|racks|
    rack 1|zone|zones|a|b|packing|the charger|m/s|km per hour|point|half|is|if|please|it|,|.|?|
    instead of|rather than|as well|emergency|hundred|thousand|twenty|one|zero|'s""",
)
VALUES = any_of("42", "rack 1", "7 + 11", "1.5 m/s", "tea, milk", "bay (north)", "it's Ünal")
CALL = st.builds(
    WrittenCall,
    any_of("navigate", "set_speed", "Pick-up"),
    st.dictionaries(any_of("target", "to", "a_b"), VALUES),
)
CALLS = st.lists(CALL, min_size=1, max_size=4)


@st.composite
def an_order(draw):
    said, call = draw(any_of(*ORDERS.items()))
    values = {"r": draw(any_of(*ROBOTS)), "p": draw(any_of(*PLACES))}
    return said.format(**values), call.format(**values), ROBOTS[values["r"]]


def untidy(text):
    return recased(text).flatmap(respaced)


def moved(parse):
    targets = (command["target"] for command in parse.commands)
    return {robot for target in targets for robot in target.get("robots", ())}


def named(text):
    return {ROBOTS.get(int(word)) for word in words_of(text) if word.isdecimal()}


@given(calls=CALLS, end=any_of("\r\n", ";\n\n"), data=st.data())
def test_calls_read_back_as_written_however_they_are_laid_out(calls, end, data):
    written = write_calls(calls)
    spread = data.draw(respaced(written.replace("=", " = "))).replace("\n", end)
    assert read_calls(written) == calls
    assert read_calls(f"```python\n {spread}\n```") == calls


@many
@given(notation=CALLS.map(write_calls).flatmap(damaged))
def test_damaged_calls_are_refused_or_hold_only_what_was_written(notation):
    try:
        calls = read_calls(notation)
    except RefusalError:
        return
    values = [value for call in calls for value in call.values.values()]
    assert all(value and value in " ".join(notation.split()) for value in values), notation


LENGTHS = {"m": 1, "cm": 0.01, "kilometres": 1000, "feet": 0.3048}
TIMES = {"s": 1, "second": 1, "min": 60, "hour": 3600}


@given(
    number=st.builds(truediv, st.integers(1, 9999), any_of(1, 10, 100)),
    length=any_of(*LENGTHS),
    time=any_of(*TIMES),
    data=st.data(),
)
def test_a_speed_is_the_same_in_any_unit(number, length, time, data):
    gap, per = data.draw(any_of("", " ")), data.draw(any_of("/", " per ", " / "))
    text = data.draw(recased(f"{number:g}{gap}{length}{per}{time}"))
    words = words_of(text)
    quantity, taken = read_quantity([*words, "now"], [])
    assert (quantity.unit, taken) == ("m/s", len(words)), text
    assert quantity.value == pytest.approx(number * LENGTHS[length] / TIMES[time]), text


@many
@given(text=joined(["1", "1.5", ".5", "five", "point", "point", "and a half"], 5, by=" "))
def test_spoken_fractions_never_give_a_number_two_points(text):
    assert all(word.count(".") <= 1 for word in words_of(text)), text


@given(
    orders=st.lists(an_order(), min_size=1, max_size=4),
    link=any_of(" and ", ". ", ", then ", "; ", "\n"),
)
def test_terms_keep_every_robot_in_order(orders, link):
    text = link.join(said for said, _, _ in orders)
    found = [term.entity for term in terms_of(text, SITE.lexicon) if term.entity]
    assert [one.id for one in found if one.kind == "robot"] == [id_ for *_, id_ in orders], text


@given(order=an_order(), data=st.data())
def test_case_and_spacing_change_no_order(order, data):
    said, call, robot = order
    plain = interpret(said, call, SITE)
    assert moved(plain.guarded) == {robot}, said
    assert interpret(data.draw(untidy(said)), data.draw(recased(call)), SITE) == plain


@given(order=an_order(), robot=any_of(*ROBOTS), data=st.data())
def test_the_guard_moves_no_robot_that_the_text_does_not_name(order, robot, data):
    said, call, _ = order
    said = data.draw(st.just(said) | damaged(said) | damaged(said, TALK) | soup(TALK))
    said += data.draw(st.just("") | soup(TALK, 4).map(" {}".format))
    other = re.sub(r"target=\d+", f"target={robot}", call)
    call = data.draw(any_of(call, other, f"{call}\n{other}") | damaged(call))
    guarded = interpret(said, call, SITE).guarded
    assert moved(guarded) <= named(said), (said, call)
    assert bool(guarded.commands) == (guarded.status == "ok"), (said, call)


@given(
    verb=any_of("stop", "please halt", "e-stop"),
    numbers=st.lists(any_of(*ROBOTS), min_size=1, max_size=4, unique=True),
    link=any_of(", ", " and "),
    data=st.data(),
)
def test_a_plain_stop_stops_exactly_those_that_it_lists(verb, numbers, link, data):
    names = [data.draw(any_of("{}", "OKS-{:02}", "robot {}")).format(number) for number in numbers]
    text = f"{verb} {link.join(names)}"
    parse = plain_stop(data.draw(untidy(text)), SITE)
    assert moved(parse) == {ROBOTS[number] for number in numbers}, text
    assert plain_stop(f"don't {text}", SITE) is None


@many
@given(before=soup(TALK, 1), after=soup([*TALK, *["42", "7", "and"] * 20], 4))
def test_the_stop_rule_only_stops_and_only_named_robots(before, after):
    text = f"{before} stop {after}"
    if parse := plain_stop(text, SITE):
        assert {command["action"] for command in parse.commands} == {"stop"}, text
        assert moved(parse) <= named(text), text


@many
@given(
    case=any_of(
        ("go(target=42, destination=rack 1)", "1.action = navigate"),
        ("navigate(target=42, to=rack 1)", "1.to -> destination"),
        ("navigate(target=42)", "1.destination = rack 1"),
        ("navigate(target=42, destination=shelf)", "1.destination = rack 1"),
    ),
    stray=st.builds(
        "{}.{} {} {}".format,
        st.integers(0, 3),
        any_of("target", "action", "to", "destination"),
        any_of("=", "->"),
        any_of("7", "stop", "target", "Target", "rack 1", "''", ",", "x" * 300),
    ),
    data=st.data(),
)
def test_no_repair_drops_a_call_or_changes_a_sound_field(case, stray, data):
    faulty, edit = case
    edits = data.draw(joined([edit, stray, data.draw(damaged(edit))], 2, by="\n"))
    draft = Draft("send 42 to rack 1, and charge 7", f"{faulty}\ncharge(target=7)", SITE)
    first, second = read_calls(draft.mended(f"<edits>{edits}</edits>").notation)
    assert (first.values["target"], second) == ("42", ("charge", {"target": "7"})), edits
