title: The λ-return, or forward view
method: lambda-return
lambda: 0.5
alpha: 0.5
gamma: 1
terminal: T
V: {A: 1, B: 2, C: 0}
episode: A, 1, B, 2, C, 3, T
