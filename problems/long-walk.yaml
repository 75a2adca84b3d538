# Sutton and Barto, example 7.1.
title: The 19-state random walk
method: policy-evaluation
gamma: 1
start: s10
terminal: [Left, Right]
model: |
  s    r   s'     p
  s1   -1  Left   1/2
  s1   0   s2     1/2
  s2   0   s1     1/2
  s2   0   s3     1/2
  s3   0   s2     1/2
  s3   0   s4     1/2
  s4   0   s3     1/2
  s4   0   s5     1/2
  s5   0   s4     1/2
  s5   0   s6     1/2
  s6   0   s5     1/2
  s6   0   s7     1/2
  s7   0   s6     1/2
  s7   0   s8     1/2
  s8   0   s7     1/2
  s8   0   s9     1/2
  s9   0   s8     1/2
  s9   0   s10    1/2
  s10  0   s9     1/2
  s10  0   s11    1/2
  s11  0   s10    1/2
  s11  0   s12    1/2
  s12  0   s11    1/2
  s12  0   s13    1/2
  s13  0   s12    1/2
  s13  0   s14    1/2
  s14  0   s13    1/2
  s14  0   s15    1/2
  s15  0   s14    1/2
  s15  0   s16    1/2
  s16  0   s15    1/2
  s16  0   s17    1/2
  s17  0   s16    1/2
  s17  0   s18    1/2
  s18  0   s17    1/2
  s18  0   s19    1/2
  s19  0   s18    1/2
  s19  1   Right  1/2
