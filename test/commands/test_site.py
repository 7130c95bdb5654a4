from pathlib import Path

import pytest

from robot_eval.commands.site.site import Site, load_site
from robot_eval.core.errors import InputError


def load(tmp_path: Path, text: str) -> Site:
    path = tmp_path / "site.yaml"
    path.write_text(text)
    return load_site(path)


def test_the_built_in_signatures_are_those_that_adapters_are_trained_on(site: Site) -> None:
    assert " | ".join(site.signatures()) == (
        "navigate(target, destination) | charge(target) | deliver(target, source, destination) | "
        "scan(target, destination) | set_speed(target, speed_mps) | stop(target, emergency) | "
        "resume(target) | cancel(target) | status(target)"
    )


def test_only_stop_and_status_need_no_confirmation(site: Site) -> None:
    assert [a.name for a in site.actions if not a.confirm] == ["stop", "status"]


def test_a_site_keeps_the_built_in_actions_and_adds_its_own(tmp_path: Path, site: Site) -> None:
    own = load(tmp_path, "actions: [built_in, {name: honk, fields: {target: {type: target}}}]")
    assert own.signatures() == (*site.signatures(), "honk(target)")
    assert own.actions[-1].confirm


def test_a_site_survives_a_round_trip_through_json(hotel: Site) -> None:
    assert Site.model_validate_json(hotel.model_dump_json()) == hotel


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("robots: [{id: R1}, {id: R1}]", "id 'R1' is given twice"),
        ("robots: [{id: R-01}, {id: r1}]", "share the name"),
        (
            "places: [{id: a, aliases: [Dock]}, {id: b, aliases: [the dock]}]",
            "share the name 'Dock'",
        ),
        ("places: [{id: a, aliases: ['']}]", "without letters"),
        ("zones: [{id: north}]\nplaces: [{id: a, zone: nort}]", "Did you mean 'north'"),
        ("robots: [{id: R1, zone: north}]", "unknown zone 'north'"),
        ("robot: []", "Did you mean 'robots'"),
        ("limits: {max_speed_mps: 0}", "greater than 0"),
        ("actions: [navigat]", "Did you mean 'navigate'"),
        ("actions: [built_in, {name: stop}]", "action 'stop' is given twice"),
        ("actions: [{name: a, fields: {mode: {type: choice}}}]", "needs 'choices'"),
        ("actions: [{name: a, fields: {note: {type: text, unit: m}}}]", "has no 'unit'"),
        ("actions: [{name: a, fields: {who: {type: target}}}]", "go together"),
        ("actions: [{name: a, fields: {action: {type: text}}}]", "is taken"),
        ("", "expected names with values"),
    ],
)
def test_a_fault_is_named(tmp_path: Path, text: str, fault: str) -> None:
    with pytest.raises(InputError, match=fault):
        load(tmp_path, text)
