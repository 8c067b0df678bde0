format: 1
title: Toughness lost at the end of a battle kills
pack:
  format: 1
  id: example
  abilities:
    battle-trance:
      if: {is: in-battle}
      do: {toughness: 9}
  tiles:
    - {id: unit, type: warrior, abilities: [battle-trance]}
    - {id: hq, type: hq}
    - {id: maul, type: warrior, initiative: [3], edges: {front: {melee: 3}}}
players:
  - {id: red, faction: example}
  - {id: blue, faction: example}
board:
  - {at: c3, player: red, tile: unit}
  - {at: c2, player: blue, tile: maul, facing: south}
outcomes:
  - {destroyed: [c3], wounds: {}}
