# Sutton and Barto, example 6.2.
title: The five-state random walk
method: policy-evaluation
gamma: 1
start: C
terminal: [Left, Right]
model: |
  s  r  s'     p
  A  0  Left   1/2
  A  0  B      1/2
  B  0  A      1/2
  B  0  C      1/2
  C  0  B      1/2
  C  0  D      1/2
  D  0  C      1/2
  D  0  E      1/2
  E  0  D      1/2
  E  1  Right  1/2
