"""Libraries that are too old. A venv for ROS sees the system's, which pip may not have checked."""

from collections.abc import Iterator
from functools import cache
from importlib.metadata import distributions

from packaging.requirements import Requirement

from robot_eval.core.errors import InputError


@cache
def require_libraries() -> None:
    if found := next(_too_old("robot_eval"), None):
        requirement, installed = found
        raise InputError(
            f"{requirement.name} {installed} is too old. "
            f"Install a newer one: pip install '{requirement.name}{requirement.specifier}'."
        )
    # It would switch torch off. On a Jetson, torch is NVIDIA's build and has to stay.
    for requirement, installed in _too_old("transformers", extra="torch"):
        if requirement.name == "torch":
            raise InputError(
                f"torch {installed} is too old for the installed transformers, which needs "
                f"torch{requirement.specifier}. Upgrade torch, or pip install 'transformers<5.10'."
            )


def _too_old(package: str, extra: str = "") -> Iterator[tuple[Requirement, str]]:
    """The package's requirements that are installed below their floor, and in what version."""
    needing = next(iter(distributions(name=package)), None)
    for requirement in map(Requirement, (needing and needing.requires) or ()):
        if requirement.marker and not requirement.marker.evaluate({"extra": extra}):
            continue
        found = next(iter(distributions(name=requirement.name)), None)
        floors = [bound for bound in requirement.specifier if bound.operator == ">="]
        if found and not all(floor.contains(found.version, prereleases=True) for floor in floors):
            yield requirement, found.version
