# Whoever was hit most in a round shares out 3 before the next.
format: 2
name: Revenge
extends: beer-helmet
rounds: yes
rules:
  - { when: lost-round, do: { share: 3 } }
