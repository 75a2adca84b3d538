title: Which α gives this value?
method: td0
symbols: [alpha]
given: {V(s1): 1.2}
gamma: 0.5
terminal: T
V: {s1: 1, s2: 2, s3: 0}
episode: s1, 2, s2, 1, s3, 4, T
