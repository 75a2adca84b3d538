title: Every-visit against first-visit Monte Carlo
method: [mc-every-visit, mc-first-visit]
gamma: 1
terminal: T
episodes:
  - A, 3, A, 2, B, -4, A, 4, B, -3, T
  - B, -2, A, 3, B, -3, T
