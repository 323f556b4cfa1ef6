# --8<-- [start:parabolas]
import numpy as np
import regretlab as rl

x = np.linspace(-0.5, 1.5, 101)
targets = np.array([0, 1, 1])
totals = np.cumsum((x - targets[:, None]) ** 2, axis=0)
means = np.cumsum(targets) / [1, 2, 3]
lowest = [np.sum((means[i] - targets[: i + 1]) ** 2) for i in range(3)]

rl.Chart(
    *[rl.Line(totals[i], x=x, label=f"t = {i + 1}") for i in range(3)],
    rl.Points(lowest, x=means, label="the leader"),
    x_label="fixed guess x",
    y_label="total loss",
)
# --8<-- [end:parabolas]

# --8<-- [start:proof]
from regretlab.theorems.ftl import logarithmic

logarithmic.table()
# --8<-- [end:proof]

# --8<-- [start:experiment]
import numpy as np
import regretlab as rl

y = np.random.default_rng(42).integers(0, 2, size=400)
print(y[:5])
leader = rl.FTL(rl.Interval(0, 1))
run = rl.play(leader, rl.SquaredLosses(y))

rl.Chart(
    rl.Points(y, label="target"),
    rl.Line(run.decisions, label="guess"),
    rl.Line([run.comparator] * 400, label="best fixed guess", dashed=True),
    y_label="guess",
)
# --8<-- [end:experiment]

# --8<-- [start:regret]
t = np.arange(1, 401)
identity = np.sum((run.decisions - y) ** 2 / t)
print(f"regret   {run.regret:.6f}")
print(f"identity {identity:.6f}")

rl.Chart(
    rl.Line(run.regret_curve, label="regret"),
    rl.Line(1 + np.log(t), label="1 + ln t", dashed=True),
    y_label="regret",
    log_x=True,
)
# --8<-- [end:regret]

# --8<-- [start:worst]
rows = []
for T in [2, 10, 14]:
    every = np.arange(2**T)[:, None] // 2 ** np.arange(T) % 2  # row k holds k in binary
    worst = rl.play(leader, rl.SquaredLosses(every)).regret.max()
    found = rl.adversaries.worst_case(leader, rl.SquaredLosses, T, leader.domain, generations=1)
    rows.append([T, worst, found.regret, logarithmic.bound(found)])

rl.Table(["T", "true worst", "search", "bound"], rows, digits=6)
# --8<-- [end:worst]

# --8<-- [start:unbounded]
runaway = rl.play(rl.FTL(rl.Reals(), x0=0.5), rl.SquaredLosses(t))
print(runaway)
try:
    logarithmic.bound(runaway)
except ValueError as error:
    print(error)
# --8<-- [end:unbounded]

# --8<-- [start:linear]
g = rl.adversaries.alternating(400)
zigzag = rl.play(rl.FTL(rl.Interval(-1, 1)), rl.LinearLosses(g))

rl.Table(
    ["round", rl.TeX("g_t"), "decision", "loss"],
    zip(range(1, 6), g, zigzag.decisions, zigzag.losses, strict=False),
    digits=1,
)
# --8<-- [end:linear]
