"""A gate's checks as JUnit, which CI servers and `colcon test-result` read."""

from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

from robot_eval.analysis.gate import Gate
from robot_eval.report.gate import broken_lines, gate_notes
from robot_eval.report.output import write_chosen
from robot_eval.report.text import printable
from robot_eval.stats.wording import listed

_ELEMENTS = {"fail": "failure", "incomplete": "error", "inconclusive": "skipped"}
_BY_REPORT = {"name": "written_by", "value": "report"}


def write_junit(gate: Gate, path: Path, *, by_report: bool = False) -> None:
    counts = Counter(check.result for check in gate.checks)
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(
        root,
        "testsuite",
        name="robot_eval",
        tests=str(len(gate.checks)),
        failures=str(counts["fail"]),
        errors=str(counts["incomplete"]),
        skipped=str(counts["inconclusive"]),
    )
    if by_report:
        ElementTree.SubElement(ElementTree.SubElement(suite, "properties"), "property", _BY_REPORT)
    for check in gate.checks:
        name, message = printable(check.name), check.text
        case = ElementTree.SubElement(suite, "testcase", classname=gate.arm, name=name)
        lines = [check.text, *[f"Items: {listed(check.items, None)}"] * bool(check.items)]
        # Many servers show only a case's own text. The last is the one against the baseline.
        if check is gate.checks[-1]:
            lines += broken_lines(gate)
            message += f" From right to wrong: {listed([*gate.broke])}." if gate.broke else ""
        text = printable("\n".join(lines))
        if kind := _ELEMENTS.get(check.result):
            ElementTree.SubElement(case, kind, message=printable(message)).text = text
        ElementTree.SubElement(case, "system-out").text = text
    notes = "\n".join(gate_notes(gate, most=None))
    ElementTree.SubElement(suite, "system-out").text = printable(notes)
    write_chosen(path, [ElementTree.tostring(root, encoding="unicode")])


def holds_a_gates_result(path: Path, *, is_complete: bool) -> bool:
    """Not if the gate found the run incomplete, and it has been finished since."""
    try:
        root = ElementTree.parse(path)
    except (OSError, ElementTree.ParseError):
        return False
    if any(its.attrib == _BY_REPORT for its in root.iter("property")):
        return False
    return not (is_complete and root.find(".//error") is not None)
