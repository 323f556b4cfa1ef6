"""What every family of losses can do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Any, ClassVar, Protocol, Self

import numpy as np
from numpy.typing import ArrayLike

from regretlab._overflow import in_range, overflow_refused
from regretlab._validation import Array
from regretlab.domains import Domain
from regretlab.losses._solver import solve_stacks


class Decider(Protocol):
    def decide(self) -> Any: ...


class Loss(ABC):
    """One loss function, or many of one family stacked along leading axes like an array.

    The domain fixes the shape of a decision. The axis just before it counts rounds, and any axes
    before that are independent games. `losses[i]` indexes the first axis.

    Examples:
        >>> import regretlab as rl
        >>> first = rl.SquaredLosses([0, 1])[0]
        >>> float(first.value(0.5)), float(first.gradient(0.5))
        (0.25, 1.0)
    """

    # A family names its arrays: those shaped like decisions, and those with a number a round.
    _vectors: ClassVar[tuple[str, ...]]
    _numbers: ClassVar[tuple[str, ...]] = ()
    _modulus: float = 0.0  # of strong convexity, which the solver may assume of every round
    _decision_ndim: int | None = None  # known once `on` has been called
    _played: Array | None = None  # this round's decision, if `play` has it already

    @abstractmethod
    def value(self, x: ArrayLike) -> Array:
        """Return f(x) for each loss in the stack."""

    @abstractmethod
    def gradient(self, x: ArrayLike) -> Array:
        """Return a gradient, or a subgradient, of each loss at `x`."""

    def gradient_for(self, learner: Decider) -> Array:
        """Return the gradient at the learner's present decision."""
        return self.gradient(learner.decide() if self._played is None else self._played)

    def best(self, domain: Domain) -> Array:
        """Return the fixed decision with the least total loss: the best in hindsight.

        Linear and quadratic losses have a closed form. Others must be smooth and convex, and go to
        a solver. It proves that its answer is within 10⁻⁹·Σ|f_t|, plus rounding, of the minimum.

        Raises:
            ValueError: If there may be no minimum, or the solver cannot prove that it found one.
        """
        with overflow_refused():
            return in_range(self.by_round(domain)._best(domain))

    def on(self, domain: Domain) -> Self:
        """Return these losses as functions on `domain`, so that `value` takes stacks of points."""
        name = self._vectors[0]
        shape = getattr(self, name).shape
        if domain.shape and shape[-1:] != domain.shape:
            size = domain.shape[0]
            raise ValueError(f"{name} needs {size} numbers a round in {domain}, not shape {shape}")
        bound = self._with({})
        bound._decision_ndim, bound._played = len(domain.shape), None
        leading = shape[: len(shape) - len(domain.shape)]
        for name in self._numbers:
            array = getattr(self, name)
            if array.shape not in ((), leading):
                raise ValueError(f"{name} must be a number or of shape {leading}: {array.shape}")
            if array.shape != leading:
                setattr(bound, name, np.broadcast_to(array, leading))
        return bound

    def by_round(self, domain: Domain) -> Self:
        """Return these losses on `domain`, with the axis of rounds first."""
        bound = self.on(domain)
        if not bound.leading_shape:
            raise ValueError(f"{self._vectors[0]} holds a single round: give a sequence of rounds")
        axis = len(bound.leading_shape) - 1
        return bound._map(lambda array: np.moveaxis(array, axis, 0)) if axis else bound

    @property
    def leading_shape(self) -> tuple[int, ...]:
        """The shape of the stack, once `on` has given the domain."""
        shape = getattr(self, self._vectors[0]).shape
        return shape[:-1] if self._decision_ndim else shape

    @classmethod
    def stack(cls, rounds: Sequence[Self]) -> Self:
        """Return single rounds of one family as a sequence."""
        first = rounds[0]
        if any(type(loss) is not type(first) for loss in rounds):
            raise ValueError("the rounds of a game must be losses of one family")
        names = first._vectors + first._numbers
        return first._with({n: np.stack([getattr(loss, n) for loss in rounds]) for n in names})

    def __len__(self) -> int:
        return len(getattr(self, self._vectors[0]))

    def __getitem__(self, index: Any) -> Self:
        return self._map(lambda array: array[index] if array.ndim else array)

    def __iter__(self) -> Iterator[Self]:
        return map(self._picker(), range(len(self)))

    def __repr__(self) -> str:
        return f"{type(self).__name__}(shape={getattr(self, self._vectors[0]).shape})"

    def _picker(self, **more: Array) -> Callable[[int], Self]:
        """Return a quick `self[t]`, for `play`. The round also gets its row of `more`."""
        kind, shared = type(self), vars(self)
        named = {name: shared[name] for name in self._vectors + self._numbers} | more
        stacks = [(name, array) for name, array in named.items() if array.ndim]

        def pick(t: int) -> Any:
            loss = object.__new__(kind)
            loss.__dict__ = own = shared.copy()
            for name, array in stacks:
                own[name] = array[t]
            return loss

        return pick

    def _best(self, domain: Domain) -> Array:
        """Minimize the sum over the first axis. A family with a closed form overrides this."""
        return solve_stacks(domain, [self], np.zeros(domain.shape), 0.0, domain.center)

    def _hindsight_gain(self, domain: Domain, u: Array) -> Array:
        """For each t, by how much the best decision for rounds 1…t beats `u` on those rounds."""
        prefixes = (self[: t + 1] for t in range(len(self)))
        return np.array([(f.value(u) - f.value(f._best(domain))).sum(axis=0) for f in prefixes])

    def _dot(self, a: Array, b: Array, x: ArrayLike) -> Array:
        """⟨a, b⟩ over the coordinates of a decision such as `x`."""
        if not (self._decision_ndim or self._is_vector(x)):
            return a * b
        return a.dot(b) if a.ndim == b.ndim == 1 else np.einsum("...i,...i", a, b)

    def _is_vector(self, x: ArrayLike) -> bool:
        """Tell whether a decision has coordinates. With no domain given, `x` is one decision."""
        return bool(np.ndim(x) if self._decision_ndim is None else self._decision_ndim)

    def _scaling(self, numbers: Array) -> Array:
        """Shape one number a round so that it can multiply that round's vector."""
        vectors = getattr(self, self._vectors[0])
        return numbers[..., None] if vectors.ndim > numbers.ndim > 0 else numbers

    def _map(self, change: Callable[[Array], Array]) -> Self:
        return self._with({n: change(getattr(self, n)) for n in self._vectors + self._numbers})

    def _with(self, arrays: dict[str, Array]) -> Self:
        clone = object.__new__(type(self))  # skips __init__: the data is already validated
        clone.__dict__ = self.__dict__ | arrays
        return clone
