"""The code that the chapter on online mirror descent runs."""

# --8<-- [start:gap]
import numpy as np
import regretlab as rl

psi = rl.Entropy(2)
w = np.linspace(0, 1, 101)
curve = psi.value(np.column_stack([w, 1 - w]))
at, to = 30, 90  # positions in w
tangent = curve[at] + np.log(w[at] / (1 - w[at])) * (w - w[at])

rl.Chart(
    rl.Line(curve, x=w, label="ψ"),
    rl.Line(tangent, x=w, label="tangent at x", dashed=True),
    rl.Line([tangent[to], curve[to]], x=w[[to, to]], label="divergence B(u, x)"),
    rl.Points(curve[at], x=w[at], label="x"),
    rl.Points(curve[to], x=w[to], label="u"),
    x_label="first weight",
)
# --8<-- [end:gap]

# --8<-- [start:lemmas]
rng = np.random.default_rng(0)
rows = []
for name, psi in {"squared distance": rl.Euclidean(rl.Ball(3)), "entropy": rl.Entropy(3)}.items():
    (u, _), (x, grad_x), (y, grad_y) = map(psi.from_mirror, rng.normal(size=(3, 1000, 3)))
    B_ux, B_uy, B_yx = (
        psi.value(a) - psi.value(b) - np.vecdot(grad_b, a - b)
        for a, b, grad_b in [(u, x, grad_x), (u, y, grad_y), (y, x, grad_x)]
    )
    assert np.allclose(np.vecdot(grad_y - grad_x, u - y), B_ux - B_uy - B_yx)  # Lemma 2
    ratio = B_ux / (psi.norm(u - x) ** 2 / 2)
    assert ratio.min() > 1 - 1e-9  # Lemma 1
    rows.append([name, ratio.min(), ratio.max()])
rl.Table(["regularizer", "least ratio", "largest ratio"], rows)
# --8<-- [end:lemmas]

# --8<-- [start:paths]
push = np.tile([0, 0.3, 1], (40, 1))
straight = rl.play(rl.OMD(rl.Euclidean(rl.Simplex(3)), eta=0.15), push).decisions
curved = rl.play(rl.OMD(rl.Entropy(3), eta=0.45), push).decisions

rl.Chart(
    rl.Line([0, 0, 1, 0], x=[0, 1, 0, 0], dashed=True, color=4),
    rl.Points(straight[:, 2], x=straight[:, 1], label="squared distance", color=0),
    rl.Points(curved[:, 2], x=curved[:, 1], label="entropy", color=1),
    x_label="second weight",
    y_label="third weight",
    equal_axes=True,
)
# --8<-- [end:paths]

# --8<-- [start:fixed-step]
from regretlab.theorems.mirror_descent import fixed_step

fixed_step.table()
# --8<-- [end:fixed-step]

# --8<-- [start:experiment]
T, sizes = 400, np.array([2, 8, 32, 128, 512])
euclidean, entropic = [], []
for N in sizes:
    g = np.where(rng.random((T, N)) < 0.5, 1, -1)
    g[:, 0] = -1  # one coordinate is always right
    ogd = rl.OMD(rl.Euclidean(rl.Simplex(N)), eta=np.sqrt((1 - 1 / N) / (N * T)))
    eg = rl.OMD(rl.Entropy(N), eta=np.sqrt(2 * np.log(N) / T))
    euclidean.append(rl.play(ogd, g).regret)
    entropic.append(rl.play(eg, g).regret)

rl.Chart(
    rl.Line(euclidean, x=sizes, label="squared distance", color=0),
    rl.Line(np.sqrt((sizes - 1) * T), x=sizes, label="√((N − 1)T)", color=0, dashed=True),
    rl.Line(entropic, x=sizes, label="entropy", color=1),
    rl.Line(np.sqrt(2 * T * np.log(sizes)), x=sizes, label="√(2T ln N)", color=1, dashed=True),
    x_label="number of weights N",
    y_label="regret",
    log_x=True,
)
# --8<-- [end:experiment]

# --8<-- [start:falling-steps]
from regretlab.theorems.mirror_descent import falling_steps

falling_steps.table()
# --8<-- [end:falling-steps]

# --8<-- [start:linear-regret]
from regretlab.theorems.mirror_descent import late_bloomer, linear_regret

linear_regret.table(**{"c = 0.01": linear_regret.easy(), "c = 1": linear_regret.hard()})
# --8<-- [end:linear-regret]

# --8<-- [start:parting]
losses = late_bloomer(400)
mirror = rl.play(rl.OMD(rl.Entropy(2), eta=lambda t: t**-0.5), losses)
leader = rl.play(rl.FTRL(rl.Entropy(2), eta=lambda t: t**-0.5), losses)

rl.Chart(
    rl.Line(mirror.decisions[:, 0], label="OMD"),
    rl.Line(leader.decisions[:, 0], label="FTRL"),
    y_label="weight of the first expert",
)
# --8<-- [end:parting]

# --8<-- [start:underflow]
comeback = np.repeat([[1, 0], [0, 1]], [100, 300], axis=0)
p = np.array([0.5, 0.5])
for loss in comeback:
    p = p * np.exp(-10 * loss)
    p = p / p.sum()
print("multiplying weights:", p.round(6))

run = rl.play(rl.OMD(rl.Entropy(2), eta=10), comeback)
print("stepping in the mirror:", run.learner_after.decide().round(6))
# --8<-- [end:underflow]
