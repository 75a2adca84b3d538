# The figures are from the Machine Learning course notes of Politecnico di Milano.
title: Monte Carlo on one episode
method: mc   # first-visit; the other is mc-every-visit
alpha: 0.1   # without it, each value is the mean of its returns
gamma: 0.5
terminal: T
V: {s1: 1, s2: 2, s3: 0}
episode: s1, 2, s2, 1, s3, 4, T   # state, reward, state, ...
