# Sutton and Barto, example 6.5.
title: The windy gridworld
method: value-iteration
gamma: 1
grid:
  map: |
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    S . . . . . . G . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
  wind: 0 0 0 1 1 1 2 2 1 0
  step: -1
