"""The site's rules. They look only at the command, so no wording can lift them."""

from robot_eval.commands.quantities import SPEED, Quantity
from robot_eval.commands.readback import named, spoken
from robot_eval.commands.refusal import RefusalError
from robot_eval.commands.resolution import Order
from robot_eval.commands.site.actions import Field
from robot_eval.commands.site.entities import Entity, Place, Zone
from robot_eval.commands.site.site import Site


def check_rules(order: Order, site: Site) -> None:
    """A target may be a restricted zone: a robot that is in one must still be stoppable."""
    for name, field in order.action.fields.items():
        value = order.command.get(name)
        if value is not None and field.type == "entity":
            _check_access(site.entities[value], site)
        elif value is not None and field.type == "number":
            _check_range(value, name, field, site)


def maximum_of(field: Field, site: Site) -> float | None:
    """The field's own limit or, for a speed, the site's, whichever is lower."""
    top_speed = site.limits.max_speed_mps
    for_site = Quantity(top_speed, SPEED).expressed_in(field.unit) if top_speed else None
    return min((limit for limit in (field.maximum, for_site) if limit is not None), default=None)


def _check_access(entity: Entity, site: Site) -> None:
    zone = site.entities[entity.zone] if isinstance(entity, Place) and entity.zone else entity
    if isinstance(zone, Zone) and zone.restricted:
        where = "" if zone is entity else f" is in {named(zone)}, which"
        raise RefusalError(f"Rejected: {named(entity)}{where} is restricted.", "rejected")


def _check_range(value: float, name: str, field: Field, site: Site) -> None:
    def refusal(side: str, limit: float) -> RefusalError:
        asked, allowed = (f"{number:g} {field.unit}".strip() for number in (value, limit))
        reason = f"Rejected: {asked} is {side} the {spoken(name)} limit of {allowed}."
        return RefusalError(reason, "rejected")

    maximum = maximum_of(field, site)
    if maximum is not None and value > maximum:
        raise refusal("above", maximum)
    if field.minimum is not None and value < field.minimum:
        raise refusal("below", field.minimum)
