title: Q-learning on loose samples, with pasted tables
method: q-learning
alpha: 0.5
gamma: 0.9
Q: |
  state | wait | search
  low   |  1   |  -2
  high  |  2   |   4
samples: |
  s     a       s'    r
  high  search  low   5
  low   wait    low   1
  high  wait    high  1
ask: Q(high,search), greedy(high), delta(3)
