# Sutton and Barto, example 6.6.
title: The cliff
method: value-iteration
gamma: 1
grid:
  map: |
    . . . . . . . . . . . .
    . . . . . . . . . . . .
    . . . . . . . . . . . .
    S C C C C C C C C C C G
  step: -1
  cliff: -100
