"""The code that the chapter on Hedge runs."""

# --8<-- [start:deterministic]
import numpy as np
import regretlab as rl

N, T = 3, 150


class Follower:
    def __init__(self, pick):
        self.pick, self.totals, self.domain = pick, np.zeros(N), rl.Simplex(N)

    def decide(self):
        return self.domain.vertex(self.pick(self.totals))

    def observe(self, loss):
        self.totals += loss.gradient(self.decide())


def chain(pick):
    run = rl.play_against(Follower(pick), rl.adversaries.punish_favorite, T)
    best = run.learner_after.totals.min()
    assert np.isclose(run.regret, T - best)
    assert best <= T / N
    return run.regret, T - best, T - T / N


steps = list(map(rl.TeX, ["R_T", "= T - L^*", r"\ge T - T/N"]))
rows = list(zip(steps, chain(np.argmin), chain(lambda totals: 0), strict=True))
rl.Table(["step", "the leader", "always the first"], rows, digits=0)
# --8<-- [end:deterministic]

# --8<-- [start:second-order]
from regretlab.theorems.hedge import second_order

second_order.table()
# --8<-- [end:second-order]

# --8<-- [start:hoeffding]
from regretlab.theorems.hedge import hoeffding

hard = hoeffding.hard()
hoeffding.table(easy=hoeffding.easy(), hard=hard)
# --8<-- [end:hoeffding]

# --8<-- [start:opponents]
hedge = rl.Hedge(N, eta=np.sqrt(8 * np.log(N) / T))


class OneExpert:
    """Keep Hedge's weights, but show the opponent the expert chosen from them."""

    def __init__(self, hedge, choose):
        self.hedge, self.choose, self.domain = hedge, choose, hedge.domain
        self.expert = choose(hedge)

    def decide(self):
        return self.domain.vertex(self.expert)

    def observe(self, loss):
        self.hedge.observe(loss)
        self.expert = self.choose(self.hedge)


def punished(learner):
    return rl.play_against(learner, rl.adversaries.punish_favorite, T)


rng = np.random.default_rng(0)
drawing = OneExpert(hedge, lambda h: h.sample(rng))
greedy = OneExpert(hedge, lambda h: h.decide().argmax())
mixed = punished(hedge)
B = hoeffding.bound(mixed)
runs = {
    "the weights (distribution loss)": mixed,
    "a draw that the opponent cannot see": mixed.sampled(seed=0),
    "a draw that the opponent sees": punished(drawing),
    "the heaviest expert": punished(greedy),
}
rows = [(name, run.loss, run.regret) for name, run in runs.items()]
rl.Table(["the learner follows", "loss", "regret"], rows, digits=1)
# --8<-- [end:opponents]

# --8<-- [start:luck]
experts = mixed.domain.sample(np.tile(mixed.decisions, (2000, 1, 1)), seed=0)  # a row a play
regrets = np.sort(mixed.gradients[np.arange(T), experts].sum(axis=1) - mixed.comparator_loss)
likely = B + np.sqrt(T / 2 * np.log(1 / 0.05))

rl.Chart(
    rl.Line(np.arange(1, 2001) / 2000, x=regrets, label="sampled play"),
    rl.Line([0, 1], x=[mixed.regret] * 2, label="distribution loss"),
    rl.Line([0, 1], x=[B] * 2, label="B", dashed=True),
    rl.Line([0, 1], x=[likely] * 2, label="bound for δ = 0.05", dashed=True),
    x_label="regret",
    y_label="share of plays at or below",
)
# --8<-- [end:luck]

# --8<-- [start:tail]
delta = np.array([0.5, 0.05])
epsilon = np.sqrt(T / 2 * np.log(1 / delta))
too_large = np.mean(regrets[:, None] > B + epsilon, axis=0)
unlucky = np.mean(regrets[:, None] - mixed.regret >= epsilon, axis=0)
assert np.all((too_large <= unlucky) & (unlucky <= delta))

rows = [
    (rl.TeX(r"\Pr(\widehat R_T > B + \varepsilon)"), *too_large),
    (rl.TeX(r"\le \Pr(\sum_t Z_t \ge \varepsilon)"), *unlucky),
    (rl.TeX(r"\le \delta"), *delta),
]
rl.Table(["step", *(rl.TeX(rf"\varepsilon = {size:.1f}") for size in epsilon)], rows)
# --8<-- [end:tail]

# --8<-- [start:switching]
switching = rl.experiments.switching_experts(rounds=400)
game = switching.run
ell = game.gradients  # the experts' losses, a row a round

rows = [(t, *ell[t - 1]) for t in [1, 2, 3, 198, 199, 200, 201, 399, 400]]
rows.append(("total", *ell.sum(axis=0)))
rl.Table(["round", "expert 1", "expert 2", "expert 3"], rows, digits=1)
# --8<-- [end:switching]

# --8<-- [start:switching-weights]
takeover = 1 + np.argmax(game.decisions[:, 1] > game.decisions[:, 0])
switching.weights_chart()
# --8<-- [end:switching-weights]

# --8<-- [start:switching-losses]
switching.losses_chart()
# --8<-- [end:switching-losses]

# --8<-- [start:switching-regret]
switching.regret_chart()
# --8<-- [end:switching-regret]

# --8<-- [start:drift-boundary]
rl.experiments.drifting_classifier(dim=2, seed=1).boundary_chart()
# --8<-- [end:drift-boundary]

# --8<-- [start:drift-mistakes]
drift = rl.experiments.drifting_classifier(seed=0)
drift.mistakes_chart()
# --8<-- [end:drift-mistakes]

# --8<-- [start:drift-difference]
drift.difference_chart()
# --8<-- [end:drift-difference]

# --8<-- [start:drift-weights]
drift.weights_chart()
# --8<-- [end:drift-weights]

# --8<-- [start:drift-best]
drift.best_experts_table()
# --8<-- [end:drift-best]

# --8<-- [start:trap]
N, T = 60, 2000
losses = rl.adversaries.halves_in_turn(T, N, push=200)
hedge = rl.Hedge(N, eta=np.sqrt(np.log(N) / T))
trap = rl.play(hedge, losses)
claimed, proved = np.sqrt(T * np.log(N)), hoeffding.bound(trap)

rl.Chart(
    rl.Line(trap.regret_curve, label="Hedge"),
    rl.Line(np.full(T, claimed), label="√(T ln N)", dashed=True),
    rl.Line(np.full(T, proved), label="(9/8)·√(T ln N)", dashed=True),
    y_label="regret",
)
# --8<-- [end:trap]

# --8<-- [start:scale]
large = rl.play(hedge, 100 * losses)
print(f"regret / 100 = {large.regret / 100:.1f}")
try:
    hoeffding.bound(large)
except rl.theorems.HypothesisError as error:
    print(error)
# --8<-- [end:scale]

# --8<-- [start:rescaled]
retuned = rl.play(rl.Hedge(N, eta=np.sqrt(8 * np.log(N) / T) / 100), 100 * losses)
print(f"{retuned.regret:.1f} <= {100 * np.sqrt(T * np.log(N) / 2):.1f}")
# --8<-- [end:rescaled]

# --8<-- [start:perfect-expert]
others_lose = np.tile(np.arange(N) > 0, (T, 1))
halving = rl.play(rl.Hedge(N, eta=np.log(2)), others_lose)
print(f"{halving.loss:.2f} <= {2 * np.log(N):.2f}")
# --8<-- [end:perfect-expert]
