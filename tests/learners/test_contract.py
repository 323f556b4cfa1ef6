"""The rules that every learner keeps. test_contract_inputs.py adds the awkward inputs.

Every public class in `regretlab.learners` with `decide` and `observe` is tested: there is nothing
to register and no way to opt out. It is built from the names of its required parameters
(`usual_arguments` in contract.py), on each domain that its constructor does not refuse with
`ValueError`. It is fed linear losses: in [0, 1] for experts, elsewhere of length at most 1.

A learner whose `observe` takes a `Pull` keeps the same rules in test_contract_bandits.py.

A learner that needs something else gets a file tests/learners/contracts/ClassName.py with any of:

    def arguments(domain, rounds): ...   # a dict of constructor arguments, added to the usual ones
    domains = [rl.Ball(3)]               # the domains to offer
    family = rl.SquaredLosses            # makes legal losses from an array of data
    def choices(domain): ...             # the bounded domain of one round's legal data
    scale_free = True                    # by default, whether its docstring says "scale-free"

Test one learner with `uv run pytest tests/learners/test_contract*.py -k ClassName`.
"""

import copy
import pickle

import numpy as np
import pytest
from learners.contract import (
    ROUNDS,
    SPECIAL_NEEDS,
    Contract,
    by_hand,
    contracts_of,
    for_contracts,
    learner_classes,
)
from numpy.testing import assert_allclose, assert_array_equal

import regretlab as rl

CLOSE = {"rtol": 1e-7, "atol": 1e-9}


def test_every_exported_learner_is_found():
    exported = [getattr(rl, name) for name in rl.learners.__all__]
    learners = {x for x in exported if isinstance(x, type) and issubclass(x, rl.Learner)}
    assert {rl.FTL, rl.OGD, rl.Hedge} <= learners <= set(learner_classes())


def test_every_file_of_special_needs_belongs_to_a_learner():
    names = {kind.__name__ for kind in learner_classes()}
    assert {path.stem for path in SPECIAL_NEEDS.glob("*.py")} <= names


def test_an_unknown_parameter_is_an_error_that_says_what_to_do():
    class Odd:
        def __init__(self, domain, zeal): ...

    with pytest.raises(TypeError, match=r"\['zeal'\].*contracts/Odd\.py"):
        Contract(Odd, rl.Ball(2)).make()


@pytest.mark.parametrize("kind", learner_classes(), ids=lambda kind: kind.__name__)
def test_it_can_be_built(kind):
    contracts, errors = contracts_of(kind)
    assert [error for error in errors if not isinstance(error, ValueError)] == []
    assert contracts, errors


@for_contracts()
def test_it_passes_the_check_that_readers_use(contract):
    options = {"family": contract.family, "choices": contract.choices, "rounds": ROUNDS}
    rl.check_learner(contract.make, contract.domain, **options).require()


@for_contracts(each_domain=False)
def test_no_decision_depends_on_the_present_or_the_future(contract):
    rl.check_online(contract.decisions, contract.data(4)).require()


@for_contracts()
def test_step_by_step_and_whole_sequence_play_agree(contract, monkeypatch):
    losses = contract.family(contract.data(ROUNDS))
    learner = contract.make()
    expected = by_hand(learner, losses)
    runs = [
        rl.play(contract.make(), losses),
        rl.play_against(contract.make(), lambda t, x: losses[t - 1], ROUNDS),
    ]
    monkeypatch.setattr("regretlab.game._NUMBERS_A_STRETCH", 7)  # as a long game is cut up
    for run in [*runs, rl.play(contract.make(), losses)]:
        assert_allclose(run.decisions, expected, **CLOSE)
        assert_allclose(run.learner_after.decide(), learner.decide(), **CLOSE)


def games_on(contract, games):
    """Its legal losses; then curved ones, whose gradient depends on the decision, if it can.

    Each batch comes with the decisions of its games, played one by one.
    """

    def with_decisions(losses):
        return losses, [by_hand(contract.make(), losses[game]) for game in np.ndindex(games)]

    yield with_decisions(contract.family(contract.data(*games, ROUNDS)))
    noise = np.random.default_rng(1).normal(size=(*games, ROUNDS, *contract.domain.shape))
    curved = rl.QuadraticLosses(0.1, contract.domain.project(noise))
    try:
        played = with_decisions(curved)
    except ValueError:
        return
    yield played


# With as many games as coordinates or rounds, a mixed-up axis still broadcasts.
@pytest.mark.parametrize("games", [(3,), (ROUNDS,), (1, 2)], ids=str)
@for_contracts(lambda contract: "seed" not in contract.parameters)
def test_a_batch_plays_as_its_games_do_one_by_one(contract, games):
    for losses, one_by_one in games_on(contract, games):
        batch = rl.play(contract.make(), losses).decisions
        assert batch.shape == (*games, ROUNDS, *contract.domain.shape)
        assert_allclose(batch, np.reshape(one_by_one, batch.shape), **CLOSE)


@for_contracts()
def test_the_games_of_a_batch_do_not_see_each_other(contract):
    data = contract.data(3, ROUNDS)
    changed = np.concatenate([data[:1], contract.data(2, ROUNDS, seed=1)])
    assert_allclose(contract.decisions(changed)[0], contract.decisions(data)[0], **CLOSE)


@pytest.mark.parametrize(
    "clone", [lambda x: pickle.loads(pickle.dumps(x)), copy.deepcopy], ids=["pickled", "copied"]
)
@for_contracts()
def test_a_copy_made_in_mid_game_plays_on_alike(contract, clone):
    losses, learner = contract.family(contract.data(ROUNDS)), contract.make()
    by_hand(learner, losses[:5])
    twin = clone(learner)
    expected = by_hand(learner, losses[5:])
    assert_allclose(rl.play(twin, losses[5:]).decisions, expected, **CLOSE)
    assert_array_equal(by_hand(twin, losses[5:]), expected)


@for_contracts()
def test_play_leaves_the_learner_as_it_was(contract):
    losses, learner = contract.family(contract.data(ROUNDS)), contract.make()
    run = rl.play(learner, losses)
    rl.play(learner, contract.family(contract.data(2, ROUNDS)))
    rl.play_against(learner, lambda t, x: losses[t - 1], ROUNDS)
    expected = by_hand(contract.make(), losses)
    assert_array_equal(by_hand(learner, losses), expected)
    assert_array_equal(by_hand(run.learner, losses), expected)


@for_contracts(lambda contract: contract.domain.shape)
def test_writing_into_a_decision_does_not_reach_the_learner(contract):
    losses, learner = contract.family(contract.data(3)), contract.make()
    for loss, expected in zip(losses, by_hand(contract.make(), losses), strict=True):
        if (x := learner.decide()).flags.writeable:
            x += 100
        assert_array_equal(learner.decide(), expected)
        learner.observe(loss)


@for_contracts()
def test_a_game_repeats_exactly_and_leaves_the_global_generator_alone(contract):
    def global_state():
        return pickle.dumps(np.random.get_state())  # noqa: NPY002

    data, before = contract.data(ROUNDS), global_state()
    assert_array_equal(contract.decisions(data), contract.decisions(data))
    assert global_state() == before
