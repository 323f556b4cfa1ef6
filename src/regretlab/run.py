"""The record of a game, and its regret."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from regretlab._overflow import in_range, overflow_refused
from regretlab._validation import Array, Seed, first_true, real_array, require
from regretlab.domains import Domain, Simplex
from regretlab.losses import Loss


class Run:
    """What happened in a game, or in many: then each result has their leading axes.

    Attributes:
        domain: Where the decisions and the comparator lie.
        f: The loss functions f_t.
        decisions: The decisions x_t, one a round.
        losses: What was paid, f_t(x_t), one number a round.
        learner: The learner as it was before round 1; `None` if the decisions are not its own.
        learner_after: The learner after the last round, ready to play on.

    Examples:
        >>> import regretlab as rl
        >>> run = rl.play(rl.FTL(rl.Interval(0, 1)), rl.SquaredLosses([0, 1]))
        >>> run.losses.tolist(), run.comparator, run.regret
        ([0.25, 1.0], 0.5, 0.75)
        >>> run.regret_curve.tolist()
        [0.25, 0.75]
    """

    def __init__(
        self,
        domain: Domain,
        f: Loss,
        decisions: Array,
        learner: Any = None,
        learner_after: Any = None,
    ) -> None:
        self.domain, self.f, self.decisions = domain, f.on(domain), decisions
        self.learner, self.learner_after = learner, learner_after
        self.losses = self._values(decisions)
        with overflow_refused():
            self._loss = in_range(self.losses.sum(axis=-1))

    @property
    def rounds(self) -> int:
        """The number of rounds T."""
        return self.losses.shape[-1]

    @property
    def loss(self) -> Any:
        """The learner's total loss."""
        return _plain(self._loss)

    @cached_property
    def gradients(self) -> Array:
        """The gradient g_t of each loss at the decision played."""
        with overflow_refused():
            return in_range(self.f.gradient(self.decisions))

    @cached_property
    def comparator(self) -> Any:
        """The best fixed decision in hindsight."""
        return _plain(self.f.best(self.domain))

    @cached_property
    def comparator_losses(self) -> Array:
        """What the comparator pays in each round."""
        return self._values(self._every_round(np.asarray(self.comparator)))

    @property
    def comparator_loss(self) -> Any:
        """The comparator's total loss."""
        with overflow_refused():
            return _plain(self.comparator_losses.sum(axis=-1))

    @cached_property
    def regret(self) -> Any:
        """The learner's total loss minus the comparator's."""
        with overflow_refused():
            return _plain((self.losses - self.comparator_losses).sum(axis=-1))

    @cached_property
    def regret_curve(self) -> Array:
        """The regret had the game stopped after round t, against the best decision up to t."""
        u = np.asarray(self.comparator)
        with overflow_refused():
            gain = self.f.by_round(self.domain)._hindsight_gain(self.domain, u)
            against_u = (self.losses - self.comparator_losses).cumsum(axis=-1)
            return in_range(against_u + np.moveaxis(gain, 0, -1))

    def regret_curve_against(self, u: ArrayLike) -> Array:
        """Return the running total of f_t(x_t) − f_t(u) for one fixed decision `u`."""
        u = real_array(u, "u")
        if u.shape not in (self.domain.shape, self.losses.shape[:-1] + self.domain.shape):
            raise ValueError(f"u must have shape {self.domain.shape}, not {u.shape}")
        require(self.domain.contains(u), u, "u", f"in {self.domain}")
        with overflow_refused():
            return in_range((self.losses - self._values(self._every_round(u))).cumsum(axis=-1))

    def regret_against(self, u: ArrayLike) -> Any:
        """Return the learner's total loss minus that of the fixed decision `u`."""
        return _plain(self.regret_curve_against(u)[..., -1])

    def sampled(self, seed: Seed) -> "Run":
        """Return the game in which each round follows one expert, drawn from the weights."""
        if not isinstance(self.domain, Simplex):
            raise ValueError(f"only weights on a Simplex can be sampled, not {self.domain}")
        experts = self.domain.sample(self.decisions, seed)
        return Run(self.domain, self.f, self.domain.vertex(experts))

    def __repr__(self) -> str:
        who = "Decisions" if self.learner is None else type(self.learner).__name__
        games = self.losses.size // self.rounds
        mean = "" if self.losses.ndim == 1 else f", mean of {games} games"
        head = f"{who} on {self.domain}, {self.rounds} rounds{mean}: loss {np.mean(self.loss):.6g}"
        try:
            best, regret = np.mean(self.comparator_loss), np.mean(self.regret)
        except ValueError as error:
            return f"{head}; no regret, since {error}"
        return f"{head}, best fixed {best:.6g}, regret {regret:.6g}"

    def _every_round(self, u: Array) -> Array:
        return np.expand_dims(u, -1 - len(self.domain.shape))

    def _values(self, x: Array) -> Array:
        with np.errstate(all="ignore"):  # checked below, where the round can be named
            values = self.f.value(x)
        if not np.isfinite(values).all():
            t = first_true(~np.isfinite(values))[-1] + 1
            raise ValueError(f"the loss of round {t} overflows float64")
        return values


def _plain(result: Array) -> Any:
    """A single number prints better as a float."""
    return in_range(result if np.ndim(result) else float(result) + 0.0)
