"""A column of dates does for any table what an index of dates does for pandas."""

import pickle
from datetime import UTC, date, datetime

import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_allclose

import regretlab as rl

COLUMNS, Y = {"a": [0, 2, 0, 7], "b": [4, 6, 14, None]}, [3, 5, None, None]
BY_HAND = [2, 6, 9, 7]
DAYS = [date(2024, 1, day) for day in (1, 2, 3, 4)]
TEXT = [day.isoformat() for day in DAYS]

KINDS = {
    "polars dates": lambda table: pl.DataFrame(table),
    "polars times": lambda table: pl.DataFrame(table).cast({"day": pl.Datetime("ns")}),
    "polars text": lambda table: pl.DataFrame(table).cast({"day": pl.String}),
    "pandas column": lambda table: pd.DataFrame(table).astype({"day": "datetime64[ns]"}),
    "pandas index": lambda table: pd.DataFrame(table).set_index("day"),
    "dict": lambda table: table,
    "NumPy": lambda table: table | {"day": np.array(table["day"], "datetime64[ns]")},
}
for_every_kind = pytest.mark.parametrize("kind", KINDS)


def dated(kind, days=DAYS, first=0):
    return KINDS[kind]({name: rows[first:] for name, rows in ({"day": days} | COLUMNS).items()})


@for_every_kind
@pytest.mark.parametrize("days", [DAYS, DAYS[:1] * 4], ids=["a row a day", "many rows a day"])
def test_the_dates_are_no_expert(kind, days):
    result = rl.combine(dated(kind, days), Y)
    assert result.names == ("a", "b")
    assert_allclose(result.predictions, BY_HAND)


@for_every_kind
@pytest.mark.parametrize(
    ("days", "message"),
    [
        ([DAYS[i] for i in (0, 2, 1, 3)], "do not run forward.*row 2 goes back to 2024-01-02"),
        ([*DAYS[:2], None, DAYS[3]], "no date in row 2"),
    ],
)
def test_dates_out_of_order_are_refused(kind, days, message):
    with pytest.raises(ValueError, match=message):
        rl.combine(dated(kind, days), Y)


@for_every_kind
@pytest.mark.parametrize("tomorrow", KINDS)
def test_no_row_is_learned_twice_whatever_the_kinds_of_table(kind, tomorrow):
    learner = pickle.loads(pickle.dumps(rl.combine(dated(kind), Y).learner))
    assert_allclose(rl.combine(dated(tomorrow, first=2), Y[2:], learner).predictions, BY_HAND[2:])
    with pytest.raises(ValueError, match="has learned up to 2024-01-02"):
        rl.combine(dated(tomorrow, first=1), Y[1:], learner)


def test_the_outcomes_may_bring_the_dates():
    outcomes = pl.DataFrame({"day": DAYS, "sales": Y})
    assert_allclose(rl.combine(dated("polars dates"), outcomes).predictions, BY_HAND)
    with pytest.raises(ValueError, match=r"y\['day'\] do not run forward"):
        rl.combine(COLUMNS, outcomes.reverse())


def test_the_end_of_summer_time_is_not_a_step_back():
    # In Paris these are 02:00, 02:30, 02:00 and 02:30.
    instants = [datetime(2024, 10, 27, h, m, tzinfo=UTC) for h in (0, 1) for m in (0, 30)]
    for table in [
        pl.DataFrame(COLUMNS | {"at": pl.Series(instants).dt.convert_time_zone("Europe/Paris")}),
        pd.DataFrame(COLUMNS, pd.DatetimeIndex(instants).tz_convert("Europe/Paris")),
    ]:
        assert_allclose(rl.combine(table, Y).predictions, BY_HAND)


@pytest.mark.parametrize(
    ("forecasts", "y", "message"),
    [
        (COLUMNS | {"day": DAYS, "made": DAYS[:1] * 4}, Y, r"row 1 .* in forecasts\['made'\]"),
        (dated("pandas index"), {"day": DAYS[::-1], "y": Y}, "dates differ: row 0"),
        (COLUMNS | {"day": DAYS[:3]}, Y, r"forecasts\['day'\] has 3 rows"),
        (COLUMNS | {"day": [*TEXT[:3], "2024-01-04T00:00Z"]}, Y, "cannot be compared"),
        (COLUMNS | {"day": ["01/02/2024"] * 4}, Y, r"forecasts\['day'\] must hold real numbers"),
        (COLUMNS | {"day": pd.Series([pd.NaT] * 4)}, Y, "no date in row 0"),
        ({"day": DAYS}, Y, "no columns of numbers"),
    ],
)
def test_dates_that_do_not_fit_are_named(forecasts, y, message):
    with pytest.raises(ValueError, match=message):
        rl.combine(forecasts, y)
