import pytest

from robot_eval.commands.equality import canonical
from robot_eval.core.answers import Command


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({"action": "Stop", "emergency": False}, {"action": "stop"}),
        ({"target": {"robots": ["B", "a", "a"]}}, {"target": {"robots": ["A", "b"]}}),
        ({"target": {"all": True, "except": []}}, {"target": {"all": True}}),
        ({"speed_mps": "0.50"}, {"speed_mps": 0.5}),
        ({"speed_mps": 0.833}, {"speed_mps": 0.83}),
        ({"speed_mps": 1}, {"speed_mps": "1.0"}),
    ],
)
def test_spelling_does_not_count(one: Command, other: Command) -> None:
    assert canonical(one) == canonical(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({"emergency": True}, {}),
        ({"speed_mps": 0}, {}),
        ({"speed_mps": 0.5}, {"speed_mps": 0.51}),
        ({"target": {"all": True, "except": ["a"]}}, {"target": {"all": True}}),
        ({"source": "a", "destination": "b"}, {"source": "b", "destination": "a"}),
    ],
)
def test_meaning_does(one: Command, other: Command) -> None:
    assert canonical(one) != canonical(other)
