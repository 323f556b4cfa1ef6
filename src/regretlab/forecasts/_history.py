"""Forecasts and outcomes, paired row by row."""

from typing import Any

import numpy as np

from regretlab._validation import first_true
from regretlab.forecasts._columns import Columns
from regretlab.forecasts._dates import as_dates, shared_dates


class History:
    """A row a round, with NaN for what is missing. `names` is `None` for a bare array."""

    def __init__(self, forecasts: Any, y: Any) -> None:
        experts, outcomes = Columns(forecasts, "forecasts"), Columns(y, "y")
        self.names = experts.names
        # What pandas and polars call the row numbers that `to_csv` saved.
        for name in {"Unnamed: 0", ""}.intersection(self.names or ()):
            raise ValueError(f"forecasts[{name!r}] is a saved index, not a forecast: drop it")
        if len(outcomes.given) != 1:
            raise ValueError(f"y must be a single column, not {len(outcomes.given)}")
        columns, [self.y] = experts.numbers(), outcomes.numbers().values()
        for label, column in (columns | experts.dates | outcomes.dates).items():
            if len(column) != len(self.y):
                raise ValueError(
                    f"{label} has {len(column)} rows, but y has {len(self.y)}; "
                    "write NaN for a forecast or an outcome that is missing"
                )
        self.forecasts = np.column_stack(list(columns.values()))
        self.index = _shared_index(experts.given | outcomes.given)
        self.dates = shared_dates(_dates_in(self.index) | experts.dates | outcomes.dates)
        self.awake, self.known = ~np.isnan(self.forecasts), ~np.isnan(self.y)
        self.refuse(~self.awake.any(axis=1), "every forecast is missing", "; drop such rows")
        if self.names and outcomes.names and outcomes.names[0] in self.names and self.known.any():
            twin = self.forecasts[:, self.names.index(outcomes.names[0])]
            if np.array_equal(twin, self.y, equal_nan=True):
                raise ValueError(f"forecasts[{outcomes.names[0]!r}] is the outcome itself: drop it")

    def refuse(self, faulty: Any, fault: str, advice: str = "") -> None:
        """Name the first round that is `faulty`."""
        if faulty.any():
            t = first_true(faulty)[0]
            label = f"row {t}" if self.index is None else f"index {self.index[t]}"
            raise ValueError(f"{fault} in round {t + 1} ({label}){advice}")


def _dates_in(index: Any) -> dict[str, list[Any]]:
    dates = None if index is None else as_dates(index.get_level_values(0))
    return {"the index": dates} if dates else {}


def _shared_index(columns: dict[str, Any]) -> Any:
    """Rows are paired by position, so every pandas index must be the same."""
    indexes = {label: c.index for label, c in columns.items() if hasattr(c, "iloc")}
    if not indexes:
        return None
    first, index = next(iter(indexes.items()))
    for label, other in indexes.items():
        if not index.equals(other):
            differing = (
                t for t in range(len(index)) if not index[t : t + 1].equals(other[t : t + 1])
            )
            t = next(differing, 0)
            raise ValueError(
                f"the indexes differ: row {t} is {index[t]!r} in {first} and {other[t]!r} in "
                f"{label}; align them first"
            )
    return index
