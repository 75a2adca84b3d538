# Sutton and Barto, example 6.4.
title: Batch TD(0) against Monte Carlo
method: [batch-td, mc]
gamma: 1
episodes: |
  A, 0, B, 0
  B, 1
  B, 1
  B, 1
  B, 1
  B, 1
  B, 1
  B, 0
