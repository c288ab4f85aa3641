# A lost die costs 2 until there is a Three Man, and 1 after that.
format: 2
name: Steady at the start
opening: first-three
rules:
  - { when: each 3, do: { drink: three-man } }
  - { when: off-table, if: opening is not over, do: { drink: player, amount: 2 } }
  - { when: off-table, if: opening is over, do: { drink: player } }
