# Whoever is handed the dice drinks nothing if they match.
format: 2
name: Doubles let you off
extends: classic
roll-off-match: nobody-drinks
