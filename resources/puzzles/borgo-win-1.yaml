format: 1
seed: 1625095
players:
  - id: red
    faction: borgo
    hand: [brawler, super-officer, battle]
    pile: [claws, battle, mutant, mutant, claws, assassin, assassin, super-mutant, scout, battle, mutant, brawler, battle, claws, claws, battle, officer, move, officer, grenade]
    discards: [battle, move, move, move, mutant]
  - id: blue
    faction: hegemony
    pile: [guard, transport, scout, universal-soldier, thug, boss, officer-1, runner, officer-2, move, battle, gladiator, ganger, battle, ganger, runner, quartermaster, runner, push-back, net-fighter, sniper]
    discards: [battle, battle, move, move, battle, push-back]
board:
  - {at: a1, player: red, tile: net-fighter, facing: north-east}
  - {at: a2, player: blue, tile: hq, facing: north, wounds: 19}
  - {at: a3, player: blue, tile: ganger, facing: south}
  - {at: b1, player: blue, tile: net-master, facing: north}
  - {at: b2, player: blue, tile: officer-1, facing: south-west}
  - {at: b3, player: blue, tile: ganger, facing: south}
  - {at: b4, player: red, tile: hq, facing: north}
  - {at: c1, player: red, tile: net-fighter, facing: south-east}
  - {at: c4, player: red, tile: medic, facing: south}
  - {at: c5, player: blue, tile: net-fighter, facing: south-west}
  - {at: d2, player: red, tile: scout, facing: south}
  - {at: d3, player: red, tile: mutant, facing: north-west}
  - {at: d4, player: red, tile: mutant, facing: south}
  - {at: e1, player: blue, tile: universal-soldier, facing: north}
  - {at: e3, player: blue, tile: universal-soldier, facing: north-west}
turn: 11
to-move: red
progress: {place: 0, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: easy, solutions: 2}
actions:
  - discard brawler
  - place super-officer d1 north
  - play battle
