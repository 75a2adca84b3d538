title: Policy evaluation by two sweeps
method: policy-evaluation
sweeps: 2   # without it, the exact values
gamma: 0.5
policy: uniform
terminal: broken
model: |
  s      a     s'      r    p
  fresh  run   fresh   4    0.5
  fresh  run   worn    4    0.5
  fresh  rest  fresh   1    1
  worn   run   worn    2    0.5
  worn   run   broken  -6   0.5
  worn   rest  fresh   0    1
