# The figures are from the Machine Learning course notes of Politecnico di Milano.
title: TD(0) against Monte Carlo
method: [td0, mc]
alpha: 0.1
gamma: 0.5
terminal: T
V: {s1: 1, s2: 2, s3: 0}
episode: s1 -(2)-> s2 -(1)-> s3 -(4)-> T
