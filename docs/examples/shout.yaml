# Anybody but the roller may shout, and a roller who shouts pays for it.
format: 2
name: Bingo
rules:
  - { when: total 7, do: { drink: left } }
  - { when: shout Bingo, if: player is not roller, do: { drink: roller } }
  - { when: shout Bingo, if: player is roller, do: { drink: player, amount: 3 } }
