format: 2
name: Drieman
about: From Ghent. 6, 7 and 8 hit right, roller and left, and there is no escape.

rolls:
  1-2: take-hat
  each 3: three-man
  total 6: [right, keep-dice]
  total 7: [roller, keep-dice]
  total 8: [left, keep-dice]
  doubles: [doubles, keep-dice]

min-players: 4
away: owes
opening: none
turn: one-roll
escape: never
doubles: share-die
sloppy-drinks: 0
sloppy-takes-hat: true
