format: 1
seed: 8234807
players:
  - id: red
    faction: borgo
    pile: [scout, super-mutant]
    discards: [battle, battle, claws, move, move, battle, mutant, net-fighter, officer, claws, claws, scout, medic, battle, brawler, brawler, net-fighter, assassin, super-officer, battle, battle, grenade, move, move]
  - id: blue
    faction: smart
    hand: [mother, battle, golem-mk3]
    pile: [ripper, net-fighter, net-fighter, transporter, cyborg]
    discards: [battle, officer, push-back, move, mother, gauss-cannon, golem-mk3, gauss-cannon, transporter, gauss-cannon, officer, scout, sniper, terror, battle, terror, push-back, battle, scout, officer, transporter, push-back]
board:
  - {at: a2, player: blue, tile: cyborg, facing: north-east}
  - {at: a3, player: blue, tile: officer, facing: north-east}
  - {at: b1, player: red, tile: mutant, facing: north}
  - {at: b2, player: blue, tile: bio-droid, facing: north-west}
  - {at: b3, player: red, tile: mutant, facing: north}
  - {at: b4, player: blue, tile: hq, facing: north, wounds: 3}
  - {at: c1, player: red, tile: assassin, facing: north-west}
  - {at: c2, player: red, tile: claws, facing: north-west}
  - {at: c3, player: blue, tile: twister, facing: south-west}
  - {at: c4, player: red, tile: mutant, facing: north-west}
  - {at: c5, player: red, tile: mutant, facing: north}
  - {at: d1, player: red, tile: hq, facing: north, wounds: 19}
  - {at: d3, player: red, tile: officer, facing: north-west}
  - {at: d4, player: red, tile: mutant, facing: north-east}
turn: 22
to-move: blue
progress: {place: 1, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: hard, solutions: 2}
actions:
  - discard mother
  - place golem-mk3 d2 south-west
  - play battle
