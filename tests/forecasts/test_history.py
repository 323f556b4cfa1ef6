from decimal import Decimal

import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_allclose

import regretlab as rl

NAN = np.nan
COLUMNS, Y = {"a": [0, 2, 0, 7], "b": [4, 6, 14, None]}, [3, 5, None, None]
DAYS = pd.date_range("2024-01-01", periods=4)


def frame(index=None, **more):
    return pd.DataFrame(COLUMNS | more, index=index)


@pytest.mark.parametrize(
    ("forecasts", "y"),
    [
        (COLUMNS, tuple(Y)),
        (list(zip(*COLUMNS.values(), strict=True)), Y),
        (frame().to_numpy(np.float32), np.array(Y, float)[:, None]),
        (frame().to_records(index=False), Y),
        (frame(DAYS), pd.Series(Y, DAYS)),
        (frame(DAYS[[0, 1, 1, 2]]), pd.DataFrame({"y": Y}, DAYS[[0, 1, 1, 2]])),
        (frame(list("zyxw")), Y),
        (frame(DAYS.astype(str)), Y),
        (frame([9, 3, 3, 1]), pd.Series(Y, [9, 3, 3, 1])),
        (frame().astype("UInt8"), pd.Series(Y, dtype="Float32")),
        (frame().astype("Int64").astype(object), pd.Series([3, 5, pd.NA, None])),
        (pl.DataFrame(COLUMNS), pl.Series(Y)),
        (pl.DataFrame(COLUMNS).cast(pl.Decimal(9, 2)), pl.DataFrame({"y": Y})),
        (pl.DataFrame(COLUMNS), pd.Series([Decimal(3), Decimal(5), None, NAN], DAYS)),
    ],
)
def test_every_kind_of_table_gives_the_hand_result(forecasts, y):
    before = repr(forecasts), repr(y)
    assert_allclose(rl.combine(forecasts, y).predictions, [2, 6, 9, 7])
    assert (repr(forecasts), repr(y)) == before


def test_names_are_text_and_the_index_is_kept():
    result = rl.combine(frame(DAYS).set_axis([2024, ("a", 1)], axis=1), Y)
    assert result.names == ("2024", "('a', 1)")
    assert result.index.equals(DAYS)


@pytest.mark.parametrize("one", [[1, 2], [[1], [2]], pd.Series([1, 2]), pl.Series("a", [1, 2])])
def test_one_column_is_its_own_combination(one):
    result = rl.combine(one, [0, 0])
    assert result.predictions.tolist() == [1, 2]
    assert result.best_mix.tolist() == [1]


@pytest.mark.parametrize("y", [[None] * 4, pl.Series([None] * 4), pd.Series([pd.NA] * 4)])
def test_with_no_outcome_at_all_there_are_predictions_and_no_scores(y):
    result = rl.combine(COLUMNS, y)
    assert result.predictions.tolist() == [2, 4, 7, 7]
    assert repr(result) == "MLPoly, 4 rounds, 0 with an outcome"
    with pytest.raises(ValueError, match="no round has an outcome"):
        result.table()


@pytest.mark.parametrize(
    ("forecasts", "y", "message"),
    [
        (frame(city=list("wxyz")), Y, r"forecasts\['city'\] must hold real numbers"),
        (frame(text=list("1234")), Y, r"forecasts\['text'\]"),
        (frame(gap=DAYS - DAYS[0]), Y, r"forecasts\['gap'\]"),
        (frame(c=[1j] * 4), Y, r"forecasts\['c'\]"),
        (COLUMNS, pd.Series(DAYS), "y must hold real numbers"),
        (pl.DataFrame(COLUMNS | {"city": [None, *"xyz"]}), Y, r"forecasts\['city'\]\[1\] is 'x'"),
        (frame(c=[0, np.inf, 0, 0]), Y, r"forecasts\['c'\]\[1\] is inf"),
        ([[1, 2], [3, -np.inf]], [1, 2], r"forecasts\[1, 1\] is -inf"),
        (COLUMNS, [1, np.inf, 3, 4], r"y\[1\] is inf"),
        (COLUMNS, list("abcd"), r"y\[0\] is 'a'"),
        (np.ma.masked_equal([[1, 2]], 2), [1], "masked"),
        ([[1, 2], [3]], [1, 2], "rectangular"),
        (np.ones((2, 2, 2)), [1, 2], "a row a round"),
        ({"a": 1}, [1], "one number a round"),
        (frame().iloc[:0], [], "empty"),
        ({}, Y, "no columns"),
        (COLUMNS, [3, 5], "4 rows, but y has 2"),
        (COLUMNS, frame(), "single column"),
        (frame().set_axis(["a", "a"], axis=1), Y, "2 columns named 'a'"),
        (frame(load=Y), pd.Series(Y, name="load"), "'load'.* is the outcome itself"),
        (frame(), pd.Series(Y, [0, 2, 1, 3]), "indexes differ: row 1 is"),
        (frame(DAYS), pd.Series(Y), "indexes differ: row 0 is"),
        ({"a": pd.Series([1, 2]), "b": pd.Series([1, 2], [1, 0])}, [1, 2], r"forecasts\['b'\]"),
        (frame(DAYS[::-1]), Y, "do not run forward"),
        (frame(DAYS[::-1].astype(str)), Y, "do not run forward"),
        (frame([DAYS[::-1], list("wxyz")]), Y, "do not run forward"),
        (frame(DAYS.where([True, True, False, True])), Y, "no date in row 2"),
        (frame(c=["1", None, "-", "4"]), Y, r"forecasts\['c'\]\[2\] is '-'"),
        ([[1, 2], [NAN, NAN]], [1, NAN], "every forecast is missing in round 2"),
        (frame(DAYS)[["b"]], Y, r"round 4 \(index 2024-01-04"),
        ([[1, 2], [1, 1e200]], [1, 2], "overflows float64 in round 2"),
    ],
)
def test_bad_data_is_named(forecasts, y, message):
    with pytest.raises(ValueError, match=message):
        rl.combine(forecasts, y)


@pytest.mark.parametrize(
    "index", [DAYS, DAYS.tz_localize("UTC"), DAYS.to_period(), DAYS.date, DAYS.astype(str)]
)
def test_tomorrow_starts_after_the_last_outcome_that_was_learned(index):
    table = frame(index)
    learner = rl.combine(table, Y).learner
    learner = rl.combine(table.iloc[2:], Y[2:], learner).learner  # no outcome, so no new date
    assert_allclose(rl.combine(table.iloc[2:], [9, None], learner).predictions, [9, 7])
    with pytest.raises(ValueError, match="has learned up to 2024-01-02"):
        rl.combine(table.iloc[1:], Y[1:], learner)
    assert len(rl.combine(table.reset_index(drop=True), Y, learner).predictions) == 4


def test_tomorrow_keeps_the_kind_of_date():
    learner = rl.combine(frame(DAYS), Y).learner
    with pytest.raises(ValueError, match="cannot be compared"):
        rl.combine(frame(DAYS.shift(9).tz_localize("UTC")), Y, learner)


@pytest.mark.parametrize("read_csv", [pd.read_csv, pl.read_csv])
def test_saved_row_numbers_are_not_taken_for_an_expert(read_csv, tmp_path):
    pd.DataFrame({"model": [5.0, 6.0]}).to_csv(tmp_path / "forecasts.csv")
    with pytest.raises(ValueError, match="saved index"):
        rl.combine(read_csv(tmp_path / "forecasts.csv"), [5, 7], rl.MLPoly(2))


@pytest.mark.parametrize("other", [{}, {"loss": "pinball", "quantile": 0.5}])
def test_tomorrow_keeps_the_loss(other):
    learner = rl.combine(COLUMNS, Y, loss="pinball", quantile=0.9).learner
    rl.combine(COLUMNS, Y, learner, loss="pinball", quantile=np.float64(0.9))
    with pytest.raises(ValueError, match=r"has run with loss='pinball', quantile=0\.9"):
        rl.combine(COLUMNS, Y, learner, **other)
