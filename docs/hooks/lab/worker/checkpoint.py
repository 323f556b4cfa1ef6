"""Put a namespace back as it was, so that a block can run again without those before it.

Objects are refilled in place, not copied: views of one array, closures and classes stay linked.
What cannot be refilled, such as an iterator, is checked to be as it was.
"""

import random
import types
from collections.abc import Callable, Iterable
from functools import cached_property, partial
from typing import Any

import numpy as np

from hooks.lab.worker.iterators import is_at, position

MOST_BYTES, MOST_OBJECTS = 100_000_000, 200_000

_CONSTANT = (
    *(types.NoneType, types.EllipsisType, int, float, complex, str, bytes, range, slice),
    *(np.number, np.bool_, np.dtype, np.ufunc, type(np.sum), cached_property),
    *(types.ModuleType, types.GetSetDescriptorType, types.GenericAlias, types.UnionType),
)
# An empty cell of a closure, or an iterator whose dict has changed size.
_UNREADABLE = (ValueError, RuntimeError)


class Opaque(Exception):
    """The state is too large, or part of it cannot be read, as with a half-used generator."""


class _Plain:
    """An instance no larger than one of these has no state but its `__dict__`."""


class Checkpoint:
    """Everything that `root` leads to, and the global random states and NumPy settings."""

    def __init__(self, root: object) -> None:
        self._bytes = 0
        self._undo: list[Callable[[], object]] = [
            partial(random.setstate, random.getstate()),
            partial(np.random.set_state, np.random.get_state()),  # noqa: NPY002
            partial(np.set_printoptions, **np.get_printoptions()),
            partial(np.seterr, **np.geterr()),
        ]
        self._checks: list[Callable[[], bool]] = []
        seen, waiting = {}, [root]
        while waiting:
            item = waiting.pop()
            if id(item) not in seen and not _is_constant(item):
                seen[id(item)] = item
                try:
                    waiting += self._record(item)
                except _UNREADABLE as error:
                    raise Opaque from error
                if len(seen) + len(waiting) > MOST_OBJECTS:
                    raise Opaque

    def restore(self) -> bool:
        """Undo every change since the checkpoint. False means that the state is now of no use."""
        try:
            for undo in self._undo:
                undo()
            return all(check() for check in self._checks)
        except _UNREADABLE:
            return False

    def _record(self, item: Any) -> Iterable[object]:
        """Note how to refill one object, and return the objects that it holds."""
        undo, kind = self._undo, type(item)
        if kind in (dict, set):
            undo += [item.clear, partial(item.update, item.copy())]
            if kind is set:
                return item
            return [part for pair in item.items() if not _is_machinery(pair[0]) for part in pair]
        if kind is list:
            undo += [item.clear, partial(item.extend, item.copy())]
            return item
        if isinstance(item, tuple | frozenset):
            return *item, getattr(item, "__dict__", None)
        if isinstance(item, _CONSTANT):  # of a subclass, such as TeX
            return vars(item), kind
        if kind is np.ndarray:
            return self._record_array(item)
        if (held := position(item)) is not None:
            self._checks.append(partial(is_at, item, held))
            return held
        if kind is np.random.Generator:
            bits, seeds = item.bit_generator, item.bit_generator.seed_seq
            undo += [partial(setattr, bits, "state", bits.state)]
            undo += [partial(seeds.__init__, **seeds.state)]  # it counts what it has spawned
            return ()
        if kind is types.FunctionType:
            return item.__closure__, item.__defaults__, item.__kwdefaults__, vars(item)
        if kind is types.CellType:
            undo.append(partial(setattr, item, "cell_contents", item.cell_contents))
            return [item.cell_contents]
        if kind in (types.MethodType, types.BuiltinMethodType):
            return item.__self__, getattr(item, "__func__", None)
        if kind in (staticmethod, classmethod, property):
            return [item.fget if kind is property else item.__func__]
        if isinstance(item, type):
            if item.__module__ != "__main__":
                return ()
            undo.append(partial(_reset_class, item, dict(vars(item))))
            own = (value for name, value in vars(item).items() if not _is_machinery(name))
            return [*own, *item.__bases__]
        if kind.__basicsize__ <= _Plain.__basicsize__ and hasattr(item, "__dict__"):
            return vars(item), kind
        raise Opaque

    def _record_array(self, array: Any) -> Iterable[object]:
        self._bytes += array.nbytes
        if self._bytes > MOST_BYTES:
            raise Opaque
        values, layout = array.copy(), _layout(array)
        self._checks.append(lambda: _layout(array) == layout)
        if array.flags.writeable:
            self._undo.append(partial(_refill, array, values, layout))
        else:  # it may have been unlocked for a while, or be a view of what was changed
            self._checks.append(lambda: array.tobytes() == values.tobytes())
        return array.flat if array.dtype == object else ()


def _is_constant(item: object) -> bool:
    has_attributes = isinstance(item, int | float | str | bytes) and hasattr(item, "__dict__")
    return isinstance(item, _CONSTANT) and not has_attributes


def _is_machinery(name: object) -> bool:
    return isinstance(name, str) and name.startswith(("__builtins__", "__dataclass_", "_abc_"))


def _layout(array: Any) -> tuple[object, ...]:
    return array.shape, array.strides, array.dtype, array.flags.writeable


def _refill(array: Any, values: Any, layout: tuple[object, ...]) -> None:
    if _layout(array) == layout:  # or else a check fails
        np.copyto(array, values)


def _reset_class(kind: type, attributes: dict[str, object]) -> None:
    for name in vars(kind).keys() - attributes.keys():
        delattr(kind, name)
    for name, value in attributes.items():
        if name not in vars(kind) or vars(kind)[name] is not value:
            setattr(kind, name, value)
