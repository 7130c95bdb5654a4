import json
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from strategies import any_of, damaged, joined, many, soup, unless_refused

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


SCALARS = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(-99, 99),
    st.integers(-99, 99).map(lambda number: number / 8),
    soup(["no", "1.50", "null", "007", "word"], 3),
)
DATA = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(any_of("k0", "k1", "k2"), inner),
    max_leaves=10,
)
SETTINGS = st.fixed_dictionaries(
    {
        "runs": st.integers(1, 1000),
        "timeout_s": st.floats(0.001, 1e6),
        "confirm": st.booleans(),
        "arms": st.permutations(["base", "lora", "lora_rag"]).map(lambda arms: tuple(arms[:2])),
        "out": joined(["a", " #b", ": c", "=", "é", "[", "'"], 5).map(lambda name: Path("/", name)),
        "split": any_of(None, "dev"),
    }
)


@given(value=DATA, is_compact=st.booleans())
def test_what_a_library_wrote_is_read_back(value, is_compact):
    assert parse_json(json.dumps(value, ensure_ascii=is_compact), "here") == value
    assert parse_yaml(yaml.safe_dump(value, default_flow_style=is_compact), "here") == value


@given(sign=any_of("", "-", "+"), digits=joined([*"00159._e", ":1", "0x", "\u0663"], 6))
def test_a_yaml_scalar_that_looks_like_a_number_stays_as_typed(sign, digits):
    assert str(parse_yaml(f"a: {sign}{digits}", "here")["a"]) == sign + digits


@given(number=st.floats(-9, 9), places=st.integers(1, 20))
def test_a_json_decimal_stays_as_typed(number, places):
    decimal = f"{number:.{places}f}"
    assert str(parse_json(decimal, "here")) == decimal


@given(
    names=any_of(*"abcd").flatmap(lambda twice: st.permutations([*"abcd", twice])),
    wrappers=st.lists(any_of("[%s]", '{"k": %s}'), max_size=4),
)
def test_a_repeated_key_is_refused_at_any_depth(names, wrappers):
    text = "{" + ", ".join(f'"{name}": 1' for name in names) + "}"
    for wrapper in wrappers:
        text = wrapper % text
    for parse in (parse_json, parse_yaml):
        with pytest.raises(InputError, match=f"'{max(names, key=names.count)}' is given twice"):
            parse(text, "here")


@given(text=soup(YAML, 5) | DATA.map(json.dumps).flatmap(damaged))
def test_any_text_is_read_or_refused_with_its_place(text):
    for parse in (parse_json, parse_yaml):
        try:
            parse(text, "here")
        except InputError as error:
            message = str(error)
        else:
            continue
        assert message.startswith("here"), text


@given(first=SETTINGS, last=SETTINGS)
def test_overrides_set_what_they_name_and_the_last_one_wins(first, last):
    overrides = [as_override(*pair) for values in (first, last) for pair in values.items()]
    assert overridden({}, overrides) == Settings(**last), overrides


@many
@given(key=st.sampled_from(KEYS), value=st.sampled_from(VALUES) | soup(VALUES, 3))
def test_any_override_is_refused_or_gives_settings_that_can_be_saved(key, value):
    assert_refused_or_can_be_saved(f"{key}={value}")


@given(key=st.sampled_from(KEYS).flatmap(damaged), value=st.sampled_from(VALUES))
def test_so_is_one_whose_key_is_damaged(key, value):
    assert_refused_or_can_be_saved(f"{key}={value}")


def assert_refused_or_can_be_saved(override):
    if settings := unless_refused(overridden, {}, [override]):
        assert Settings.model_validate(settings.model_dump()) == settings, override


def test_a_tilde_that_names_no_user_is_part_of_the_name():
    assert overridden({}, ["out=~no_such_user/a"]).out == Path.cwd() / "~no_such_user/a"
    assert overridden({}, ["out=~/a"]).out == Path.home() / "a"
    with pytest.raises(InputError, match=r"Cannot read .*~no_such_user"):
        load_settings("~no_such_user.yaml")


@given(text=soup([*VALUES, "The lift is slow."], 4))
def test_any_string_is_one_kind_of_source_and_is_anchored_once(tmp_path, text):
    [source] = sources = anchored_sources(text, tmp_path)
    [(kind, value)] = source.items()
    assert Path(value).is_absolute() if kind == "path" else value == text.strip(), text
    assert anchored_sources(sources, Path("/elsewhere")) == sources, text


@given(
    secret=joined(["secret", ":", "@", "%40", "=", "&"], 4),
    login=any_of("", "{}@"),
    tail=any_of("", "?{}", "#{}"),
)
def test_a_stored_url_holds_no_secret(secret, login, tail):
    login, tail = login.format(secret), tail.format(secret)
    source = Source(url=f"https://{login}manuals.invalid/a@b.html{tail}")
    assert source.model_dump(context=STORED) == {"url": "https://manuals.invalid/a@b.html"}
