"""The code that the chapter on online-to-batch conversion runs."""

# --8<-- [start:expectation]
import numpy as np
import regretlab as rl
from regretlab.theorems.online_to_batch import in_expectation

in_expectation.table()
# --8<-- [end:expectation]

# --8<-- [start:probability]
from regretlab.theorems.online_to_batch import with_high_probability

with_high_probability.table()
# --8<-- [end:probability]

# --8<-- [start:experiment]
samples, T, p = 1000, 300, 0.3
tosses = np.random.default_rng(0).random((samples, T)) < p
learner = rl.OGD(rl.Interval(0, 1), eta=lambda t: 1 / (2 * np.sqrt(t)))
runs = rl.play(learner, rl.SquaredLosses(tosses))

t = np.arange(1, T + 1)
average = runs.decisions.cumsum(axis=1) / t
curves = {
    "regret per round": runs.regret_curve_against(p) / t,
    "last decision": (runs.decisions - p) ** 2,
    "average decision": (average - p) ** 2,
}
marks = [rl.Line(3 / np.sqrt(t), label="bound", dashed=True, color=3)]
for color, (label, values) in enumerate(curves.items()):
    mean, error = values.mean(axis=0), 2 * values.std(axis=0) / np.sqrt(samples)
    marks += [rl.Band(mean - error, mean + error, color=color)]
    marks += [rl.Line(mean, label=label, color=color)]
rl.Chart(*marks, y_label="excess risk", log_x=True, log_y=True)
# --8<-- [end:experiment]

# --8<-- [start:quantiles]
luck = curves["average decision"][:, -1] - curves["regret per round"][:, -1]
rl.Table(
    ["δ", "measured", "allowed"],
    [[d, np.quantile(luck, 1 - d), np.sqrt(2 * np.log(1 / d) / T)] for d in [0.1, 0.01]],
)
# --8<-- [end:quantiles]

# --8<-- [start:mistakes]
from regretlab.theorems.online_to_batch import mistake_bound

mistake_bound.table()
# --8<-- [end:mistakes]

# --8<-- [start:separate]
angle, length = np.random.default_rng(1).random((2, 200))
z = np.sqrt(length)[:, None] * np.c_[np.cos(2 * np.pi * angle), np.sin(2 * np.pi * angle)]
truth, margin = np.array([0.6, 0.8]), 0.1
z = z[np.abs(z @ truth) >= margin]
y = np.sign(z @ truth)

run = rl.play(rl.Perceptron(dim=2), rl.HingeLosses(z, y))
wrong = run.f.margin(run.decisions) <= 0
x = run.learner_after.decide()
edge = np.outer([-1, 1], [-x[1], x[0]]) / np.linalg.norm(x)
groups = {"y = +1": z[~wrong & (y > 0)], "y = −1": z[~wrong & (y < 0)], "mistakes": z[wrong]}
rl.Chart(
    *(rl.Points(group[:, 1], x=group[:, 0], label=label) for label, group in groups.items()),
    rl.Line(edge[:, 1], x=edge[:, 0], label="last boundary"),
    x_label="",
    equal_axes=True,
)
# --8<-- [end:separate]

# --8<-- [start:copies]
copies = rl.play(learner, rl.SquaredLosses([np.ones(T), np.zeros(T)]))
chance = np.array([p, 1 - p])
print(f"regret per round {chance @ copies.regret_against(p) / T:.2f}")
print(f"excess risk      {chance @ (copies.decisions.mean(axis=1) - p) ** 2:.2f}")
# --8<-- [end:copies]

# --8<-- [start:xor]
corners = np.tile([[1, 1, 1], [1, -1, 1], [-1, -1, 1], [-1, 1, 1]], (25, 1))
xor = rl.HingeLosses(corners, labels=corners[:, 0] * corners[:, 1])
print(rl.play(rl.Perceptron(dim=3), xor).learner_after.mistakes, "mistakes")
# --8<-- [end:xor]

# --8<-- [start:labels]
try:
    rl.HingeLosses([[1, 0], [0, 1]], labels=[1, 0])
except ValueError as error:
    print(error)
# --8<-- [end:labels]
