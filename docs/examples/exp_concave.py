"""The code that the chapter on exp-concave losses runs."""

# --8<-- [start:parabola]
import numpy as np
import regretlab as rl

f, x, gamma = rl.LogWealthLosses([1, 5]), np.array([0.5, 0.5]), 3 / 5
b = np.linspace(0, 1, 51)
u = np.c_[b, 1 - b]
z = (x - u) @ f.gradient(x)
loss, parabola = f.value(u) - (f.value(x) - z), gamma / 2 * z**2  # less the tangent
assert (loss >= parabola - 1e-12).all()

rl.Chart(
    rl.Line(loss, x=b, label="loss"),
    rl.Line(parabola, x=b, label="parabola"),
    rl.Line([0, 0], x=[0, 1], label="tangent", dashed=True),
    x_label="share in cash",
    y_label="height above the tangent",
)
# --8<-- [end:parabola]

# --8<-- [start:projection]
square, start, g = rl.Box([-1, -1], [1, 1]), np.array([0.5, -0.8]), np.array([-2.0, -1.0])
learner = rl.ONS(square, gamma=0.25, x0=start)
learner.observe(g)
A, z = learner.A, learner.decide()
y = start - np.linalg.solve(A, g) / 0.25
nearest = square.project(y)

angle = np.linspace(0, 2 * np.pi, 100)
circle = np.array([np.cos(angle), np.sin(angle)])
radius = np.sqrt((z - y) @ A @ (z - y))
ellipse = y[:, None] + radius * np.linalg.solve(np.linalg.cholesky(A).T, circle)
rl.Chart(
    rl.Line([-1, -1, 1, 1, -1], x=[-1, 1, 1, -1, -1], label="boundary of V", color=0),
    rl.Line(ellipse[1], x=ellipse[0], dashed=True, color=1),
    rl.Points(y[1], x=y[0], label="y", color=1),
    rl.Points(z[1], x=z[0], label="nearest in the norm of A", color=2),
    rl.Points(nearest[1], x=nearest[0], label="nearest by the ruler", color=3),
    x_label="",
    equal_axes=True,
)
# --8<-- [end:projection]

# --8<-- [start:newton]
from regretlab.theorems.exp_concave import newton

newton.table()
# --8<-- [end:newton]

# --8<-- [start:gradient]
from regretlab.theorems.exp_concave import exponentiated_gradient

exponentiated_gradient.table()
# --8<-- [end:gradient]

# --8<-- [start:wealth]
swings = np.tile([[1, 2], [1, 0.5]], (1000, 1))
curves = []
for t in [1, 10, 100]:
    wealth = (swings[:t] @ u.T).prod(axis=0)
    curves.append(rl.Line(wealth / wealth.max(), x=b, label=f"t = {t}"))
rl.Chart(*curves, x_label="share in cash", y_label="wealth, relative to the best")
# --8<-- [end:wealth]

# --8<-- [start:universal]
from regretlab.theorems.exp_concave import universal

universal.table()
# --8<-- [end:universal]

# --8<-- [start:race]
T, market = len(swings), rl.LogWealthLosses(swings)
learners = {
    "EG": rl.Hedge(2, eta=np.sqrt(8 * np.log(2) / T)),
    "ONS": rl.ONS(rl.Simplex(2), gamma=1 / 2, epsilon=4),
    "universal portfolio": rl.UniversalPortfolio(),
}
runs = {name: rl.play(learner, market) for name, learner in learners.items()}

even, curves = np.arange(2, T + 1, 2), []
for name, run in runs.items():
    regret = run.regret_curve_against(run.comparator)
    curves.append(rl.Line(regret[even - 1], x=even, label=name))
rl.Chart(*curves, y_label="regret")
# --8<-- [end:race]

# --8<-- [start:ten-assets]
r = np.random.default_rng(0).choice([0.7, 1.4], size=(1000, 10))
V, ten = rl.Simplex(10), rl.LogWealthLosses(r)
eg = rl.play(rl.Hedge(10, eta=np.sqrt(8 * np.log(10) / 1000)), ten)
ons = rl.play(rl.ONS(V, gamma=1 / 2, epsilon=20), ten)
rl.Table(
    ["strategy", "log wealth", "regret", "bound"],
    [
        ["best single asset", np.log(r).sum(axis=0).max(), "", ""],
        ["best rebalancing", -eg.comparator_loss, "", ""],
        ["EG", -eg.loss, eg.regret, exponentiated_gradient.bound(eg)],
        ["ONS", -ons.loss, ons.regret, newton.bound(ons)],
    ],
    digits=1,
)
# --8<-- [end:ten-assets]

# --8<-- [start:flat]
line, slopes = rl.Interval(-1, 1), rl.adversaries.alternate_then_push(1000, push=500)
flat = rl.play(rl.ONS(line, gamma=2), slopes)
descent = rl.play(rl.OGD(line, eta=2 / np.sqrt(1000)), slopes)
print(f"ONS: regret {flat.regret:.0f}")
print(f"OGD: regret {descent.regret:.0f}")
# --8<-- [end:flat]

# --8<-- [start:crash]
crash = rl.LogWealthLosses([[1, 2]] * 99 + [[1, 1e-9]])
after = {name: rl.play(learner, crash) for name, learner in learners.items()}
rl.Table(
    ["strategy", "last share in cash", "regret"],
    [[name, run.decisions[-1, 0], run.regret] for name, run in after.items()],
)
# --8<-- [end:crash]

# --8<-- [start:bad-price]
try:
    rl.LogWealthLosses.from_prices([[1, 50], [1, 40], [1, 0]])
except ValueError as error:
    print(error)
# --8<-- [end:bad-price]
