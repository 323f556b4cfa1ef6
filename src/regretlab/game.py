"""The game: in each round the learner decides, pays, and only then observes the loss."""

import copy
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any, Protocol, runtime_checkable

import numpy as np
from numpy.typing import ArrayLike

from regretlab._checked import is_checked, play_copies, revealer, unchecked_observe
from regretlab._rounds import domain_of, one_round
from regretlab._sweep import can_sweep, sweep
from regretlab._validation import Array, count, everywhere, first_true, float_array
from regretlab.domains import Domain
from regretlab.losses import LinearLosses, Loss
from regretlab.run import Run

__all__ = ["Learner", "Run", "play", "play_against"]

_NUMBERS_A_STRETCH = 2**15  # small enough to stay in the processor's cache


@runtime_checkable
class Learner(Protocol):
    """Any object with `decide` and `observe`. There is no base class to inherit.

    Examples:
        >>> import regretlab as rl
        >>> class RepeatLast:
        ...     x = 0.5
        ...     def decide(self):
        ...         return self.x
        ...     def observe(self, loss):
        ...         self.x = loss.y
        >>> play(RepeatLast(), rl.SquaredLosses([0, 1, 1])).decisions.tolist()
        [0.5, 0.0, 1.0]
    """

    def decide(self) -> Any:
        """Return this round's decision. Asking twice changes nothing."""

    def observe(self, loss: Any) -> None:
        """Learn from this round's loss, which has `value(x)` and `gradient(x)`."""


def play(
    learner: Learner,
    losses: Loss | ArrayLike,
    domain: Domain | None = None,
    *,
    progress: Callable[[int], object] | None = None,
) -> Run:
    """Play a copy of `learner` against a sequence of losses fixed in advance.

    Args:
        learner: Who plays. It is left as it was.
        losses: One loss a round; a bare array holds the gradients of linear losses. Extra
            leading axes are independent games.
        domain: Where decisions and the comparator lie. By default `learner.domain`, or the
            whole space for a learner that has none.
        progress: Called from time to time with the number of rounds just played.

    Raises:
        ValueError: If the losses do not fit the domain or overflow, or a decision is outside it.

    Examples:
        >>> import regretlab as rl
        >>> play(rl.FTL(rl.Interval(0, 1)), rl.SquaredLosses([0, 1]))
        FTL on Interval(0.0, 1.0), 2 rounds: loss 1.25, best fixed 0.5, regret 0.75
    """
    domain = domain_of(learner, domain)
    losses = (losses if isinstance(losses, Loss) else LinearLosses(losses)).on(domain)
    f = losses.by_round(domain)
    decisions = np.empty(f.leading_shape + domain.shape)

    def play_columns(player: Learner, columns: Any) -> None:
        _play_through(player, f[columns], decisions[columns], progress)

    after = play_copies(learner, f.leading_shape[1:], play_columns)
    return _record(learner, after, domain, losses, decisions)


def play_against(
    learner: Learner,
    opponent: Callable[[int, Array], Loss | ArrayLike],
    rounds: int,
    domain: Domain | None = None,
) -> Run:
    """Play a copy of `learner` against an opponent who sees each decision before choosing the loss.

    Args:
        learner: Who plays. It is left as it was.
        opponent: Takes the round t = 1, 2, … and the decision x_t, and returns the loss f_t.
        rounds: How many rounds to play.
        domain: As in `play`.

    Examples:
        >>> import regretlab as rl
        >>> def contrary(t, x):
        ...     return 1 if x >= 0 else -1
        >>> play_against(rl.FTL(rl.Interval(-1, 1)), contrary, rounds=4).decisions.tolist()
        [0.0, -1.0, 0.0, -1.0]
    """
    field = domain_of(learner, domain)
    decisions = np.empty((count(rounds, "rounds"), *field.shape))
    chosen: list[Loss] = []

    def reveal(t: int) -> Loss:
        _refuse_outside(field, decisions[t : t + 1], first_round=t + 1)
        chosen.append(one_round(opponent(t + 1, decisions[t].copy()), field))
        if chosen[-1].leading_shape:
            raise ValueError(f"in round {t + 1} the opponent gave many losses, not one")
        return chosen[-1]

    after = copy.deepcopy(learner)
    take_turns(after, after.observe, reveal, decisions, range(rounds))
    return _record(learner, after, field, Loss.stack(chosen), decisions)


def take_turns(
    learner: Learner,
    observe: Callable[[Any], None],
    reveal: Callable[[int], Any],
    decisions: Array,
    rounds: range,
) -> None:
    """The order of play: the decision is written down before the loss is revealed."""
    trusted, decide = is_checked(learner), learner.decide
    for t in rounds:
        x = decide()
        decisions[t] = x if trusted else _read_decision(x, decisions.shape[1:], t + 1)
        observe(reveal(t))


def _play_through(
    learner: Learner, f: Loss, decisions: Array, progress: Callable[[int], object] | None
) -> None:
    observe, sweeps = unchecked_observe(learner), can_sweep(learner, f)
    reveal = revealer(learner, f, decisions)
    for start, stop in _stretches(decisions):
        if sweeps:
            sweep(learner, f[start:stop], decisions[start:stop])
        else:
            take_turns(learner, observe, reveal, decisions, range(start, stop))
        if progress:
            progress(stop - start)


def _stretches(decisions: Array) -> Iterator[tuple[int, int]]:
    length = max(1, _NUMBERS_A_STRETCH // decisions[0].size)
    return pairwise([*range(0, len(decisions), length), len(decisions)])


def _record(learner: Learner, after: Any, domain: Domain, losses: Loss, decisions: Array) -> Run:
    _refuse_outside(domain, decisions)
    rounds_last = np.moveaxis(decisions, 0, len(losses.leading_shape) - 1)
    return Run(domain, losses, rounds_last, copy.deepcopy(learner), after)


def _read_decision(x: Any, shape: tuple[int, ...], t: int) -> Array:
    decision = float_array(x, f"the decision of round {t}")
    if decision.shape != shape:
        raise ValueError(f"the decision of round {t} has shape {decision.shape}, not {shape}")
    return decision


def _refuse_outside(domain: Domain, decisions: Array, first_round: int = 1) -> None:
    for start, stop in _stretches(decisions):
        with np.errstate(all="ignore"):  # NaN and infinity are among the things looked for
            inside = domain.contains(decisions[start:stop])
        if not everywhere(inside):
            index = first_true(~inside)
            t, x = first_round + start + index[0], decisions[start:stop][index]
            raise ValueError(f"the decision of round {t} is {x}, which is not in {domain}")
