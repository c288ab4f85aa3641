# The night ends when a seat has had 20, or the table 60. A substitute carries a seat on.
format: 2
name: To twenty
extends: beer-helmet
ends-at-player: 20
ends-at-table: 60
substitutes: yes
