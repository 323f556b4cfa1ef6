"""The checks around our own learners' formulas, made for one round or once for a whole game."""

import copy
import functools
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from regretlab import _overflow
from regretlab._overflow import in_range, out_of_range, overflow_refused, strict
from regretlab._rounds import one_round
from regretlab._validation import Array
from regretlab.losses import LinearLosses, Loss

AnyLearner = TypeVar("AnyLearner")


def observe_or_undo(learner: Any, observe: Callable[[Any, Any], None], seen: Any) -> None:
    before = _states(learner)
    try:
        _observe_strictly(learner, observe, seen)
        if not _overflow.SIGNALED:
            _refuse_overflow_since(before)
    except BaseException as error:
        for own, state in before:
            own.__dict__ = state
        if isinstance(error, FloatingPointError):
            raise out_of_range(error) from None
        raise


@strict()
def _observe_strictly(learner: Any, observe: Callable[[Any, Any], None], seen: Any) -> None:
    observe(learner, seen)
    in_range(learner.decide())  # a state with no decision is refused while it can be undone


def _states(learner: Any) -> list[tuple[Any, dict[str, Any]]]:
    """Return the learner and those of ours inside it, each with its present attributes."""
    state = learner.__dict__.copy()
    inner = state.get("learner")
    return [(learner, state), *(_states(inner) if inner is not None and _is_ours(inner) else ())]


def _refuse_overflow_since(before: list[tuple[Any, dict[str, Any]]]) -> None:
    for own, state in before:
        for name, value in vars(own).items():
            if value is not state.get(name):
                in_range(value)


def checked(
    observe: Callable[[AnyLearner, Any], None],
) -> Callable[[AnyLearner, Loss | ArrayLike], None]:
    """Let an `observe` be just its formula: validate the loss first, and undo a failed update.

    The method must replace its arrays rather than write into them, and its formula must hold for
    many runs along leading axes.
    """

    @functools.wraps(observe)
    def checked_observe(learner: Any, loss: Loss | ArrayLike) -> None:
        observe_or_undo(learner, observe, one_round(loss, learner.domain))

    vars(checked_observe)["unchecked"] = observe
    return checked_observe


def is_checked(learner: Any) -> bool:
    """Tell the library's learners from a reader's, which may extend ours or sit inside one."""
    inner = getattr(learner, "learner", None)
    return _is_ours(learner) and (inner is None or is_checked(inner))


def _is_ours(learner: Any) -> bool:
    return _in_library(learner) and hasattr(learner.observe, "unchecked")


def _in_library(thing: object) -> bool:
    return type(thing).__module__.startswith("regretlab.")


def pass_on(loss: Loss, learner: Any) -> None:
    """Let the `.learner` inside a wrapper observe. The wrapper's `checked` covers one of ours."""
    if _is_ours(learner):
        learner.observe.unchecked(learner, loss)
    else:
        learner.observe(copy.copy(loss))  # it may keep the loss, which `revealer` may refill


def unchecked_observe(learner: Any) -> Callable[[Loss], None]:
    """Return `observe` without the checks, for a caller that has made them for the whole game."""
    return learner.observe.unchecked.__get__(learner) if is_checked(learner) else learner.observe


def play_copies(learner: Any, games: tuple[int, ...], play: Callable[[Any, Any], None]) -> Any:
    """Call `play(copy, columns)` until all games are played, and return the copy or copies.

    `columns` picks that copy's games from an array whose first axis counts rounds.
    """
    if is_checked(learner) or not games:
        after = copy.deepcopy(learner)
        with arithmetic_of(after):
            play(after, slice(None))
        return after
    after = np.empty(games, object)
    for game in np.ndindex(games):  # a reader's formula may mix up the games
        after[game] = copy.deepcopy(learner)
        play(after[game], (slice(None), *game))
    return after


@contextmanager
def arithmetic_of(learner: Any) -> Iterator[None]:
    """Our learners may not overflow. A reader's keeps the settings that the reader chose."""
    ours = is_checked(learner)
    before = _states(learner) if ours else []
    with overflow_refused() if ours else nullcontext():
        yield
    _refuse_overflow_since(before)


def revealer(learner: Any, f: Loss, decisions: Array) -> Callable[[int], Loss]:
    """Return `f[t]` as a function, at the least cost that is safe with this learner."""
    if not is_checked(learner):
        return f._picker()
    if not (isinstance(f, LinearLosses) and _in_library(f)):
        return f._picker(_played=decisions)
    loss, g = f[0], f.g

    def refill(t: int) -> Loss:  # none of ours keeps a linear loss, only its numbers
        loss.g = g[t]
        return loss

    return refill
