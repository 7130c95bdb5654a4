import json
from pathlib import Path

import pytest
import yaml
from seeded import damaged, seeds, some, soup, unless_refused

from robot_eval.core.config import as_override, load_settings, overridden
from robot_eval.core.errors import InputError
from robot_eval.core.files import parse_json, parse_yaml
from robot_eval.core.settings import Settings
from robot_eval.core.sources import STORED, Source, anchored_sources

TAGS = ["int", "float", "bool", "null", "timestamp", "binary", "set", "map", "seq", "omap", "str"]
YAML = [
    *(f"!!{tag} " for tag in TAGS),
    *["a: ", "\n", "\n  ", "- ", "? ", "[", "]", "{", "}", ",", "&x ", "*x", "<<: ", "1.50", "no"],
    "\udcff",
]
VALUES = ["~no_such_user", "~", "/", "./", "a.yaml", "a.py:f", "x" * 300, "null", "[", "]", "{a: "]
VALUES += ["}", "1", "-1", "true", "base", "http://", "[1]", "{1: 2}", "[[]]", "[null]", "\udcff"]


def keys_of(model, prefix=""):
    for name, field in model.model_fields.items():
        yield prefix + name
        if hasattr(field.annotation, "model_fields"):
            yield from keys_of(field.annotation, f"{prefix}{name}.")


KEYS = [*keys_of(Settings), "own_arms.a", "own_arms.a.model", "own_arms.a.function", "scorers.a"]
KEYS += ["ablate.factors.adapter", "ablate.factors.documents", "endpoint.body.a"]


def a_value(rng, depth=3):
    if depth and rng.random() < 0.6:
        entries = [a_value(rng, depth - 1) for _ in range(rng.randint(0, 3))]
        return rng.choice([entries, {f"k{at}": entry for at, entry in enumerate(entries)}])
    scalars = [None, True, rng.randint(-99, 99), rng.randint(-99, 99) / 8]
    return rng.choice([*scalars, soup(rng, ["no", "1.50", "null", "007", "word"], 3)])


@seeds(200)
def test_what_a_library_wrote_is_read_back(rng):
    value = a_value(rng)
    assert parse_json(json.dumps(value, ensure_ascii=rng.random() < 0.5), "here") == value
    assert parse_yaml(yaml.safe_dump(value, default_flow_style=rng.random() < 0.5), "here") == value


@seeds(400)
def test_a_scalar_that_looks_like_a_number_stays_as_typed(rng):
    typed = rng.choice(["", "-", "+"]) + "".join(some(rng, [*"00159._e", ":1", "0x", "\u0663"], 6))
    assert str(parse_yaml(f"a: {typed}", "here")["a"]) == typed
    decimal = f"{rng.uniform(-9, 9):.{rng.randint(1, 20)}f}"
    assert str(parse_json(decimal, "here")) == decimal


@seeds(60)
def test_a_repeated_key_is_refused_at_any_depth(rng):
    names = [*"abcd", rng.choice("abcd")]
    text = "{" + ", ".join(f'"{name}": 1' for name in rng.sample(names, 5)) + "}"
    for _ in range(rng.randint(0, 4)):
        text = rng.choice(["[%s]", '{"k": %s}']) % text
    for parse in (parse_json, parse_yaml):
        with pytest.raises(InputError, match=f"'{names[-1]}' is given twice"):
            parse(text, "here")


@seeds(600)
def test_any_text_is_read_or_refused_with_its_place(rng):
    text = rng.choice([soup(rng, YAML, 5), damaged(rng, json.dumps(a_value(rng)))])
    for parse in (parse_json, parse_yaml):
        try:
            parse(text, "here")
        except InputError as error:
            message = str(error)
        else:
            continue
        assert message.startswith("here"), text


@seeds(80)
def test_overrides_set_what_they_name_and_the_last_one_wins(rng):
    def drawn():
        return {
            "runs": rng.randint(1, 1000),
            "timeout_s": rng.uniform(0.001, 1e6),
            "confirm": rng.random() < 0.5,
            "arms": tuple(rng.sample(["base", "lora", "lora_rag"], 2)),
            "out": Path("/", "".join(some(rng, ["a", " #b", ": c", "=", "é", "[", "'"], 5))),
            "split": rng.choice([None, "dev"]),
        }

    first, last = drawn(), drawn()
    overrides = [as_override(*pair) for values in (first, last) for pair in values.items()]
    assert overridden({}, overrides) == Settings(**last), overrides


@seeds(700)
def test_any_override_is_refused_or_gives_settings_that_can_be_saved(rng):
    key = rng.choice(KEYS)
    value = rng.choice([rng.choice(VALUES), soup(rng, VALUES, 3)])
    override = f"{damaged(rng, key) if rng.random() < 0.1 else key}={value}"
    if settings := unless_refused(overridden, {}, [override]):
        assert Settings.model_validate(settings.model_dump()) == settings, override


def test_a_tilde_that_names_no_user_is_part_of_the_name():
    assert overridden({}, ["out=~no_such_user/a"]).out == Path.cwd() / "~no_such_user/a"
    assert overridden({}, ["out=~/a"]).out == Path.home() / "a"
    with pytest.raises(InputError, match=r"Cannot read .*~no_such_user"):
        load_settings("~no_such_user.yaml")


@seeds(500)
def test_any_string_is_one_kind_of_source_and_is_anchored_once(rng, tmp_path):
    text = soup(rng, [*VALUES, "The lift is slow."], 4)
    [source] = sources = anchored_sources(text, tmp_path)
    [(kind, value)] = source.items()
    assert Path(value).is_absolute() if kind == "path" else value == text.strip(), text
    assert anchored_sources(sources, Path("/elsewhere")) == sources, text


@seeds(100)
def test_a_stored_url_holds_no_secret(rng):
    secret = "".join(some(rng, ["secret", ":", "@", "%40", "=", "&"], 4))
    login, tail = rng.choice(["", f"{secret}@"]), rng.choice(["", f"?{secret}", f"#{secret}"])
    source = Source(url=f"https://{login}manuals.invalid/a@b.html{tail}")
    assert source.model_dump(context=STORED) == {"url": "https://manuals.invalid/a@b.html"}
