# After the w-to-2w example of Sutton and Barto, section 11.2.
title: Off-policy TD(0) whose weight diverges
statement: Only the step from A to B is ever updated. Every true value is 0, yet the weight grows.
method: td0
alpha: 0.5
gamma: 1
w: [1]
features: {A: [1], B: [2]}
samples:
  - A, 0, B
repeat: 4
