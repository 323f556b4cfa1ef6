"""The code that the chapter on coin betting runs."""

# --8<-- [start:potential]
import numpy as np
import regretlab as rl
from regretlab.theorems.coin_betting import ln_potential

T = 40
leads = np.arange(-30, 31, 2)
coins = np.where(np.arange(T) < (T + leads[:, None]) / 2, 1, -1)  # a game for each lead
won = rl.play(rl.KTBettor(rl.Reals()), -coins).learner_after.wealth
hindsight = np.prod(1 + coins * leads[:, None] / T, axis=1)
assert np.allclose(np.log(won), [ln_potential(T, s) for s in leads])
promised = np.sqrt(2 / (np.pi * (T + 1))) * np.exp(leads**2 / (2 * (T + 1)))

rl.Chart(
    rl.Line(hindsight, x=leads, label="best fixed fraction"),
    rl.Points(won, x=leads, label="KT bettor"),
    rl.Line(promised, x=leads, label="lower bound", dashed=True),
    x_label="heads minus tails",
    y_label="wealth",
    log_y=True,
)
# --8<-- [end:potential]

# --8<-- [start:wealth]
from regretlab.theorems.coin_betting import wealth

wealth.table()
# --8<-- [end:wealth]

# --8<-- [start:unconstrained]
from regretlab.theorems.coin_betting import unconstrained

hard = unconstrained.hard()
unconstrained.table(easy=unconstrained.easy(), hard=hard)
# --8<-- [end:unconstrained]

# --8<-- [start:search]
T, line = 400, rl.Reals()
far = rl.AbsoluteLosses(np.full(T, 100))
bettor, ogd = rl.KTBettor(line), rl.OGD(line, eta=1 / np.sqrt(T))
found, walked = rl.play(bettor, far), rl.play(ogd, far)

rl.Chart(
    rl.Points(found.decisions, label="KT bettor"),
    rl.Line(walked.decisions, label="OGD, η = 1/√T"),
    rl.Line(np.full(T, 100), label="target", dashed=True),
    y_label="decision",
)
# --8<-- [end:search]

# --8<-- [start:distances]
distances = np.geomspace(0.01, 1e4, 25)
y = np.outer(distances, np.random.default_rng(0).uniform(0.5, 1.5, T))
games = rl.AbsoluteLosses(y)  # a game for each distance
learners = {
    "KT bettor": bettor,
    "OGD, η = 0.05": ogd,
    "OGD, η = 5": rl.OGD(line, eta=5),
}
regrets = {name: rl.play(one, games).regret / distances for name, one in learners.items()}

rl.Chart(
    *(rl.Line(regret, x=distances, label=name) for name, regret in regrets.items()),
    x_label="distance to the targets",
    y_label="regret ÷ distance",
    log_x=True,
    log_y=True,
)
# --8<-- [end:distances]

# --8<-- [start:too-long]
try:
    rl.play(bettor, [-1, -1, 3])
except ValueError as error:
    print(error)
# --8<-- [end:too-long]

# --8<-- [start:overflow]
try:
    rl.play(bettor, np.full(2000, -1))
except ValueError as error:
    print(error)
print(f"after 2000 heads the wealth would be 10^{ln_potential(2000, 2000) / np.log(10):.0f}")
# --8<-- [end:overflow]
