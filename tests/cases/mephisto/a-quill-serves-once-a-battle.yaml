format: 1
title: A Quill serves once a battle
rules: [M6.4]
players:
  - {id: red, faction: mephisto}
  - {id: blue, faction: moloch}
  - {id: green, faction: moloch}
  - {id: gold, faction: borgo}
board:
  - {at: c5, player: red, tile: hq}
  - {at: c4, player: green, tile: mother, facing: south}
  - {at: a1, player: red, tile: left-quill}
  - {at: c1, player: blue, tile: hq, markers: [{marker: quill, from: a1}]}
mode: teams
outcomes:
  - {destroyed: [], wounds: {c1: 1}}
