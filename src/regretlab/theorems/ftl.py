"""The regret of follow the leader in the guessing game."""

from functools import cached_property

import numpy as np

from regretlab._validation import Array
from regretlab.domains import Interval, Reals
from regretlab.game import Run, play
from regretlab.learners import FTL
from regretlab.losses import SquaredLosses
from regretlab.theorems import games
from regretlab.theorems.common import best_regret, first_game, learner_is
from regretlab.theorems.symbols import Symbols, square
from regretlab.theorems.theorem import AtMost, Equals, Hypothesis, Theorem


class Guessing(Symbols):
    @cached_property
    def y(self) -> Array:
        """The targets y_1, …, y_T."""
        assert isinstance(self.run.f, SquaredLosses)  # a hypothesis, tested before y is read
        return self.run.f.y.reshape(self.T, -1)

    @cached_property
    def L_star(self) -> Array:
        """L*_0, …, L*_T: the least total loss of a fixed guess over the first t rounds."""
        return np.r_[0, square(self.y).cumsum() - square(self.y.cumsum(axis=0)) / self.t]

    @cached_property
    def scale(self) -> float:
        """The means are rounded at the size of the targets, even when every loss is tiny."""
        return super().scale + float(square(self.y).sum())


def _in_unit_interval(values: Array) -> bool:
    return values.shape[-1] == 1 and values.min() >= 0 and values.max() <= 1


def _from_the_middle(y: Array) -> Run:
    return play(FTL(Interval(0, 1)), SquaredLosses(y))


def _random_game(rng: np.random.Generator) -> Run:
    domain = [Reals(), Interval(0, 1), Interval(-2, 3)][rng.integers(3)]
    points = rng.random(1 + games.random_rounds(rng))
    if rng.random() < 0.5:  # only the ends of the interval make the bound tight
        points = points.round()
    return play(FTL(domain, x0=points[0]), SquaredLosses(points[1:]))


fresh_leader = [
    learner_is(FTL),
    Hypothesis(
        first_game.statement,
        lambda s: not (np.any(s.learner.slope) or np.any(s.learner.curvature) or s.learner.others),
    ),
]

logarithmic = Theorem(
    module=__name__,
    setting="squared losses, targets in [0, 1]",
    algorithm="FTL",
    symbols=Guessing,
    hypotheses=[
        *fresh_leader,
        Hypothesis("the losses are squared errors", lambda s: type(s.run.f) is SquaredLosses),
        Hypothesis("every target is a number in [0, 1]", lambda s: _in_unit_interval(s.y)),
        Hypothesis("the first guess is in [0, 1]", lambda s: _in_unit_interval(s.x[0])),
        # Then so does every mean, and neither the leader nor the comparator is clipped.
        Hypothesis("every target lies in the domain", lambda s: s.run.domain.contains(s.y).all()),
    ],
    steps=[
        best_regret,
        Equals(
            r"\sum_t \big[(x_t - y_t)^2 - (L^*_t - L^*_{t-1})\big]",
            "the best total loss is the sum of its increases",
            lambda s: (square(s.x - s.y) - np.diff(s.L_star)).sum(),
        ),
        Equals(
            r"\sum_t \frac{(x_t - y_t)^2}{t}",
            "hindsight pays all but a t-th of each loss",
            lambda s: (square(s.x - s.y) / s.t).sum(),
        ),
        AtMost(r"\sum_t \frac1t", "no guess is off by more than one", lambda s: (1 / s.t).sum()),
        AtMost(r"1 + \ln T", "compare the sum with an integral", lambda s: 1 + np.log(s.T)),
    ],
    easy=lambda: _from_the_middle(np.ones(400)),
    hard=lambda: _from_the_middle(np.tile([0.0, 1.0], 200)),
    random_game=_random_game,
)
