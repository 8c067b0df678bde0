format: 1
title: An edge's hit and two markers make one hit
rules: [M6.3]
players:
  - {id: red, faction: mephisto}
  - {id: blue, faction: moloch}
board:
  - {at: c3, player: red, tile: hq}
  - {at: a1, player: red, tile: left-quill}
  - {at: a3, player: red, tile: right-quill}
  - {at: c2, player: blue, tile: hq, markers: [{marker: quill, from: a1}, {marker: quill, from: a3}]}
outcomes:
  - {destroyed: [], wounds: {c2: 1}}
