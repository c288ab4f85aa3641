# A 9 is drunk for five seconds, and lateness costs 1 for every ten.
format: 2
name: Against the clock
rules:
  - { when: total 9, do: { timer: right, seconds: 5 } }
  - { when: foul late, do: { late: player, every: 10, amount: 1 } }
