"""Reading what a game is given: where a learner plays, and the loss of one round."""

import copy
from typing import Any

import numpy as np

from regretlab._validation import Array, real_array
from regretlab.domains import Domain, Reals
from regretlab.domains.domain import legal_domain
from regretlab.losses import LinearLosses, Loss

_BARE = (np.ndarray, np.float64, float, list)


def domain_of(learner: Any, domain: Domain | None = None) -> Domain:
    """Return where a learner plays: in `domain`, or else its own, or else the whole space."""
    methods = (getattr(learner, name, None) for name in ("decide", "observe"))
    if isinstance(learner, type) or not all(map(callable, methods)):
        raise ValueError(f"learner must be an object with decide and observe, not {learner!r}")
    own = getattr(learner, "domain", None)
    if domain is None:
        domain = own or Reals(*np.shape(copy.deepcopy(learner).decide())[:1])
    domain = legal_domain(domain)
    if isinstance(own, Domain) and own.shape != domain.shape:
        raise ValueError(f"the learner plays in {own}, whose points do not fit {domain}")
    return domain


def linear_losses(g: Array, domain: Domain) -> LinearLosses:
    """Return `LinearLosses(g).on(domain)`, for gradients that have been checked."""
    losses = object.__new__(LinearLosses)
    losses.g, losses._decision_ndim = g, len(domain.shape)
    return losses


def one_round(loss: Any, domain: Domain) -> Loss:
    """Read a bare array as the linear loss with that gradient."""
    if type(loss) not in _BARE and isinstance(loss, Loss):  # the first test is the quicker
        return loss.on(domain)
    g = real_array(loss, "loss")
    if g.shape != domain.shape:
        raise ValueError(f"loss must have shape {domain.shape} in {domain}, not {g.shape}")
    return linear_losses(g, domain)
