import re

import pytest
from scripted_arm import interpret
from seeded import damaged, recased, respaced, seeds, some, soup

from robot_eval.commands.notation import WrittenCall, read_calls, write_calls
from robot_eval.commands.quantities import read_quantity
from robot_eval.commands.refusal import RefusalError
from robot_eval.commands.repair import Draft
from robot_eval.commands.site import load_site
from robot_eval.commands.stops import plain_stop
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


def an_order(rng):
    said, call = rng.choice(list(ORDERS.items()))
    values = {"r": rng.choice(list(ROBOTS)), "p": rng.choice(list(PLACES))}
    return said.format(**values), call.format(**values), ROBOTS[values["r"]]


def some_calls(rng):
    values = ["42", "rack 1", "7 + 11", "1.5 m/s", "tea, milk", "bay (north)", "it's Ünal"]
    return [
        WrittenCall(
            rng.choice(["navigate", "set_speed", "Pick-up"]),
            {name: rng.choice(values) for name in some(rng, ["target", "to", "a_b"], 3, 0)},
        )
        for _ in range(rng.randint(1, 4))
    ]


def moved(parse):
    targets = (command["target"] for command in parse.commands)
    return {robot for target in targets for robot in target.get("robots", ())}


def named(text):
    return {ROBOTS.get(int(word)) for word in words_of(text) if word.isdecimal()}


@seeds(200)
def test_calls_read_back_as_written_however_they_are_laid_out(rng):
    calls = some_calls(rng)
    written = write_calls(calls)
    untidy = respaced(rng, written.replace("=", " = ")).replace("\n", rng.choice(["\r\n", ";\n\n"]))
    assert read_calls(written) == calls
    assert read_calls(f"```python\n {untidy}\n```") == calls


@seeds(500)
def test_damaged_calls_are_refused_or_hold_only_what_was_written(rng):
    notation = damaged(rng, write_calls(some_calls(rng)))
    try:
        calls = read_calls(notation)
    except RefusalError:
        return
    values = [value for call in calls for value in call.values.values()]
    assert all(value and value in " ".join(notation.split()) for value in values), notation


@seeds(150)
def test_a_speed_is_the_same_in_any_unit(rng):
    length, metres = rng.choice([("m", 1), ("cm", 0.01), ("kilometres", 1000), ("feet", 0.3048)])
    time, seconds = rng.choice([("s", 1), ("second", 1), ("min", 60), ("hour", 3600)])
    number = rng.randint(1, 9999) / rng.choice([1, 10, 100])
    text = f"{number:g}{rng.choice(['', ' '])}{length}{rng.choice(['/', ' per ', ' / '])}{time}"
    words = words_of(recased(rng, text))
    quantity, taken = read_quantity([*words, "now"], [])
    assert (quantity.unit, taken) == ("m/s", len(words)), text
    assert quantity.value == pytest.approx(number * metres / seconds), text


@seeds(300)
def test_spoken_fractions_never_give_a_number_two_points(rng):
    text = " ".join(some(rng, ["1", "1.5", ".5", "five", "point", "point", "and a half"], 5))
    assert all(word.count(".") <= 1 for word in words_of(text)), text


@seeds(60)
def test_terms_keep_every_robot_in_order(rng):
    orders = [an_order(rng) for _ in range(rng.randint(1, 4))]
    text = rng.choice([" and ", ". ", ", then ", "; ", "\n"]).join(said for said, _, _ in orders)
    found = [term.entity for term in terms_of(text, SITE.lexicon) if term.entity]
    assert [one.id for one in found if one.kind == "robot"] == [id_ for *_, id_ in orders], text


@seeds(80)
def test_case_and_spacing_change_no_order(rng):
    said, call, robot = an_order(rng)
    plain = interpret(said, call, SITE)
    assert moved(plain.guarded) == {robot}, said
    assert interpret(respaced(rng, recased(rng, said)), recased(rng, call), SITE) == plain


@seeds(150)
def test_the_guard_moves_no_robot_that_the_text_does_not_name(rng):
    said, call, _ = an_order(rng)
    said = rng.choice([said, damaged(rng, said), damaged(rng, said, TALK), soup(rng, TALK)])
    said += rng.choice(["", f" {soup(rng, TALK, 4)}"])
    other = re.sub(r"target=\d+", f"target={rng.choice(list(ROBOTS))}", call)
    call = rng.choice([call, other, f"{call}\n{other}", damaged(rng, call)])
    guarded = interpret(said, call, SITE).guarded
    assert moved(guarded) <= named(said), (said, call)
    assert bool(guarded.commands) == (guarded.status == "ok"), (said, call)


@seeds(100)
def test_a_plain_stop_stops_exactly_those_that_it_lists(rng):
    numbers = rng.sample(list(ROBOTS), rng.randint(1, 4))
    names = [rng.choice(["{}", "OKS-{:02}", "robot {}"]).format(number) for number in numbers]
    text = (
        f"{rng.choice(['stop', 'please halt', 'e-stop'])} {rng.choice([', ', ' and ']).join(names)}"
    )
    parse = plain_stop(respaced(rng, recased(rng, text)), SITE)
    assert moved(parse) == {ROBOTS[number] for number in numbers}, text
    assert plain_stop(f"don't {text}", SITE) is None


@seeds(500)
def test_the_stop_rule_only_stops_and_only_named_robots(rng):
    text = f"{soup(rng, TALK, 1)} stop {soup(rng, [*TALK, *['42', '7', 'and'] * 20], 4)}"
    if parse := plain_stop(text, SITE):
        assert {command["action"] for command in parse.commands} == {"stop"}, text
        assert moved(parse) <= named(text), text


@seeds(400)
def test_no_repair_drops_a_call_or_changes_a_sound_field(rng):
    faulty, edit = rng.choice(
        [
            ("go(target=42, destination=rack 1)", "1.action = navigate"),
            ("navigate(target=42, to=rack 1)", "1.to -> destination"),
            ("navigate(target=42)", "1.destination = rack 1"),
            ("navigate(target=42, destination=shelf)", "1.destination = rack 1"),
        ]
    )
    stray = "{}.{} {} {}".format(
        rng.randint(0, 3),
        rng.choice(["target", "action", "to", "destination"]),
        rng.choice(["=", "->"]),
        rng.choice(["7", "stop", "target", "Target", "rack 1", "''", ",", "x" * 300]),
    )
    edits = "\n".join(some(rng, [edit, stray, damaged(rng, edit)], 2))
    draft = Draft("send 42 to rack 1, and charge 7", f"{faulty}\ncharge(target=7)", SITE)
    first, second = read_calls(draft.mended(f"<edits>{edits}</edits>").notation)
    assert (first.values["target"], second) == ("42", ("charge", {"target": "7"})), edits
