format: 1
title: The HQ hits a marked unit with its melee strength, past armor
rules: [M6.2]
players:
  - {id: red, faction: mephisto}
  - {id: blue, faction: moloch}
board:
  - {at: c5, player: red, tile: hq}
  - {at: a1, player: red, tile: left-quill}
  - {at: a3, player: red, tile: claw}
  - {at: c1, player: blue, tile: blocker, facing: south, markers: [{marker: quill, from: a1}]}
outcomes:
  - {destroyed: [], wounds: {c1: 2}}
