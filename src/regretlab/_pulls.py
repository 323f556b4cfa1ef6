"""What a bandit learner is shown, and how the library's own bandit learners take it."""

import functools
from collections.abc import Callable
from typing import Any, Self, TypeVar

from regretlab._checked import observe_or_undo
from regretlab._validation import count, real_number

AnyLearner = TypeVar("AnyLearner")


class Pull:
    """All that a bandit learner sees of a round.

    Attributes:
        arm: The arm that was pulled, counted from 0.
        loss: What that arm lost.

    Examples:
        >>> Pull(arm=2, loss=0.5)
        Pull(arm=2, loss=0.5)
    """

    # Not a tuple, which a learner with two experts would take for their losses.
    __slots__ = ("arm", "loss")

    def __init__(self, arm: int, loss: float) -> None:
        self.arm: Any = count(arm, "arm", least=0)
        self.loss: Any = real_number(loss, "loss")

    def __repr__(self) -> str:
        return f"Pull(arm={self.arm}, loss={self.loss})"

    @classmethod
    def _trusted(cls, arm: Any, loss: Any) -> Self:
        """Numbers that the game has checked; for many runs, arrays with a last axis of 1."""
        pull = object.__new__(cls)
        pull.arm, pull.loss = arm, loss
        return pull


def checked_pull(
    observe: Callable[[AnyLearner, Pull], None],
) -> Callable[[AnyLearner, Pull], None]:
    """As `checked`, with the same duties, for an `observe` that takes a `Pull`."""

    def pulls_only(learner: Any, pull: Pull) -> None:
        if not isinstance(pull, Pull):
            raise ValueError(
                f"{type(learner).__name__} is a bandit learner, and sees the loss of one arm only: "
                "use play_bandit(learner, losses, seed), or observe(Pull(arm, loss))"
            )
        observe(learner, pull)

    @functools.wraps(observe)
    def checked_observe(learner: Any, pull: Pull) -> None:
        if isinstance(pull, Pull):
            pull = Pull(pull.arm, pull.loss)  # it may have been written to
            if pull.arm >= learner.domain.n:
                raise ValueError(f"arm must be one of 0 to {learner.domain.n - 1}, not {pull.arm}")
        observe_or_undo(learner, pulls_only, pull)

    vars(checked_observe).update(unchecked=pulls_only, takes_pulls=True)
    return checked_observe


def takes_pulls(learner: Any) -> bool:
    """Tell whether a learner, or a class, has the `observe` of one of our bandit learners."""
    return hasattr(learner.observe, "takes_pulls")
