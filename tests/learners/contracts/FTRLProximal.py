import numpy as np


def arguments(domain, rounds):
    # Strengths that add up to √t. A constant one steps by 1/t, too little for linear losses.
    return {"sigma": np.diff(np.sqrt(np.arange(10_000)))}
