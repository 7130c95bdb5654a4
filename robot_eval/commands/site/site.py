"""The site file: robots, zones, places, limits and actions."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, Field, PositiveFloat, model_validator

from robot_eval.commands.site.actions import Action, built_in_actions, with_built_ins
from robot_eval.commands.site.entities import Entity, Place, Robot, Zone
from robot_eval.commands.site.lexicon import Lexicon
from robot_eval.core.errors import InputError
from robot_eval.core.files import read_yaml
from robot_eval.core.validation import UserModel, suggest, validated


class Limits(UserModel):
    max_speed_mps: PositiveFloat | None = None


class Site(UserModel):
    name: str = ""
    limits: Limits = Limits()
    zones: tuple[Zone, ...] = ()
    places: tuple[Place, ...] = ()
    robots: tuple[Robot, ...] = ()
    actions: Annotated[tuple[Action, ...], BeforeValidator(with_built_ins)] = Field(
        default_factory=built_in_actions, min_length=1
    )

    @model_validator(mode="after")
    def _consistent(self) -> "Site":
        _refuse_repeats("id", [e.id for e in (*self.zones, *self.places, *self.robots)])
        _refuse_repeats("action", [action.name.lower() for action in self.actions])
        zones = [zone.id for zone in self.zones]
        located: list[Place | Robot] = [*self.places, *self.robots]
        for thing in located:
            if thing.zone is not None and thing.zone not in zones:
                fix = suggest(thing.zone, zones) if zones else "List it under zones."
                raise ValueError(f"'{thing.id}' is in the unknown zone '{thing.zone}'. {fix}")
        self.lexicon.refuse_shared_names()
        return self

    @cached_property
    def entities(self) -> dict[str, Entity]:
        """Every zone, place and robot, by id."""
        return {entity.id: entity for entity in (*self.zones, *self.places, *self.robots)}

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(tuple(self.entities.values()), self.actions)

    @property
    def chargers(self) -> list[Place]:
        """The places that are marked so or, where none is, whose id says so."""
        marked = [place for place in self.places if place.charger]
        return marked or [place for place in self.places if "charg" in place.id.lower()]

    def check_robots(self, names: Iterable[str], where: str) -> None:
        robots = [robot.id for robot in self.robots]
        for name in names:
            if name not in robots:
                raise InputError(
                    f"{where}: the site has no robot '{name}'. {suggest(name, robots)}"
                )

    def action(self, name: str) -> Action | None:
        return next((a for a in self.actions if a.name.lower() == name.lower()), None)

    def is_built_in(self, action: Action) -> bool:
        """A site's own action of the same name may take other fields, or mean something else."""
        return any(action.name == a.name and action.fields == a.fields for a in built_in_actions())

    def shares_words(self, action: Action, built_in: str) -> bool:
        [other] = (one for one in built_in_actions() if one.name == built_in)
        return bool(set(Lexicon((), [action]).phrases) & set(Lexicon((), [other]).phrases))

    def signatures(self) -> tuple[str, ...]:
        """The calls that the model may write, as the prompt lists them."""
        return tuple(action.signature() for action in self.actions)


def load_site(path: Path | None) -> Site:
    return validated(Site, read_yaml(path), str(path)) if path else Site()


def _refuse_repeats(what: str, names: list[str]) -> None:
    seen = set()
    for name in names:
        if name in seen:
            raise ValueError(f"the {what} '{name}' is given twice. Rename or remove one.")
        seen.add(name)
