"""Read how far an iterator has gone, without moving it."""

import inspect
from types import GeneratorType
from typing import Any

import numpy as np

_COLLECTIONS: tuple[Any, ...] = ([], (), "", "η", b"", range(0), set(), np.empty(0))
_VIEWS: tuple[Any, ...] = ({}.keys(), {}.values(), {}.items())
# What each of these gives to `pickle` is its whole state. Those of `itertools` give nothing.
_BUILT_IN: set[type] = {
    *(type(iter(collection)) for collection in _COLLECTIONS + _VIEWS),
    *(type(reversed([])), reversed, enumerate, filter, map, zip),
}


def position(item: Any) -> tuple[object, ...] | None:
    """Return all that an iterator holds, or None if it does not tell."""
    if type(item) in _BUILT_IN:
        return item.__reduce__()
    # A generator under way hides the loops that it is in.
    if type(item) is GeneratorType and not item.gi_suspended:
        return inspect.getgeneratorstate(item), *inspect.getgeneratorlocals(item).values()
    return None


def is_at(item: object, earlier: tuple[object, ...]) -> bool:
    """Tell whether an iterator holds the very objects that it held earlier."""
    return _same(position(item), earlier)


def _same(now: Any, then: Any) -> bool:
    if now is then or type(now) is not type(then):
        return now is then
    # `position` makes these anew each time.
    if type(now) in (list, tuple):
        return len(now) == len(then) and all(map(_same, now, then))
    return type(now) in (int, range) and now == then
