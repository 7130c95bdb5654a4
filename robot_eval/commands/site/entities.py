"""The things on a site that an order can name."""

from typing import Annotated, ClassVar, Literal

from pydantic import BeforeValidator, Field

from robot_eval.core.validation import UserModel, one_or_several

Kind = Literal["robot", "place", "zone"]


class Entity(UserModel):
    kind: ClassVar[Kind]

    id: str = Field(min_length=1)
    name: str = ""
    aliases: Annotated[tuple[str, ...], BeforeValidator(one_or_several)] = ()

    @property
    def label(self) -> str:
        return self.name or self.id

    @property
    def spellings(self) -> tuple[str, ...]:
        return self.id, self.label, *self.aliases


class Zone(Entity):
    kind = "zone"

    restricted: bool = False
    # The corners of its outline, as x and y.
    area: Annotated[tuple[tuple[float, float], ...], Field(min_length=3)] | None = None


class Pose(UserModel):
    """Metres and radians, on the site's map."""

    x: float
    y: float
    yaw: float = 0.0


class Place(Entity):
    kind = "place"

    zone: str | None = None
    pose: Pose | None = None
    charger: bool = False


class Robot(Entity):
    kind = "robot"

    # Where it usually works. Robots move, so no command depends on this.
    zone: str | None = None
