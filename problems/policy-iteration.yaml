title: Policy iteration
method: policy-iteration
gamma: 0.5
policy: {fresh: rest, worn: run}
terminal: broken
model: |
  s      a     s'      r    p
  fresh  run   fresh   4    0.5
  fresh  run   worn    4    0.5
  fresh  rest  fresh   1    1
  worn   run   worn    2    0.5
  worn   run   broken  -6   0.5
  worn   rest  fresh   0    1
