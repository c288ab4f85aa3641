# A roll-off is drunk in seconds, and all else in sips.
format: 2
name: Seconds for a roll-off
unit: sips
rules:
  - { when: total 7, do: { drink: left } }
  - { when: doubles, do: { contest: roll-off, unit: seconds } }
