# The giver picks the charge first. A match turns it on them.
format: 2
name: Name your price
roll-off-match: roller-drinks
rules:
  - { when: doubles, do: { contest: roll-off, charge: 5 } }
