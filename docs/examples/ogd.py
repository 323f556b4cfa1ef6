"""The code that the chapter on online gradient descent runs."""

# --8<-- [start:projection]
import numpy as np
import regretlab as rl

y, u = np.array([1.8, 1.0]), np.array([0.3, -0.7])
z = rl.Ball(dim=2).project(y)

angle = np.linspace(0, 2 * np.pi, 100)
along = np.array([-z[1], z[0]])
wall, triangle = np.array([z - along, z + along]), np.array([y, z, u, y])
rl.Chart(
    rl.Line(np.sin(angle), x=np.cos(angle), label="boundary of V", color=0),
    rl.Line(wall[:, 1], x=wall[:, 0], dashed=True, color=0),
    rl.Line(triangle[:, 1], x=triangle[:, 0], color=4),
    rl.Points(y[1], x=y[0], label="y", color=1),
    rl.Points(z[1], x=z[0], label="z = Π(y)", color=2),
    rl.Points(u[1], x=u[0], label="u", color=3),
    x_label="",
    equal_axes=True,
)
# --8<-- [end:projection]

# --8<-- [start:lemma]
rng = np.random.default_rng(0)
domains = {
    "ball": rl.Ball(3),
    "box": rl.Box([0, 0, 0], [1, 2, 3]),
    "simplex": rl.Simplex(3),
}
rows = []
for name, V in domains.items():
    y, u = rng.normal(size=(1000, 3)), V.project(rng.normal(size=(1000, 3)))
    slack = V.norm(y - u) - V.norm(V.project(y) - u)
    assert slack.min() >= -1e-12
    rows.append([name, slack.min(), slack.mean()])
rl.Table(["domain", "least slack", "mean slack"], rows)
# --8<-- [end:lemma]

# --8<-- [start:any-step]
from regretlab.theorems.ogd import any_step

any_step.table()
# --8<-- [end:any-step]

# --8<-- [start:tuned-step]
from regretlab.theorems.ogd import tuned_step

tuned_step.table(easy=any_step.easy(), hard=any_step.hard())
# --8<-- [end:tuned-step]

# --8<-- [start:experiment]
T, V = 400, rl.Interval(-1, 1)
g = rl.adversaries.alternating(T)
learner = rl.OGD(V, eta=2 / np.sqrt(T))
ogd, ftl = rl.play(learner, g), rl.play(rl.FTL(V), g)
print(ogd.decisions[:5].round(6))

rl.Chart(
    rl.Line(ftl.regret_curve, label="FTL"),
    rl.Line(ogd.regret_curve, label="OGD"),
    rl.Line(np.full(T, tuned_step.bound(ogd)), label="bound", dashed=True),
    y_label="regret",
)
# --8<-- [end:experiment]

# --8<-- [start:search]
found = rl.adversaries.worst_case(learner, rl.LinearLosses, T, choices=V, generations=2)

rl.Chart(
    rl.Line(found.decisions, label="found by the search"),
    rl.Line(any_step.hard().decisions, label="built from the proof"),
    y_label="decision",
)
# --8<-- [end:search]

# --8<-- [start:dimensions]
rows = []
for d in [1, 10, 1000]:
    noise = np.random.default_rng(0).normal(size=(T, d))
    directions = noise / np.linalg.norm(noise, axis=1, keepdims=True)
    run = rl.play(rl.OGD(rl.Ball(d), eta=2 / np.sqrt(T)), directions)
    rows.append([d, run.regret, tuned_step.bound(run)])
rl.Table(["dimension", "regret", "bound"], rows, digits=2)
# --8<-- [end:dimensions]

# --8<-- [start:steps]
etas = np.geomspace(0.005, 2, 13)
both = np.array([np.ones(T), g])  # a leading axis plays two games at once
regrets = np.array([rl.play(rl.OGD(V, eta), both).regret for eta in etas])
bound = 2 / etas + etas * T / 2

rl.Chart(
    rl.Line(regrets[:, 0], x=etas, label="constant slopes"),
    rl.Line(regrets[:, 1], x=etas, label="alternating slopes"),
    rl.Line(bound, x=etas, label="D²/(2η) + ηG²T/2", dashed=True),
    x_label="step size η",
    y_label="regret",
    log_x=True,
    log_y=True,
)
# --8<-- [end:steps]

# --8<-- [start:shrinking-step]
from regretlab.theorems.ogd import shrinking_step

shrinking_step.table()
# --8<-- [end:shrinking-step]

# --8<-- [start:large-gradients]
mistuned = rl.play(learner, 100 * g)
retuned = rl.play(rl.OGD(V, eta=0.1 / 100), 100 * g)
print(f"eta = 0.1:   regret {mistuned.regret:.0f}")
print(f"eta = 0.001: regret {retuned.regret:.0f}")
try:
    tuned_step.bound(mistuned)
except rl.theorems.HypothesisError as error:
    print(error)
# --8<-- [end:large-gradients]

# --8<-- [start:concave]
hill = rl.QuadraticLosses(mu=-2, centers=np.zeros(T))
print(f"regret against u = 1: {rl.play(learner, hill).regret_against(1):.0f}")
# --8<-- [end:concave]
