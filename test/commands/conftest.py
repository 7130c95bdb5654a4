import pytest

from robot_eval.commands.site.site import Site, load_site
from robot_eval.core.settings import REFERENCE


@pytest.fixture(scope="session")
def site() -> Site:
    return load_site(REFERENCE / "site.yaml")


@pytest.fixture(scope="session")
def hotel() -> Site:
    """Named robots, and an action of its own for each type of field."""
    target = {"type": "target"}
    clean = {
        "target": target,
        "room": {"type": "entity", "of": "place", "lead": "at"},
        "mode": {"type": "choice", "choices": ["wet", "dry"], "optional": True},
    }
    height = {"type": "number", "unit": "m", "minimum": 0, "maximum": 1.2, "lead": "to"}
    phrase = {"type": "text", "optional": True}
    return Site.model_validate(
        {
            "zones": [{"id": "lobby"}, {"id": "vault", "restricted": True}],
            "places": [{"id": "spa", "zone": "lobby"}, {"id": "safe room", "zone": "vault"}],
            "robots": [{"id": "Juno"}, {"id": "big_red", "name": "Big Red"}],
            "actions": [
                "navigate",
                "stop",
                {"name": "clean", "fields": clean, "words": "clean, mop"},
                {"name": "lift", "fields": {"target": target, "height": height}},
                {"name": "announce", "fields": {"target": target, "message": {"type": "text"}}},
                {"name": "Bringing", "fields": {"Agent": phrase, "Theme": phrase, "Goal": phrase}},
                {"name": "Being_located", "fields": {"Theme": phrase}, "statement": True},
                {"name": "chime", "confirm": False},
            ],
        }
    )
