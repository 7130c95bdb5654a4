import pytest
from scripted_arm import interpret

from robot_eval.commands.notation.repair import Draft

ORDER = "send 42 to rack 1 and charge 7"


@pytest.mark.parametrize(
    ("notation", "kind", "edit"),
    [
        ("go(target=42, destination=rack 1)", "action", "1.action = navigate"),
        ("navigate(target=42, to=rack 1)", "name", "1.to -> destination"),
        ("navigate(target=42)", "missing", "1.destination = rack 1"),
        ("navigate(target=42, destination=shelf)", "value", "1.destination = rack 1"),
    ],
)
def test_each_kind_of_fault_is_named_and_mended_by_one_edit(site, notation, kind, edit):
    draft = Draft(ORDER, f"{notation}\ncharge(target=7)", site)
    assert draft.faults[0].kind == kind
    assert draft.complaint().startswith(edit.split()[0])
    mended = draft.mended(f"Sure.\n<edits>\n{edit}\n</edits>")
    assert mended.notation == "navigate(target=42, destination=rack 1)\ncharge(target=7)"
    assert mended.complaint() is None


@pytest.mark.parametrize(
    "reply",
    [
        "charge(target=7)",
        "none",
        "<edits>1.target = 7</edits>",
        "<edits>1.destination = rack 1\n2.target = 42</edits>",
        "<edits>1.action = status</edits>",
        "<edits>1.destination = rack 2</edits>",
        "<edits>1.destination = rack 1)\nstop(</edits>",
        "<edits>3.destination = rack 1</edits>",
    ],
)
def test_a_repair_that_oversteps_changes_nothing(site, reply):
    notation = "navigate(target=42)\ncharge(target=7)"
    assert Draft(ORDER, notation, site).mended(reply).notation == notation


@pytest.mark.parametrize(
    ("utterance", "notation"),
    [
        ("send 42 to the battery store", "navigate(target=42, destination=battery store)"),
        ("42 at 3 m/s", "set_speed(target=42, speed_mps=3 m/s)"),
        ("send 43 to rack 1", "navigate(target=43, destination=rack 1)"),
        ("send 42 to the dock", "navigate(target=42, destination=dock)"),
        ("hello", "none"),
    ],
)
def test_what_is_wrong_with_the_order_itself_is_never_repaired(site, utterance, notation):
    assert Draft(utterance, notation, site).complaint() is None


def test_fences_commas_and_case_need_no_second_call(site):
    untidy = "```python\nCharge(Target='42',)\n```"
    assert Draft("charge 42", untidy, site).complaint() is None
    assert interpret("charge 42", untidy, site) == interpret("charge 42", "charge(target=42)", site)
