format: 1
seed: 16109611
players:
  - id: red
    faction: sharrash
    hand: [battle, mortar, move]
    pile: [mother, rats, medic, transport, battle, mutant, mortar, underworlds, move, mutant, explosive, battle, explosive, explosive, scout, landfill, battle, plague, transport, rats, medic]
    discards: [officer, explosive, hole, paralysis, battle, mortar, rats]
  - id: blue
    faction: hegemony
    pile: [officer-1, universal-soldier, scout, officer-2, ganger, push-back, thug, move, battle, ganger, universal-soldier, battle, move, universal-soldier, boss, guard, push-back, quartermaster, ganger, transport, officer-1, runner, runner]
    discards: [battle, battle, runner, move, sniper, battle]
board:
  - {at: a1, player: blue, tile: ganger, facing: south-west}
  - {at: a2, player: red, tile: beast, facing: south}
  - {at: a3, player: blue, tile: hq, facing: south, wounds: 19}
  - {at: b2, player: blue, tile: net-fighter, facing: north-east}
  - {at: b3, player: blue, tile: gladiator, facing: south-east}
  - {at: b4, player: red, tile: plague, facing: north, wounds: 1}
  - {at: c1, player: red, tile: hq, facing: north-east, wounds: 1}
  - {at: c4, player: blue, tile: net-master, facing: south-east}
  - {at: c5, player: red, tile: mutant, facing: north}
  - {at: d4, player: blue, tile: net-fighter, facing: south}
turn: 9
to-move: red
progress: {place: 0, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: medium, solutions: 2}
actions:
  - discard move
  - place mortar c2 south
  - play battle
