title: Off-policy Monte Carlo, ordinary and weighted
method: mc
gamma: 1
terminal: T
actions: [left, right]
policy: {S: {left: 0.25, right: 0.75}}
behaviour: uniform
episodes:
  - S, right, 8, T
  - S, left, 0, S, right, 2, T
parts:
  ordinary: {sampling: ordinary}
  weighted: {sampling: weighted}
