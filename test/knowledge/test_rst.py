import pytest

SEEN = "The payload is 40 kg."
TABLE = "| Model | Speed |\n| --- | --- |\n| A1 | 2 m/s |"


def test_sections_become_headings_and_lines_are_joined(read):
    written = ":orphan:\n\n====\nCart\n====\n\n.. _load:\n\nLoad\n----\n\n  - It is\n    light."
    assert read("a.rst", written) == "# Cart\n\n## Load\n\n- It is light."


@pytest.mark.parametrize(
    "written",
    [
        "The **payload** is ``40`` `kg <https://a.example>`_.\n\n.. It was 90 kg.",
        "The :ref:`payload <load>` :term:`is` |load| :py:data:`kg`.\n\n.. |load| replace:: 40",
        ".. toctree::\n   :maxdepth: 2\n\n   other\n\nThe :doc:`../payload` is :math:`40` kg.",
        ".. only:: html\n\n   .. tabs::\n\n      The payload is 40 kg.",
        ".. figure:: cart.png\n   :width: 50%\n\n   The payload is 40 kg.",
        ".. role:: strike\n\nThe payload_ is :strike:`90` 40 |kg|.",
        ".. raw:: html\n\n   <p>The payload is <del>90</del> 40 kg.</p>",
    ],
)
def test_no_markup_is_left(written, read):
    assert read("a.rst", written) == SEEN


@pytest.mark.parametrize(
    ("written", "seen"),
    [
        (".. warning:: It tips.", "Warning\n\nIt tips."),
        (".. group-tab:: Model A\n\n   It tips.", "Model A\n\nIt tips."),
        (".. code-block:: sh\n   :linenos:\n\n   ls *.log", "```\nls *.log\n```"),
        (".. include:: <isonum.txt>\n\nIt tips at |plusmn|\\ 5\\ |deg|.", "It tips at ±5°."),
        ("===== =====\nModel Speed\n===== =====\nA1    2 m/s\n===== =====", TABLE),
        (".. list-table::\n\n   * - Model\n     - Speed\n   * - A1\n     - 2 m/s", TABLE),
        (".. csv-table::\n   :header: Model, Speed\n\n   A1, 2 m/s", TABLE),
    ],
)
def test_blocks_keep_what_they_show(written, seen, read):
    assert read("a.rst", written) == seen


@pytest.mark.parametrize(
    "directive", ["include:: {}", "raw:: html\n   :file: {}", "csv-table::\n   :file: {}"]
)
def test_no_other_file_is_read(directive, read, tmp_path):
    (tmp_path / "private").write_text("90 kg")
    assert read("a.rst", f".. {directive.format(tmp_path / 'private')}\n\n{SEEN}") == SEEN


def test_a_malformed_block_is_reported_with_its_line(read, caplog):
    assert read("a.rst", f"{SEEN}\n\n== ==\nModel 2\n== ==") == SEEN
    assert "a.rst, line 4: Malformed table" in caplog.text
