format: 1
seed: 8234807
players:
  - id: red
    faction: borgo
    pile: [brawler, battle, battle, grenade, battle, move, mutant, mutant, claws, move, mutant, scout, super-mutant]
    discards: [battle, battle, claws, officer, move, battle, move, scout, brawler, claws, net-fighter, medic]
  - id: blue
    faction: sharrash
    hand: [scout, plague, battle]
    pile: [hole, battle, landfill, mortar, underworlds, mother, mortar, plague, explosive, explosive, rats, mutant]
    discards: [mutant, rats, battle, battle, battle, rats, transport, move, explosive, explosive, officer, mutant, beast, medic, medic, mortar, paralysis, move]
board:
  - {at: b2, player: red, tile: claws, facing: north}
  - {at: b3, player: blue, tile: hq, facing: south-west, wounds: 14}
  - {at: b4, player: blue, tile: transport, facing: north-west}
  - {at: c2, player: red, tile: hq, facing: south-east, wounds: 1}
  - {at: c3, player: red, tile: super-officer, facing: south-west}
  - {at: c4, player: red, tile: net-fighter, facing: south}
  - {at: c5, player: red, tile: officer, facing: north-east}
  - {at: d1, player: red, tile: assassin, facing: north}
  - {at: d2, player: red, tile: assassin, facing: north-west}
  - {at: d4, player: red, tile: mutant, facing: north}
  - {at: e1, player: red, tile: mutant, facing: south-east}
  - {at: e2, player: red, tile: mutant, facing: north-west}
turn: 16
to-move: blue
progress: {place: 1, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: survive, grade: hard, solutions: 1}
actions:
  - discard battle
  - place scout e3 north
  - place plague d3 south
  - end
