"""The site file: robots, zones, places, limits and actions."""

from collections import Counter
from pathlib import Path

from pydantic import Field, PositiveFloat, model_validator

from robot_eval.commands.actions import Action, built_in_actions
from robot_eval.core.files import read_yaml
from robot_eval.core.validation import UserModel, suggest, validated


class Entity(UserModel):
    id: str = Field(min_length=1)
    name: str = ""
    aliases: tuple[str, ...] = ()


class Zone(Entity):
    restricted: bool = False


class Located(Entity):
    zone: str | None = None


class Limits(UserModel):
    max_speed_mps: PositiveFloat | None = None


class Site(UserModel):
    name: str = ""
    limits: Limits = Limits()
    zones: tuple[Zone, ...] = ()
    places: tuple[Located, ...] = ()
    robots: tuple[Located, ...] = ()
    actions: tuple[Action, ...] = Field(default_factory=built_in_actions)

    @model_validator(mode="after")
    def _consistent(self) -> "Site":
        entities = (*self.zones, *self.places, *self.robots)
        names = Counter(n for e in entities for n in {e.id, e.name, *e.aliases} if n)
        for name, count in names.items():
            if count > 1:
                raise ValueError(f"'{name}' names {count} things. Give each its own name.")
        zones = [zone.id for zone in self.zones]
        for thing in (*self.places, *self.robots):
            if thing.zone is not None and thing.zone not in zones:
                fix = suggest(thing.zone, zones)
                raise ValueError(f"'{thing.id}' is in the unknown zone '{thing.zone}'. {fix}")
        return self

    def signatures(self) -> tuple[str, ...]:
        """The calls that the model may write, as the prompt lists them."""
        return tuple(action.signature() for action in self.actions)


def load_site(path: Path) -> Site:
    return validated(Site, read_yaml(path), str(path))
