format: 1
title: The Medic card cancels one hit, once
rules: [AD4.3]
players:
  - {id: red, faction: moloch, add-ons: [tactic-cards], reserve: [medic-card]}
  - {id: blue, faction: borgo, reserve: []}
board:
  - {at: c3, player: red, tile: hq}
  - {at: c4, player: blue, tile: brawler}
  - {at: c2, player: blue, tile: claws, facing: south-west}
outcomes:
  - {destroyed: [c2, c4], wounds: {c3: 3}}
  - {destroyed: [c2, c4], wounds: {c3: 2}}
  - {destroyed: [c2, c4], wounds: {c3: 1}}
