"""A gate's checks as JUnit, which CI servers and `colcon test-result` read."""

from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

from robot_eval.analysis.gate import Gate
from robot_eval.core.errors import InputError
from robot_eval.core.files import write_atomically
from robot_eval.report.text import printable

_ELEMENTS = {"fail": "failure", "incomplete": "error", "inconclusive": "skipped"}


def write_junit(gate: Gate, path: Path) -> None:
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
    for check in gate.checks:
        case = ElementTree.SubElement(suite, "testcase", classname=gate.arm, name=check.name)
        if check.result in _ELEMENTS:
            ElementTree.SubElement(case, _ELEMENTS[check.result], message=printable(check.text))
        ElementTree.SubElement(case, "system-out").text = printable(check.text)
    ElementTree.SubElement(suite, "system-out").text = printable("\n".join(gate.notes))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, [ElementTree.tostring(root, encoding="unicode")])
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Choose another file.") from error
