"""HTML tables, reduced to the plain grids that Markdown has."""

from copy import copy

from bs4 import Tag

from robot_eval.knowledge.limits import MAX_REPEATED_CHARACTERS, refuse_past

_GROUPS = ["thead", "tbody", "tfoot"]
_CELLS = ["td", "th"]
# As in browsers.
_WIDEST_SPAN = 1000


def simplify_tables(content: Tag, where: str) -> None:
    repeated = 0
    for table in content.find_all("table"):
        groups = [table, *table.find_all(_GROUPS, recursive=False)]
        rows = [row for group in groups for row in group.find_all("tr", recursive=False)]
        if table.find(["table", "h1", "h2"]):
            # It lays out the page. As one row of Markdown, the sections in it would be lost.
            cells = [cell for row in rows for cell in row.find_all(_CELLS, recursive=False)]
            for part in (*groups, *rows, *cells):
                part.name = "div"
            continue
        # The converter knows a head row only where nothing stands before it.
        for element in table.find_all(["caption", "colgroup", "col"], recursive=False):
            element.name = "div"
            table.insert_before(element.extract())
        for text in table.find_all(string=lambda text: "|" in text):
            text.replace_with(type(text)(text.replace("|", r"\|")))
        repeated = _repeat_tall_cells(rows, repeated, where)


def _repeat_tall_cells(rows: list[Tag], repeated: int, where: str) -> int:
    """A cell that spans rows goes into each, or the cells after it slip under other heads."""
    above: dict[int, tuple[Tag, int]] = {}
    for row in rows:
        own = row.find_all(_CELLS, recursive=False)[::-1]
        below, column = {}, 0
        while own or column in above:
            if column in above:
                cell, height = above[column]
                cell = copy(cell)
                repeated += len(str(cell))
                refuse_past(MAX_REPEATED_CHARACTERS, repeated, where, "characters in merged cells")
                if own:
                    own[-1].insert_before(cell)
                else:
                    row.append(cell)
            else:
                cell = own.pop()
                height = _span(cell, "rowspan")
            if height > 1:
                below[column] = (cell, height - 1)
            column += min(_span(cell, "colspan"), _WIDEST_SPAN)
        above = below
    return repeated


def _span(cell: Tag, name: str) -> int:
    given = str(cell.get(name, "")).strip()
    return max(1, int(given[:5])) if given.isdecimal() else 1
