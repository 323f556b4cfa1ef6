"""Hypotheses and opening steps that many proofs share."""

import numpy as np

from regretlab._validation import Array
from regretlab.losses import LinearLosses, Quadratic
from regretlab.theorems.symbols import dot
from regretlab.theorems.theorem import AtMost, Hypothesis, Start


def at_most(a: float, b: float) -> bool:
    """a ≤ b, with room for the rounding in a step size that was tuned to make them equal."""
    return a <= b * (1 + 1e-12)


def is_constant(values: Array, rounding: float = 1e-12) -> bool:
    return np.allclose(values, values[0], rtol=rounding, atol=0)


def learner_is(kind: type) -> Hypothesis:
    # Not isinstance: a subclass may follow another rule.
    return Hypothesis(f"the learner is {kind.__name__}", lambda s: type(s.learner) is kind)


first_game = Hypothesis("the learner has seen no loss before the game", lambda s: s.learner.t == 1)
convex_losses = Hypothesis(
    "every loss is convex",
    # The library's other families are convex whatever their data.
    lambda s: not isinstance(s.run.f, Quadratic) or np.min(s.run.f.curvature) >= 0,
)
linear_losses = Hypothesis("every loss is linear", lambda s: isinstance(s.run.f, LinearLosses))
bounded_domain = Hypothesis("the domain is bounded", lambda s: np.inf > s.D)

regret = Start("R_T(u)", "the regret", lambda s: s.regret)
best_regret = Start("R_T", "the regret", lambda s: s.run.regret)
linearize = AtMost(
    r"\sum_t \langle g_t, x_t - u\rangle",
    "a convex function lies above its tangent",
    lambda s: dot(s.g, s.x - s.u).sum(),
)
