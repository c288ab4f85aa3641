# The highest die only starts. The title is won in play.
format: 2
name: No crown to begin with
opening: highest-die
opening-gives: dice
rules:
  - { when: any 3, if: three-man is vacant, do: { crown: roller } }
  - { when: each 3, do: { drink: three-man } }
