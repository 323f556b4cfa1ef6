"""One row takes a quicker way than many, to the same numbers."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from regretlab import _rows

ROWS = np.array([[3.0, -4.0, 0.0], [2.0, 1.0, 2.0]])


@pytest.mark.parametrize(
    ("reduction", "expected"),
    [
        (_rows.row_min, [-4, 1]),
        (_rows.row_max, [3, 2]),
        (_rows.row_argmin, [1, 1]),
        (_rows.row_sum, [-1, 5]),
        (_rows.row_length, [5, 3]),
    ],
)
def test_a_reduction_gives_a_number_a_row(reduction, expected):
    assert [reduction(row) for row in ROWS] == pytest.approx(expected)
    assert reduction(ROWS) == pytest.approx(np.array(expected)[:, None])


def test_the_length_of_one_negative_number_is_positive():
    assert _rows.row_length(np.array([-1e-200])) == 1e-200


@pytest.mark.parametrize("x", [-1.0, 2.0, np.nan, np.array([-1.0, 2.0, np.nan])], ids=str)
def test_bounds_agree_with_numpy_and_hide_no_nan(x):
    assert_array_equal(_rows.at_least(x, 0.0), np.maximum(x, 0))
    assert_array_equal(_rows.clipped(x, 0.0, 1.0), np.clip(x, 0, 1))


@pytest.mark.parametrize("width", [1, 300])
def test_running_sums_of_narrow_and_wide_rows(width):
    x = np.ones((3, width))
    _rows.accumulate(x)
    assert_array_equal(x.T, [[1, 2, 3]] * width)


@pytest.mark.parametrize("copies", [1, 100])
def test_a_dart_never_hits_a_weight_of_zero(copies):
    p, darts = np.array([0, 0.25, 0, 0.75, 0]), [0, 0.2, 0.25, np.nextafter(1, 0)]
    assert [_rows.index_hit(p, dart) for dart in darts] == [1, 1, 3, 3]
    hits = _rows.index_hit(np.tile(p, (4 * copies, 1)), np.array(darts * copies))
    assert hits.tolist() == [1, 1, 3, 3] * copies


def test_an_entry_is_read_and_added_to_in_one_row_or_many():
    arms = np.array([[1], [2]])
    assert [_rows.entry_at(ROWS[0], 1), *_rows.entry_at(ROWS, arms).ravel()] == [-4, -4, 2]
    assert _rows.added_at(ROWS[0], 1, 10).tolist() == [3, 6, 0]
    assert _rows.added_at(ROWS, arms, np.array([[10], [20]])).tolist() == [[3, 6, 0], [2, 1, 22]]
    assert _rows.added_at(ROWS[0], arms, 1).tolist() == [[3, -3, 0], [3, -4, 1]]
    assert _rows.added_at(ROWS, 0, 1).tolist() == [[4, -4, 0], [3, 1, 2]]
    assert ROWS.tolist() == [[3, -4, 0], [2, 1, 2]]


@pytest.mark.parametrize("n", [1, 32, 33, 63, 64, 100])
def test_short_and_long_rows_give_the_same_numbers(n):
    x = np.full(n, 2.0)
    assert (_rows.row_sum(x), _rows.row_length(x)) == pytest.approx((2 * n, 2 * n**0.5))
    assert [_rows.index_hit(x, (i + 0.5) / n) for i in range(n)] == list(range(n))
