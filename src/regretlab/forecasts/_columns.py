"""The columns of an array or a table, read without importing pandas or polars."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

import numpy as np

from regretlab._validation import Array, entry, float_array, require
from regretlab.forecasts._dates import as_dates, is_missing


class Columns:
    """Each column is kept under the label that an error gives it.

    Attributes:
        dates: The columns that hold dates.
        given: The others, as they came.
        names: The names of those others, or `None` if they have none.
    """

    def __init__(self, table: Any, name: str) -> None:
        self.dates: dict[str, list[Any]] = {}
        self.given: dict[str, Any] = {}
        self.names: tuple[str, ...] | None = None
        if isinstance(table, Mapping) or (hasattr(table, "items") and table.ndim == 2):
            self._read_table(list(table.items()), name)
        elif hasattr(table, "get_columns"):
            self._read_table([(column.name, column) for column in table.get_columns()], name)
        elif isinstance(table, np.ndarray) and table.dtype.names:
            self._read_table([(field, table[field]) for field in table.dtype.names], name)
        elif hasattr(table, "to_frame"):  # a Series
            self.given = {name: table}
            self.names = None if table.name in (None, "") else (str(table.name),)
        else:
            self._read_array(_floats(table, name), name)

    def numbers(self) -> dict[str, Array]:
        """Return the given columns, with NaN for what is missing."""
        arrays = {label: _floats(column, label) for label, column in self.given.items()}
        for label, array in arrays.items():
            if array.ndim != 1:
                raise ValueError(f"{label} must be one number a round, not of shape {array.shape}")
        return arrays

    def _read_table(self, pairs: list[tuple[Any, Any]], name: str) -> None:
        for key, times in Counter(str(key) for key, _ in pairs).items():
            if times > 1:
                raise ValueError(f"{name} has {times} columns named {key!r}")
        names = []
        for key, column in pairs:
            label = f"{name}[{str(key)!r}]"
            if dates := as_dates(column):
                self.dates[label] = dates
            else:
                self.given[label] = column
                names.append(str(key))
        if not names:
            raise ValueError(f"{name} has no columns of numbers")
        self.names = tuple(names)

    def _read_array(self, array: Array, name: str) -> None:
        if array.ndim == 1:
            self.given = {name: array}
        elif array.ndim == 2:
            self.given = {f"{name}[:, {i}]": column for i, column in enumerate(array.T)}
        else:
            raise ValueError(f"{name} must have a row a round, not shape {array.shape}")


def _floats(values: Any, label: str) -> Array:
    """Read `None` and pandas' `NA` as NaN, and refuse all else that is not a finite number."""
    try:
        array = np.asarray(values)
    except ValueError:
        return float_array(values, label)  # it names the ragged row
    if array.dtype == object:
        missing = [is_missing(item) for item in array.flat]
        values = np.where(np.reshape(missing, array.shape), np.nan, array)
    if array.dtype.kind in "OU":
        _refuse_words(array, label)
    floats = float_array(values, label)
    require(~np.isinf(floats), floats, label, "finite or missing")
    return floats


def _refuse_words(array: Any, label: str) -> None:
    """One cell such as "-" makes a file's whole column text: name it, not the first cell."""
    for place, item in np.ndenumerate(array):
        if isinstance(item, str):
            try:
                float(item)
            except ValueError:
                culprit = f"{entry(label, place)} is {str(item)!r:.80}"
                raise ValueError(f"{label} must hold real numbers, but {culprit}") from None
