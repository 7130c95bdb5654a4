import json
import math
import re

from seeded import damaged, recased, seeds, some, soup

from robot_eval.commands.site import load_site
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


@seeds(500)
def test_any_text_gives_tokens_that_meet_themselves_and_can_be_reckoned_with(rng):
    text = soup(rng, PROSE)
    tokens = tokenise(text)
    assert all(token.key and token.is_met_by(token) for token in tokens), text
    assert [token.clause for token in tokens] == sorted(token.clause for token in tokens), text
    assert not tokens or any(occurrences(text, text)), text
    for number in quantities(text)[:1]:
        given = operands(text)[:2]
        found = [bool(derivation(number, order, [])) for order in (given, given[::-1])]
        assert found[0] == found[1], text


@seeds(200)
def test_case_spacing_and_punctuation_change_no_word(rng):
    words = some(rng, WORDS, 6)
    untidy = "".join(recased(rng, w) + rng.choice([" ", ", ", "\n", "\xa0", "-"]) for w in words)
    assert keys(untidy) == keys(*words), untidy
    assert len(tokenise(untidy)) == len(words), untidy


@seeds(300)
def test_a_number_keeps_its_value_however_it_is_written(rng):
    number = rng.choice([1, -1]) * rng.randint(1, 10 ** rng.randint(1, 9)) / rng.choice([1, 100])
    written = format(number, rng.choice([".2f", ",.2f", ",.4f"]))
    assert [token.value for token in quantities(f"It reads {written} now.")] == [number], written


@seeds(200)
def test_a_quantity_is_met_in_any_unit_of_its_kind_and_in_no_other(rng):
    kind, other_kind = rng.sample(UNITS, 2)
    (unit, size), (second, second_size) = rng.sample(list(kind.items()), 2)
    number = rng.randint(1, 999)
    keyword, converted = f"{number} {unit}", number * size / second_size
    assert any(occurrences(keyword, f"about {converted:.15f} {second}")), (keyword, second)
    assert not any(occurrences(keyword, f"about {converted * 1.01:.15f} {second}")), keyword
    assert not any(occurrences(keyword, f"about {number} {rng.choice(list(other_kind))}")), keyword


@seeds(100)
def test_a_product_follows_only_in_the_right_unit(rng):
    speed, time = rng.randint(2, 30) / 10, rng.randint(2, 500)
    given = operands(f"It drives at {speed} m/s for {time} s.")
    distance, mass = quantities(f"{decimal(speed * time)} m, {decimal(speed * time)} kg")
    assert derivation(distance, given, []), (speed, time)
    assert not derivation(mass, given, []), (speed, time)


@seeds(300)
def test_sentences_keep_every_word_in_order(rng):
    text = soup(rng, [*WORDS, ". ", "\n- ", "\n2. ", "e.g.", "Dr.", "A.", "wheel " * 60], 30)
    found = sentences(text)
    assert re.findall("[A-Za-z]", "".join(found)) == re.findall("[A-Za-z]", text), text
    assert all(0 < len(sentence) <= 600 for sentence in found), text


@seeds(200)
def test_a_cleaned_reply_can_be_saved_and_is_clean(rng):
    reply = cleaned(soup(rng, [*WORDS, "\ud83d", "\x1b[0m", "\ue000"]))
    assert cleaned(reply.encode().decode()) == reply
    assert not {"\x00", "\x1b"} & set(reply)


def a_command(rng):
    robots = sorted(robot.id for robot in rng.sample(SITE.robots, 2))
    targets = [{"robots": robots}, {"zone": "zone_a"}, {"all": True, "except": robots}]
    return {"target": rng.choice(targets)} | rng.choice(
        [
            {"action": "navigate", "destination": rng.choice(SITE.places).id},
            {"action": "set_speed", "speed_mps": rng.randint(1, 150) / 100},
            {"action": "stop", "emergency": rng.random() < 0.5},
        ]
    )


@seeds(150)
def test_written_commands_are_read_back_from_among_prose(rng):
    commands = [a_command(rng) for _ in range(rng.randint(1, 3))]
    whole = rng.choice([commands, {"commands": commands}, {"status": "ok", "commands": commands}])
    text = f"Here:\n```json\n{json.dumps(whole, indent=rng.choice([None, 2]))}\n``` {{done}}"
    assert list(answer_from_json(text, LABEL, SITE).parse.commands) == commands


@seeds(600)
def test_any_written_parse_is_an_error_or_names_only_what_was_written(rng):
    command = a_command(rng)
    odd = [None, [], {}, [[]], [None], "", 0, True, math.inf, math.nan, 10**400, {"robots": {}}]
    spoilt = rng.choice([command, command["target"]])
    spoilt[rng.choice(list(spoilt))] = rng.choice(odd)
    text = rng.choice([json.dumps(command), damaged(rng, json.dumps(a_command(rng)))])
    answer = answer_from_json(text, LABEL, SITE)
    assert (answer.outcome == "error") == bool(answer.trace.error), text
    assert all(robot in text for robot in re.findall(r"OKS-\d+", answer.response)), text
