"""What a legal input is, said once."""

import math
import numbers
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array: TypeAlias = NDArray[np.float64]
# In quotes, because naming np.random loads it, which adds a fifth to the time of our import.
Generator: TypeAlias = "np.random.Generator"
Seed: TypeAlias = "int | np.random.Generator"


def real_array(value: ArrayLike, name: str) -> Array:
    """Return a read-only float64 copy of `value`, which must hold finite real numbers."""
    array = float_array(value, name)
    if not all_finite(array):
        require(np.isfinite(array), array, name, "finite")
    array.setflags(write=False)
    return array


def all_finite(array: Array) -> bool:
    # Python adds the few numbers of one round sooner than NumPy starts.
    few = array.ndim <= 1 and array.size <= 32
    return (few and math.isfinite(sum(array.ravel().tolist()))) or everywhere(np.isfinite(array))


def float_array(value: ArrayLike, name: str) -> Array:
    """Return a float64 copy of `value`, which may hold NaN or infinity."""
    if isinstance(value, float):
        return np.array(value)
    try:
        array = np.asarray(value)
    except ValueError:
        raise ValueError(f"{name} must be rectangular, but {_ragged_row(value, name)}") from None
    if array.size == 0:
        raise ValueError(f"{name} is empty")
    if array is not value:
        _refuse_masked(value, name)
    if array.dtype.kind not in "biuf":
        _refuse_non_numbers(array if array.dtype.kind in "mM" else np.array(value, object), name)
    return array.astype(np.float64, order="C")


def require(legal: NDArray[np.bool_], array: Array, name: str, quality: str) -> None:
    """Name the first entry of `array` that is not `legal`."""
    if not everywhere(legal):
        index = first_true(~legal)
        raise ValueError(f"{name} must be {quality}, but {entry(name, index)} is {array[index]}")


def everywhere(flags: Any) -> bool:
    """`flags.all()`, at a fraction of its cost for the few flags of one round."""
    return bool(np.count_nonzero(flags) == flags.size if type(flags) is np.ndarray else flags)


def first_true(flags: NDArray[np.bool_]) -> tuple[int, ...]:
    return tuple(int(i) for i in np.unravel_index(np.argmax(flags), np.shape(flags)))


def entry(name: str, index: tuple[int, ...]) -> str:
    return f"{name}{list(index)}" if index else name


def real_number(value: Any, name: str) -> float:
    if isinstance(value, float) and math.isfinite(value):  # schedules come here every round
        return float(value)
    array = real_array(value, name)
    if array.ndim:
        raise ValueError(f"{name} must be a single number, not an array of shape {array.shape}")
    return float(array)


def positive_number(value: Any, name: str) -> float:
    number = real_number(value, name)
    if number <= 0:
        raise ValueError(f"{name} must be positive, not {number}")
    return number


def count(value: Any, name: str, least: int = 1) -> int:
    if isinstance(value, (int, np.intp)) and value >= least and type(value) is not bool:
        return int(value)  # arms come here every round
    if isinstance(value, np.ndarray) and value.ndim == 0:
        value = value.item()
    is_whole = isinstance(value, (int, numbers.Integral)) and not isinstance(value, bool)
    if not is_whole or int(value) < least:
        raise ValueError(f"{name} must be a whole number, at least {least}, not {value!r}")
    return int(value)


def generator(seed: Seed) -> Generator:
    """Refuse `None`, which NumPy would take as a request for unrepeatable randomness."""
    if isinstance(seed, np.random.Generator):
        return seed
    return np.random.default_rng(count(seed, "seed", least=0))


class Schedule:
    """A positive number for each round t = 1, 2, …: a constant, or a function of t."""

    def __init__(self, rule: float | Callable[[int], float], name: str) -> None:
        self.name = name
        self.rule = rule if callable(rule) else positive_number(rule, name)

    def __call__(self, t: int) -> float:
        if isinstance(self.rule, float):
            return self.rule
        value = self.rule(t)
        if type(value) is float and 0 < value < math.inf:
            return value
        return positive_number(value, f"{self.name}({t})")

    def each(self, t: ArrayLike) -> Array | float:
        """Return the number for each of the rounds `t`. The rule still sees one `int` at a time."""
        if isinstance(self.rule, float):
            return self.rule
        if isinstance(t, int):
            return self(t)
        rounds, places = np.unique(np.asarray(t, np.int64), return_inverse=True)
        return np.fromiter(map(self.__call__, rounds.tolist()), np.float64)[places]

    @property
    def is_constant(self) -> bool:
        return isinstance(self.rule, float)


def _refuse_masked(value: Any, name: str) -> None:
    # np.asarray drops masks, those of a list's rows too.
    kinds = set(map(type, value)) if isinstance(value, list | tuple) else {type(value)}
    if any(issubclass(kind, np.ma.MaskedArray) for kind in kinds):
        mask = np.ma.getmaskarray(np.ma.asarray(value))
        if mask.any():
            raise ValueError(f"{entry(name, first_true(mask))} is masked")


def _refuse_non_numbers(array: NDArray[Any], name: str) -> None:
    from decimal import Decimal  # slow to import, and seldom needed

    for index, item in np.ndenumerate(array):
        is_real = isinstance(item, numbers.Real | Decimal | np.bool_)
        if not is_real or isinstance(item, np.timedelta64):
            raise ValueError(f"{name} must hold real numbers, but {entry(name, index)} is {item!r}")
        try:
            float(item)
        except OverflowError:
            raise ValueError(f"{entry(name, index)} is too large for float64") from None


def _ragged_row(rows: Any, name: str) -> str:
    shapes: list[tuple[int, ...]] = []
    for i, row in enumerate(rows):
        try:
            shapes.append(np.shape(row))
        except ValueError:
            return _ragged_row(row, f"{name}[{i}]")
        if shapes[i] != shapes[0]:
            return f"{name}[{i}] has shape {shapes[i]} and {name}[0] has shape {shapes[0]}"
    return "its rows cannot be stacked"
