# A Three Man who throws a 3 may name the next one, and need not.
format: 2
name: Keep it if you like
opening: first-three
rules:
  - { when: any 3, if: roller is three-man, do: { escape: three-man, optional: yes } }
  - { when: each 3, do: { drink: three-man } }
  - { when: 6-6, do: { choose: roller, optional: yes, then: { crown: chosen } } }
