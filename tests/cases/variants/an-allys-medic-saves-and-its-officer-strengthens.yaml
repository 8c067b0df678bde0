format: 1
title: An ally's Medic saves, and its Officer strengthens
rules: [V4.2]
players:
  - {id: red, faction: outpost}
  - {id: blue, faction: moloch}
  - {id: green, faction: borgo}
  - {id: gold, faction: hegemony}
board:
  - {at: c3, player: red, tile: brawler}
  - {at: c2, player: blue, tile: hq}
  - {at: c4, player: green, tile: officer}
  - {at: d3, player: green, tile: medic, facing: north-west}
mode: teams
outcomes:
  - {destroyed: [d3], wounds: {c2: 3}}
