# Russell and Norvig, Artificial Intelligence: A Modern Approach, the 4 × 3 world.
title: The Russell and Norvig world
method: value-iteration
gamma: 1
grid:
  map: |
    .  .  .  +1
    .  #  .  -1
    S  .  .  .
  step: -0.04
  slip: 0.1   # to each side
