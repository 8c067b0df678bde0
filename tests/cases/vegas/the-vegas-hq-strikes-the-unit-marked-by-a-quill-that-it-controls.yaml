format: 1
title: The Vegas HQ strikes the unit marked by a Quill that it controls
rules: [M3.5]
players:
  - {id: red, faction: vegas}
  - {id: blue, faction: mephisto}
board:
  - {at: a1, player: red, tile: hq}
  - {at: e3, player: blue, tile: hq, facing: south}
  - {at: c4, player: red, tile: agitator, facing: north}
  - {at: c3, player: blue, tile: left-quill}
  - {at: d1, player: blue, tile: probe, markers: [{marker: quill, player: red, from: c3, owner: blue}]}
outcomes:
  - {destroyed: [d1], wounds: {}}
