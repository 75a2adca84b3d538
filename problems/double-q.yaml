title: Double Q-learning
method: double-q
alpha: 0.5
gamma: 0.8
actions: [left, right]
Q1: {A: [0, 1], B: [5, 2]}
Q2: {A: [2, 0], B: [-1, 3]}
coins: [1, 2]   # the table that each step updates
episode: A, right, 2, B, left, 1, A
