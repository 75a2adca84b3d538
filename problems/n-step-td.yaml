title: Two-step TD
method: n-step-td
n: 2
alpha: 0.5
gamma: 0.5
terminal: T
V: {A: 1, B: 2, C: 4}
episode: A, 2, B, -2, C, 1, A, 6, T
