format: 1
title: Attacks, nets and a Saboteur spare an ally, and a shot passes over
rules: [V4.1]
players:
  - {id: red, faction: outpost}
  - {id: blue, faction: moloch}
  - {id: green, faction: borgo}
  - {id: gold, faction: hegemony}
board:
  - {at: c5, player: red, tile: hmg}
  - {at: c4, player: green, tile: net-fighter, facing: north-east}
  - {at: d4, player: red, tile: saboteur}
  - {at: c1, player: blue, tile: hq}
mode: teams
outcomes:
  - {destroyed: [], wounds: {c1: 2}}
