"""Tables as plain data, shown as text at a prompt and as HTML on a page."""

import html
import numbers
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest
from typing import Any, Self

from regretlab._validation import count

__all__ = ["Table", "TeX"]


class TeX(str):
    r"""A formula in a table, without dollar signs. It is typeset and never translated.

    Examples:
        >>> Table([TeX(r"\eta")], [["a"]]).html(typeset=lambda tex: "η").count("<th>η</th>")
        1
    """


class Table:
    """Rows under a heading. A cell is text, `TeX`, a number, or a tuple of these, one a line.

    Args:
        columns: The heading of each column.
        rows: The cells, row by row.
        digits: How many decimals to show of a number that is not an integer.

    Examples:
        >>> Table(["round", "loss"], [[1, 0.25], [2, 1.0]], digits=2)
        round  loss
            1  0.25
            2  1.00
    """

    def __init__(self, columns: Sequence[Any], rows: Iterable[Iterable[Any]], digits: int = 3):
        self.columns, self.digits = tuple(columns), count(digits, "digits", least=0)
        self.rows = [tuple(row) for row in rows]
        for i, row in enumerate(self.rows):
            if len(row) != len(self.columns):
                raise ValueError(f"rows[{i}] has {len(row)} cells for {len(self.columns)} columns")

    def translated(self, translate: Callable[[str], str]) -> Self:
        """Return a copy with all its text passed through `translate`."""

        def convert(cell: Any) -> Any:
            if isinstance(cell, tuple):
                return tuple(map(convert, cell))
            return translate(cell) if isinstance(cell, str) and not isinstance(cell, TeX) else cell

        return type(self)(convert(self.columns), map(convert, self.rows), self.digits)

    def html(self, typeset: Callable[[str], str] = lambda tex: f"${html.escape(tex)}$") -> str:
        """Return a `<table>`, with text escaped and each formula passed through `typeset`."""

        def content(cell: Any) -> str:
            first, *rest = (
                typeset(line) if isinstance(line, TeX) else html.escape(line)
                for line in self._lines(cell)
            )
            return first + "".join(f"<br><small>{line}</small>" for line in rest)

        sides = [
            ' align="right"' if any(isinstance(r[k], numbers.Real) for r in self.rows) else ""
            for k in range(len(self.columns))
        ]

        def row(cells: tuple[Any, ...], tag: str) -> str:
            pairs = zip(sides, map(content, cells), strict=True)
            return (
                "<tr>" + "".join(f"<{tag}{side}>{text}</{tag}>" for side, text in pairs) + "</tr>"
            )

        body = "".join(row(cells, "td") for cells in self.rows)
        return f"<table><thead>{row(self.columns, 'th')}</thead><tbody>{body}</tbody></table>"

    def _repr_html_(self) -> str:
        return self.html()

    def __repr__(self) -> str:
        lines = [
            line
            for row in [self.columns, *self.rows]
            for line in zip_longest(*map(self._lines, row), fillvalue="")
        ]
        widths = [max(map(_width, column)) for column in zip(*lines, strict=True)]
        return "\n".join(
            "  ".join(" " * (w - _width(text)) + text for text, w in zip(line, widths, strict=True))
            for line in lines
        )

    def _lines(self, cell: Any) -> list[str]:
        if isinstance(cell, tuple):
            return [line for part in cell for line in self._lines(part)] or [""]
        if isinstance(cell, numbers.Real) and not isinstance(cell, numbers.Integral):
            return [f"{float(cell):z.{self.digits}f}"]
        return [cell if isinstance(cell, str) else str(cell)]


def _width(text: str) -> int:
    """A Chinese character fills two columns of a terminal, and an accent such as x̄'s none."""
    spacing = (character for character in text if not unicodedata.combining(character))
    return sum(1 + (unicodedata.east_asian_width(character) in "WF") for character in spacing)
