title: Expected SARSA under an ε-greedy policy
method: expected-sarsa
alpha: 0.5
gamma: 0.9
epsilon: 0.2   # or give `policy`
terminal: T
Q:
  s1: {left: 1, right: 2}
  s2: {left: 4, right: -1}
episode: s1, right, 1, s2, right, 3, T
