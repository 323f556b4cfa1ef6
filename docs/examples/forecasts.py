"""The code that the chapter on combining forecasts runs."""

# --8<-- [start:theorem]
import numpy as np
import regretlab as rl
from regretlab.theorems.forecasts import ml_poly

ml_poly.table()
# --8<-- [end:theorem]

# --8<-- [start:series]
# Eurostat, series STS.M.I7.W.TOVT.NS0016.4.000: a line a year, from 1995.
text = """
 66.19  65.15  74.48  71.26  67.63  76.85  68.62  67.41  90.18  72.70  77.97  85.59
 68.06  66.80  77.88  71.83  69.73  77.80  70.26  67.46  92.50  80.25  82.81  89.13
 71.03  70.30  83.68  77.18  72.83  86.88  78.67  76.71  98.31  88.06  93.12  94.41
 76.69  79.21  92.74  83.34  82.08  90.26  83.15  78.03 102.73  91.92  91.33  95.27
 85.21  80.58  99.85  87.12  83.33 100.38  91.13  86.71 112.68 102.72 103.37 115.76
 97.69  96.63 114.00 105.66 102.84 117.98 108.66  97.79 131.65 123.06 126.82 128.08
107.71 106.85 127.59 109.88 106.02 121.84 107.75  93.25 121.47 111.06 114.99 116.33
 97.58  97.33 117.34 101.43  97.56 112.38  98.40  86.65 116.40 108.53 112.88 112.56
 93.65  92.90 108.07  94.53  92.38 105.12  98.20  83.63 112.80 107.93 112.78 113.82
 95.34  94.52 110.97  99.25  97.58 112.82 102.90  86.84 115.90 112.59 113.71 115.59
101.28  95.53 114.22 100.99  97.65 114.36 104.38  89.33 122.23 112.84 121.37 120.25
105.10 103.54 123.16 109.07 109.89 125.52 113.67  97.66 133.79 124.07 130.19 131.12
110.17 109.52 130.82 113.21 113.85 131.49 119.74 102.29 133.88 127.19 133.39 134.14
115.79 114.07 130.05 118.76 114.88 129.24 118.54 100.60 132.86 124.22 125.03 120.34
 87.05  84.31  99.01  86.54  84.30  96.67  87.68  74.90  99.16  95.36 101.02 104.60
 83.35  85.79 102.24  91.65  94.78 107.24  99.29  87.43 111.55 108.97 114.45 113.25
 94.27  98.19 113.95  99.35 100.32 111.24 104.05  91.87 113.00 106.44 111.47 113.53
 90.55  93.50 108.49  95.16  97.78 110.19 100.34  87.88 107.78 102.00 103.97 106.33
 87.09  89.55 106.49  92.02  92.74 105.70  95.99  84.26 106.43 101.27 103.10 105.67
 86.99  91.62 104.65  92.71  91.51 104.70  98.86  85.92 106.46 101.72 104.51 107.45
 89.89  93.82 109.12  97.19  97.35 109.99 102.13  89.56 111.03 106.06 108.10 111.03
 92.73  95.49 110.57  97.05  97.86
"""
series = np.array(text.split(), dtype=float)

years = 1995 + np.arange(len(series)) / 12
rl.Chart(rl.Line(series, x=years), x_label="year", y_label="turnover index")
# --8<-- [end:series]


# --8<-- [start:combine]
def ago(k):
    """For each month, the value k months earlier."""
    return np.append(np.full(k, np.nan), series[:-k])


steps = [ago(k) / ago(k + 1) for k in (12, 24, 36, 48, 60)]
forecasts = {
    "last_month": ago(1),
    "last_year": ago(12),
    "year_mean": np.mean([ago(k) for k in range(1, 13)], axis=0),
    "growth": ago(12) * ago(1) / ago(13),
    "season": ago(1) * np.mean(steps, axis=0),
}
forecasts = {name: column[13:] for name, column in forecasts.items()}
y = series[13:]

result = rl.combine(forecasts, y, rl.MLPoly(5))
result.weights_chart()
# --8<-- [end:combine]

# --8<-- [start:table]
result.table()
# --8<-- [end:table]

# --8<-- [start:regret]
z = np.column_stack(list(forecasts.values()))
awake = ~np.isnan(z)
slopes = 2 * (result.predictions - y)
ell = np.where(awake, slopes[:, None] * (z - result.predictions[:, None]), 0)
linear = rl.play(rl.MLPoly(5), ell)

rows = []
for name, u, regret in zip(forecasts, np.eye(5), result.regret_curves[-1], strict=True):
    row = [regret, linear.regret_against(u), ml_poly.bound(linear, u)]
    assert row == sorted(row)
    rows.append([name, *row])
rl.Table(["expert", "regret when awake", "linearized regret", "bound"], rows, digits=0)
# --8<-- [end:regret]

# --8<-- [start:curves]
rl.Chart(
    rl.Line(result.regret_curves[:, 3], x=years[13:], label="growth", color=3),
    rl.Line(result.regret_curves[:, 4], x=years[13:], label="season", color=4),
    x_label="year",
    y_label="regret",
)
# --8<-- [end:curves]

# --8<-- [start:learners]
learners = {
    "ML-Poly": rl.MLPoly(5),
    "AdaHedge": rl.AdaHedge(5),
    "Hedge, η = 0.0001": rl.Hedge(5, eta=0.0001),
    "Hedge, η = 0.01": rl.Hedge(5, eta=0.01),
    "Hedge, η = 1": rl.Hedge(5, eta=1),
    "Fixed Share, η = 0.01, α = 0.01": rl.FixedShare(5, eta=0.01, alpha=0.01),
}
rows = [
    [name, *(rl.combine(k * z, k * y, learner).score / k for k in (1, 0.01))]
    for name, learner in learners.items()
]
rl.Table(["learner", "RMSE", "with the data divided by 100"], rows, digits=2)
# --8<-- [end:learners]

# --8<-- [start:quantile]
bracket = {"low": 0.95 * forecasts["growth"], "high": 1.1 * forecasts["growth"]}
upper = rl.combine(bracket, y, loss="pinball", quantile=0.9)
print(f"the outcome is below the prediction in {np.mean(y < upper.predictions):.0%} of months")
# --8<-- [end:quantile]

# --8<-- [start:typo]
typo = z.copy()
typo[100, 3] *= 10
after_typo = rl.combine(typo, y)
for name, run in [("clean", result), ("typo", after_typo)]:
    print(f"{name}: RMSE {np.sqrt(run.losses[101:].mean()):.2f} after round 101")
# --8<-- [end:typo]
