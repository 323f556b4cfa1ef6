"""Sparse rows as people have them, read into one checked form."""

import numbers
import struct
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import pairwise
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from regretlab._validation import Array, count, everywhere, real_array


class SparseRows:
    """Rows of features, most of them zero, checked once and then cheap to slice.

    Args:
        rows: A SciPy sparse matrix, or any iterable of rows. A row is a dict `{index: value}` or
            a pair `(indices, values)`. It may be empty, and the values of a repeated index add up.
        dim: The number of features. Indices run from 0 to `dim - 1`.
        first: The number by which an error calls the first row.

    Attributes:
        indices: The indices of all rows, end to end, increasing within each row.
        values: Their values.
        starts: Row t lies between `starts[t]` and `starts[t + 1]`.

    Raises:
        ValueError: If an index is out of range or a value is not a finite number. It names the row.

    Examples:
        >>> rows = SparseRows([{7: 1.5}, {}, ([4, 2, 4], [1, 1, 1])], dim=10)
        >>> len(rows), rows[2:].indices.tolist(), rows[2:].values.tolist()
        (3, [2, 4], [1.0, 2.0])
    """

    def __init__(self, rows: Any, dim: int, *, first: int = 0) -> None:
        self.dim = count(dim, "dim")
        read = _from_matrix if hasattr(rows, "tocoo") else _from_rows
        length, owners, indices, values = read(rows, self.dim, first)
        places = owners.astype(np.int64) * self.dim + indices
        if not everywhere(places[1:] > places[:-1]):
            places, merged = np.unique(places, return_inverse=True)
            owners, indices = np.divmod(places, self.dim)
            values = np.bincount(merged, values).astype(np.float64)
        self.indices: NDArray[np.intp] = indices.astype(np.intp)
        self.values: Array = values
        self.starts: NDArray[np.intp] = owners.searchsorted(np.arange(length + 1))

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __iter__(self) -> Iterator[tuple[NDArray[np.intp], Array]]:
        return ((self.indices[a:b], self.values[a:b]) for a, b in pairwise(self.starts))

    def __getitem__(self, stretch: slice) -> Self:
        if not isinstance(stretch, slice) or stretch.step not in (None, 1):
            raise ValueError(f"take a stretch of rows, such as rows[3:5], not {stretch!r}")
        chosen = range(len(self))[stretch]
        starts = self.starts[chosen.start : chosen.start + len(chosen) + 1]
        part, span = object.__new__(type(self)), slice(starts[0], starts[-1])
        part.dim, part.starts = self.dim, starts - starts[0]
        part.indices, part.values = self.indices[span], self.values[span]
        return part


def hashed(features: Mapping[str, float], dim: int) -> tuple[list[int], list[float]]:
    """Turn named features into a row `(indices, values)`, with no vocabulary to keep.

    A name's index is its CRC-32 modulo `dim`, the same on every machine. Names that collide share
    a weight, so let `dim` be much larger than their number.

    Examples:
        >>> hashed({"123456789": 2.5}, dim=2**16)  # its CRC-32 is 0xCBF43926
        ([14630], [2.5])
    """
    dim = count(dim, "dim")
    if not isinstance(features, Mapping) or not all(isinstance(name, str) for name in features):
        raise ValueError(f"features must be a dict from names to numbers, not {features!r:.80}")
    return [zlib.crc32(name.encode()) % dim for name in features], list(features.values())


def split(row: Any, t: int) -> tuple[list[Any], list[Any]]:
    """Return copies of the indices and the values of row `t`, whose entries are yet unchecked."""
    if isinstance(row, (dict, Mapping)):  # dict first, as it is the quickest to test
        return list(row), list(row.values())
    if hasattr(row, "tocoo") and row.shape[:-1] in ((), (1,)):
        entries = row.tocoo()
        row = entries.col, entries.data
    if isinstance(row, list) and row and isinstance(row[0], tuple):  # two would pass for a pair
        raise ValueError(f"rows[{t}] is a list of tuples: give dict(row), or (indices, values)")
    try:
        indices, values = [p.tolist() if isinstance(p, np.ndarray) else list(p) for p in row]
        if len(indices) == len(values):
            return indices, values
    except (TypeError, ValueError):
        raise ValueError(
            f"rows[{t}] must be a dict or a pair (indices, values), not {row!r:.80}"
        ) from None
    raise ValueError(f"rows[{t}] has {len(indices)} indices and {len(values)} values")


def _from_matrix(matrix: Any, dim: int, first: int) -> tuple[int, Any, Any, Array]:
    if matrix.ndim != 2 or matrix.shape[1] != dim:
        raise ValueError(f"rows must be a matrix of {dim} columns, not of shape {matrix.shape}")
    entries = matrix.tocoo()
    return matrix.shape[0], entries.row, entries.col, _values(entries.data, entries.row, first)


def _from_rows(rows: Any, dim: int, first: int) -> tuple[int, Any, Any, Array]:
    if isinstance(rows, Mapping | str) or not isinstance(rows, Iterable):
        raise ValueError(f"rows must hold rows, so write a single one as [row], not {rows!r:.80}")
    if len(getattr(rows, "shape", ())) == 2:  # a dense array, or a data frame
        raise ValueError("rows is a dense table: give scipy.sparse.csr_array(rows)")
    indices: list[Any] = []
    values: list[Any] = []
    ends = [0]
    for t, row in enumerate(rows, first):
        own_indices, own_values = split(row, t)
        indices += own_indices
        values += own_values
        ends.append(len(indices))
    owners = np.arange(len(ends) - 1).repeat([b - a for a, b in pairwise(ends)])
    checked = _indices(indices, owners, dim, first)
    return len(ends) - 1, owners, checked, _values(values, owners, first)


def _indices(indices: list[Any], owners: Any, dim: int, first: int) -> NDArray[np.int64]:
    def is_legal(i: Any) -> bool:
        return type(i) is not bool and isinstance(i, numbers.Integral) and 0 <= int(i) < dim

    with suppress(struct.error, TypeError):  # it packs whole numbers only, but True among them
        array = np.frombuffer(struct.pack(f"{len(indices)}q", *indices), np.int64)
        doubtful = ((array <= 1) | (array >= dim)).nonzero()[0].tolist()
        if all(is_legal(indices[k]) for k in doubtful):
            return array
    k, bad = next((k, i) for k, i in enumerate(indices) if not is_legal(i))
    advice = "; rl.hashed turns names into indices" if isinstance(bad, str) else ""
    raise ValueError(
        f"an index must be a whole number from 0 to {dim - 1}, "
        f"but rows[{first + owners[k]}] has {bad!r:.80}{advice}"
    )


def _values(values: Any, owners: Any, first: int) -> Array:
    if (array := _finite(values, ndim=1) if len(values) else np.zeros(0)) is not None:
        return array
    k = next(k for k, value in enumerate(values) if _finite(value, ndim=0) is None)
    raise ValueError(
        f"a value must be a finite number, but rows[{first + owners[k]}] has {values[k]!r:.80}"
    )


def _finite(values: Any, ndim: int) -> Array | None:
    if type(values) is list and set(map(type, values)) == {float}:  # the usual kind, read quickly
        values = np.frombuffer(struct.pack(f"{len(values)}d", *values))
    try:
        array = real_array(values, "values")
    except ValueError:
        return None
    return array if array.ndim == ndim else None
