"""The dates of the rows, used only to keep a round from learning from its future."""

from datetime import date, datetime, time, timezone
from itertools import pairwise
from typing import Any

import numpy as np


def is_missing(item: Any) -> bool:
    return item is None or type(item).__name__ in ("NAType", "NaTType")


def as_dates(column: Any) -> list[Any] | None:
    """Return the column's dates, with `None` for a missing one; or `None` if it holds no dates."""
    try:
        array = np.asarray(column)
        if array.ndim != 1 or array.dtype.kind not in "MOU":
            return None
        if hasattr(column, "to_list"):  # which keeps the time zone
            items = column.to_list()
        else:
            items = (array.astype("datetime64[us]") if array.dtype.kind == "M" else array).tolist()
        dates = [None if is_missing(item) or item != item else _moment(item) for item in items]
    except (TypeError, ValueError):
        return None
    return dates if array.dtype.kind == "M" or any(dates) else None


def shared_dates(sources: dict[str, list[Any]]) -> list[Any] | None:
    """Return the dates on which all sources agree, if there are any. They must run forward."""
    if not sources:
        return None
    label, dates = next(iter(sources.items()))
    for other, its_dates in sources.items():
        for t, (one, its) in enumerate(zip(dates, its_dates, strict=True)):
            if its is None:
                raise ValueError(f"{other} has no date in row {t}")
            if its != one:
                raise ValueError(
                    f"the dates differ: row {t} is {one} in {label} and {its} in {other}; "
                    "align them, or keep one column of dates"
                )
    for t, (before, after) in enumerate(pairwise(dates), start=1):
        if _precedes(after, before):
            raise ValueError(
                f"the dates of {label} do not run forward, so a round would learn from its "
                f"future: row {t} goes back to {after}. Sort the rows, or drop the dates if the "
                "order is meant"
            )
    return dates


def require_later(first: Any, learned_until: Any) -> None:
    if not _precedes(learned_until, first):
        raise ValueError(
            f"the learner has learned up to {learned_until}, but these rows start at {first}: "
            "give only later rows, or drop the dates if the overlap is meant"
        )


def _moment(item: Any) -> Any:
    """Give a date a form in which pandas' and polars' can be compared."""
    if isinstance(item, str):  # what `read_csv` gives unless it is asked for dates
        return datetime.fromisoformat(item)
    if type(item).__name__ in ("Timestamp", "Period"):
        return item
    if isinstance(item, datetime):
        # Within one zone Python compares wall clocks, which run backward when summer time ends.
        offset = item.utcoffset()
        return item if offset is None else item.astimezone(timezone(offset))
    if isinstance(item, date):
        return datetime.combine(item, time())
    raise TypeError


def _precedes(one: Any, other: Any) -> bool:
    try:
        return one < other
    except (TypeError, ValueError):
        raise ValueError(
            f"the date {one!r} cannot be compared with {other!r}: keep to one kind of date"
        ) from None
