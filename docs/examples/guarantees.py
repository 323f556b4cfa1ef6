# --8<-- [start:table]
import regretlab as rl

chapters = """ftl ogd hedge ftrl strongly_convex ftrl_proximal mirror_descent lower_bounds adaptive
adahedge exp_concave coin_betting changing_world optimism online_to_batch adversarial_bandits
stochastic_bandits forecasts sparse_logistic"""
place = {module: k for k, module in enumerate(chapters.split())}
theorems = rl.theorems.all_theorems()
names = sorted(theorems, key=lambda name: place.get(name.partition(".")[0], len(place)))


def row(name, theorem):
    reached, *_, bound = theorem.check(theorem.hard())
    first, last = theorem.steps[0], theorem.steps[-1]
    is_lower = any(isinstance(step, rl.theorems.AtLeast) for step in theorem.steps)
    is_upper = any(isinstance(step, rl.theorems.AtMost) for step in theorem.steps)
    relation = r"\ge" if is_lower else r"\le" if is_upper else "="
    statement = rl.TeX(rf"\displaystyle {first.formula} {relation} {last.formula}")
    code = rl.TeX(r"\texttt{" + name.replace("_", r"\_") + "}")
    share = f"{reached / bound:.0%}" if reached > 0 and bound > 0 else "–"
    return (theorem.algorithm, theorem.setting), (statement, code), reached, bound, share


rl.Table(
    ["algorithm and setting", "statement", "left side", "right side", "ratio"],
    [row(name, theorems[name]) for name in names],
    digits=2,
)
# --8<-- [end:table]

# --8<-- [start:ask]
from regretlab.theorems.hedge import hoeffding

learner = rl.Hedge(n_experts=2, eta=0.5)
run = rl.play(learner, [[1, 0], [0, 1], [1, 0]])
print(f"regret {run.regret:.3f}, bound {hoeffding.bound(run):.3f}")

try:
    hoeffding.bound(rl.play(learner, [[5, 0], [0, 5]]))
except rl.theorems.HypothesisError as error:
    print(error)
# --8<-- [end:ask]
