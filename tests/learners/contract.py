"""Find every learner and build it from its signature. test_contract.py says how to join in."""

import copy
import importlib
import inspect
import pkgutil
import runpy
from functools import cache, cached_property, partial
from pathlib import Path

import numpy as np
import pytest

import regretlab as rl
from regretlab._pulls import takes_pulls
from regretlab.adversaries._choices import inner_points
from regretlab.checks.learner import _usual_choices

SPECIAL_NEEDS = Path(__file__).with_name("contracts")
SETTINGS = {"arguments", "domains", "family", "choices", "scale_free"}
DOMAINS = [
    rl.Interval(-1, 2),
    rl.Box([-1, 0, 0.5], [1, 0.5, 2]),
    rl.Ball(3, radius=0.7),
    rl.Simplex(3),
    rl.Reals(),
    rl.Reals(3),
]
ROUNDS = 12


def inner_learner(domain, *_):
    on_simplex = isinstance(domain, rl.Simplex)
    return rl.Hedge(domain.n, eta=0.5) if on_simplex else rl.OGD(domain, eta=0.5)


def usual_arguments(domain, rounds):
    size, on_simplex = np.size(domain.center), isinstance(domain, rl.Simplex)
    regularizer = rl.Entropy(size) if on_simplex else rl.Euclidean(domain)
    by_names = {
        "domain": domain,
        "n_experts n_arms n dim": size,
        "rounds horizon": rounds,
        "eta": 0.5,
        "sigma mu beta G gradient_bound lipschitz D diameter radius wealth": 1.0,
        "alpha gamma delta epsilon l1": 0.1,
        "regularizer": regularizer,
        "learner": inner_learner(domain),
        "learners": [inner_learner(domain), rl.OGD(domain, eta=0.1)],
        "make_learner": partial(inner_learner, domain),
        "seed": 7,
    }
    return {name: value for names, value in by_names.items() for name in names.split()}


class Contract:
    """One class of learner on one domain: how to build it, and what it may be fed."""

    def __init__(self, kind, domain):
        self.kind, self.asked_for = kind, domain
        self.parameters = inspect.signature(kind).parameters
        self.needs = special_needs(kind)
        self.family = self.needs.get("family", rl.LinearLosses)

    def arguments(self, rounds=ROUNDS):
        usual = usual_arguments(self.asked_for, rounds)
        own = self.needs.get("arguments", lambda *_: {})(self.asked_for, rounds)
        required = {
            name
            for name, p in self.parameters.items()
            if p.default is p.empty and p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
        }
        if unknown := required - usual.keys() - own.keys():
            path = f"tests/learners/contracts/{self.kind.__name__}.py"
            raise TypeError(f"no value for {sorted(unknown)}: define arguments() in {path}")
        wanted = required | self.parameters.keys() & {"domain", "dim", "n_experts", "seed"}
        return {name: usual[name] for name in wanted - own.keys()} | own

    def make(self, rounds=ROUNDS, **changes):
        return self.kind(**self.arguments(rounds) | changes)

    @cached_property
    def domain(self):
        return self.make().domain

    @cached_property
    def choices(self):
        usual = partial(_usual_choices, family=self.family)
        return self.needs.get("choices", usual)(self.domain)

    @cached_property
    def is_even_handed(self):
        """Neither draws lots nor has to pick a single expert, either of which breaks ties."""
        picks_one = self.on_simplex and self.domain.n > 1 and self.make().decide().max() == 1
        return "seed" not in self.parameters and not picks_one

    @property
    def on_simplex(self):
        return isinstance(self.domain, rl.Simplex)

    @property
    def is_scale_free(self):
        return self.needs.get("scale_free", "scale-free" in inspect.getdoc(self.kind).lower())

    def annotation(self, name):
        return str(self.parameters[name].annotation) if name in self.parameters else ""

    def with_experts(self, n):
        return Contract(self.kind, rl.Simplex(n))

    def data(self, *leading, seed=0):
        return inner_points(np.random.default_rng(seed), self.choices, *leading)

    def decisions(self, data, **changes):
        rounds = np.shape(data)[-1 - len(self.choices.shape)]
        return rl.play(self.make(rounds, **changes), self.family(data)).decisions


def by_hand(learner, losses):
    """The decisions of a plain loop, which uses nothing of `play`."""
    decisions = []
    for loss in losses:
        decisions.append(copy.copy(learner.decide()))
        learner.observe(loss)
    return np.array(decisions)


@cache
def special_needs(kind):
    path = SPECIAL_NEEDS / f"{kind.__name__}.py"
    names = runpy.run_path(str(path)) if path.exists() else {}
    return {name: names[name] for name in SETTINGS & names.keys()}


@cache
def learner_classes():
    found = pkgutil.walk_packages(rl.learners.__path__, "regretlab.learners.")
    return [
        kind
        for module in (importlib.import_module(info.name) for info in found)
        for name, kind in inspect.getmembers(module, inspect.isclass)
        if kind.__module__ == module.__name__ and name == kind.__name__ and name[0] != "_"
        if issubclass(kind, rl.Learner) and not inspect.isabstract(kind)
    ]


@cache
def contracts_of(kind):
    """A contract for each domain that the class accepts, and the errors for the others."""
    contracts, errors = {}, []
    for domain in special_needs(kind).get("domains", DOMAINS):
        try:
            contract = Contract(kind, domain)
            if contract.domain == domain or contract.domain not in contracts:
                contracts[contract.domain] = contract
        except Exception as error:  # test_it_can_be_built judges these
            errors.append(error)
    # A learner that takes only a size plays on a domain of its own, whichever was offered.
    offered = [c for c in contracts.values() if c.domain == c.asked_for]
    return offered or list(contracts.values()), errors


def for_contracts(applies=lambda contract: True, *, each_domain=True, bandits=False):
    """Run a test for every contract to which it applies, or for the last such of each class.

    A learner plays one of two games, and `bandits` says which one the test is written for.
    """
    cases = []
    for kind in (kind for kind in learner_classes() if takes_pulls(kind) == bandits):
        contracts = [contract for contract in contracts_of(kind)[0] if applies(contract)]
        cases += contracts if each_domain else contracts[-1:]
    names = [f"{c.kind.__name__}-{type(c.domain).__name__}{c.domain.center.size}" for c in cases]
    return pytest.mark.parametrize("contract", cases, ids=names)
