"""The bridge that the settings name."""

from importlib.util import find_spec

from robot_eval.bridges.abilities import Abilities
from robot_eval.bridges.nav2 import nav2_abilities, robot_namespaces
from robot_eval.bridges.simulated import simulated_abilities
from robot_eval.bridges.vda5050.fleet import Vda5050Fleet, vda5050_abilities
from robot_eval.commands.site.site import Site
from robot_eval.core.errors import InputError
from robot_eval.core.settings import Settings


def abilities_of(settings: Settings, site: Site) -> Abilities:
    if settings.bridge == "vda5050":
        return vda5050_abilities(site, settings.vda5050)
    return nav2_abilities(site) if settings.bridge == "nav2" else simulated_abilities(site)


def check_bridge(settings: Settings, site: Site) -> None:
    """Refuses what the bridge could not start with. Connects to nothing."""
    if settings.bridge and not site.robots:
        raise InputError("A bridge needs robots. Set site to a file that lists at least one.")
    if settings.bridge == "vda5050":
        Vda5050Fleet(site, settings.vda5050)
    elif settings.bridge == "nav2":
        robot_namespaces(site, settings.nav2)
        if missing := [name for name in ("nav2_msgs", "sensor_msgs") if not find_spec(name)]:
            raise InputError(f"{missing[0]} is missing. Source a ROS 2 that has Nav2.")
