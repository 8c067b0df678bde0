format: 1
seed: 9503380
players:
  - id: red
    faction: borgo
    pile: [assassin, scout, medic, claws, brawler, move, move, mutant, net-fighter, battle, claws, battle, super-mutant, mutant, brawler, battle, mutant, battle, mutant, battle, super-officer, mutant]
    discards: [move, grenade, move, officer, battle]
  - id: blue
    faction: smart
    hand: [battle, twister, transporter]
    pile: [officer, sniper, terror, gauss-cannon, transporter, gauss-cannon, transporter, mother, gauss-cannon, battle, battle, push-back, bio-droid, officer, push-back, net-fighter, mother, scout, scout, push-back]
    discards: [battle, terror, move, officer]
board:
  - {at: a1, player: red, tile: scout, facing: south-west}
  - {at: a3, player: blue, tile: cyborg, facing: north-east}
  - {at: b1, player: red, tile: hq, facing: north, wounds: 17}
  - {at: b3, player: blue, tile: net-fighter, facing: south-west}
  - {at: b4, player: red, tile: mutant, facing: north}
  - {at: c1, player: blue, tile: ripper, facing: south-west}
  - {at: c3, player: red, tile: assassin, facing: south}
  - {at: c4, player: blue, tile: golem-mk3, facing: north}
  - {at: c5, player: red, tile: claws, facing: south-east}
  - {at: d1, player: blue, tile: officer, facing: south}
  - {at: d2, player: blue, tile: cyborg, facing: south-east}
  - {at: d3, player: blue, tile: golem-mk3, facing: south}
  - {at: d4, player: red, tile: net-fighter, facing: north-west}
  - {at: e1, player: red, tile: officer, facing: south-east}
  - {at: e2, player: red, tile: claws, facing: north-west}
  - {at: e3, player: blue, tile: hq, facing: north}
turn: 10
to-move: blue
progress: {place: 1, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: medium, solutions: 2}
actions:
  - discard transporter
  - place twister b2 north
  - play battle
