title: TD(λ) with eligibility traces
method: td-lambda
lambda: 0.5
traces: accumulating   # or replacing
alpha: 0.5
gamma: 0.8
terminal: T
V: {A: 1, B: 5}
episode: A, 1, B, 2, A, 4, T
