title: A question in parts
statement: A walker crosses a bridge of two planks, twice. All values start at 0.
alpha: 0.5
gamma: 1
terminal: [Bank, River]
episodes:
  - Plank 1 -(-1)-> Plank 2 -(+9)-> Bank
  - Plank 1 -(-1)-> Plank 2 -(-5)-> River
parts:
  a: {method: td0, until: episode 1, statement: Apply TD(0) to the first crossing.}
  b: {method: td0, from: a, episode: Plank 1 -(-1)-> Plank 2 -(-5)-> River, statement: Go on with the second.}
  c: {method: mc, statement: "Start again, and apply Monte Carlo to both."}
