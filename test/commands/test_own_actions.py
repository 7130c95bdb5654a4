import pytest
from jsonschema import Draft202012Validator  # type: ignore[import-untyped]
from scripted_arm import interpret

from robot_eval.commands.site.schema import command_schema
from robot_eval.commands.site.site import Site
from robot_eval.core.answers import Command

JUNO = {"robots": ["Juno"]}


@pytest.mark.parametrize(
    ("utterance", "notation", "command", "message"),
    [
        (
            "big red, mop the spa, wet",
            "clean(target=big red, room=spa, mode=wet)",
            {"action": "clean", "target": {"robots": ["big_red"]}, "room": "spa", "mode": "wet"},
            "Clean: Big Red at the spa, mode wet.",
        ),
        (
            "Juno, clean the spa",
            "clean(target=Juno, room=spa)",
            {"action": "clean", "target": JUNO, "room": "spa"},
            "Clean: Juno at the spa.",
        ),
        (
            "raise Juno's forks to 80 cm",
            "lift(target=Juno, height=80 cm)",
            {"action": "lift", "target": JUNO, "height": 0.8},
            "Lift: Juno to 0.8 m.",
        ),
        (
            "have Juno say careful, wet floor",
            "announce(target=Juno, message=careful, wet floor)",
            {"action": "announce", "target": JUNO, "message": "careful, wet floor"},
            'Announce: Juno, message "careful, wet floor".',
        ),
        (
            "could you take the mug to the sink",
            "Bringing(Agent=you, Theme=the mug, Goal=to the sink)",
            {"action": "Bringing", "Agent": "you", "Theme": "the mug", "Goal": "to the sink"},
            'Bringing: agent "you", theme "the mug", goal "to the sink".',
        ),
        (
            "there is some bread",
            "Being_located(Theme=some bread)",
            {"action": "Being_located", "Theme": "some bread"},
            'Being located: theme "some bread".',
        ),
        ("ring the bell", "chime()", {"action": "chime"}, "Chime."),
    ],
)
def test_a_declared_action_is_parsed_read_back_and_in_the_schema(
    hotel: Site, utterance: str, notation: str, command: Command, message: str
) -> None:
    guarded = interpret(utterance, notation, hotel).guarded
    assert (guarded.commands, guarded.message) == ((command,), message)
    Draft202012Validator(command_schema(hotel)).validate(command)


@pytest.mark.parametrize(
    ("utterance", "notation", "status"),
    [
        ("Juno, deep clean the spa", "clean(target=Juno, room=spa, mode=deep)", "clarify"),
        ("Juno, clean the spa", "clean(target=Juno, room=spa, mode=wet)", "clarify"),
        ("Juno, clean the lobby", "clean(target=Juno, room=lobby)", "clarify"),
        ("Juno, clean the spa", "navigate(target=Juno, destination=spa)", "clarify"),
        ("have Juno say hello", "announce(target=Juno, message=goodbye)", "clarify"),
        ("charge Juno", "charge(target=Juno)", "clarify"),
        ("Juno, clean the safe room", "clean(target=Juno, room=safe room)", "rejected"),
        ("Juno, lift to 2 m", "lift(target=Juno, height=2 m)", "rejected"),
        ("do not bring the mug", "Bringing(Theme=the mug)", "not_a_command"),
        ("Sam brought the mug", "Bringing(Theme=the mug)", "not_a_command"),
    ],
)
def test_a_declared_action_is_guarded(
    hotel: Site, utterance: str, notation: str, status: str
) -> None:
    assert interpret(utterance, notation, hotel).guarded.status == status


@pytest.mark.parametrize(
    "command",
    [
        {"action": "charge", "target": JUNO},
        {"action": "clean", "target": JUNO},
        {"action": "clean", "target": {"any": True}, "room": "spa"},
        {"action": "clean", "target": {"robots": ["Otto"]}, "room": "spa"},
        {"action": "lift", "target": JUNO, "height": 2},
        {"action": "chime", "volume": 3},
    ],
)
def test_the_schema_refuses_what_is_not_declared(hotel: Site, command: Command) -> None:
    schema = command_schema(hotel)
    Draft202012Validator.check_schema(schema)
    assert not Draft202012Validator(schema).is_valid(command)
