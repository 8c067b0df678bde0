format: 1
seed: 16704276
players:
  - id: red
    faction: hegemony
    pile: [boss, net-fighter, move, thug, push-back, gladiator, move, ganger, battle, battle, officer-1, scout]
    discards: [battle, battle, push-back, quartermaster, transport, ganger, officer-2, battle, universal-soldier, officer-1, move, sniper, net-master]
  - id: blue
    faction: lamplighters
    hand: [powder-monkey, medic, battle]
    pile: [prowler, lens, medic, prowler, boatswain, bequest, keeper, keeper, battle, powder-monkey, move, lamp-oil, torchbearer]
    discards: [flare, all-hands, flare, move, battle, move, battle, torchbearer, keeper, prowler, lamp-oil, battle, battle, torchbearer, lens]
board:
  - {at: a3, player: red, tile: runner, facing: north-east}
  - {at: b1, player: blue, tile: bulwark, facing: south, wounds: 1}
  - {at: b2, player: blue, tile: hq, facing: north}
  - {at: b3, player: blue, tile: boatswain, facing: south}
  - {at: b4, player: red, tile: hq, facing: north, wounds: 19}
  - {at: c1, player: red, tile: runner, facing: south-west}
  - {at: c4, player: red, tile: universal-soldier, facing: north-east}
  - {at: c5, player: red, tile: ganger, facing: south-west}
  - {at: d1, player: red, tile: runner, facing: south-west}
  - {at: d2, player: red, tile: universal-soldier, facing: south-west}
  - {at: d3, player: blue, tile: keeper, facing: south-west}
  - {at: d4, player: red, tile: ganger, facing: north}
  - {at: e1, player: red, tile: guard, facing: north-west}
  - {at: e3, player: red, tile: net-fighter, facing: north-west}
turn: 16
to-move: blue
progress: {place: 1, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: hard, solutions: 1}
actions:
  - discard powder-monkey
  - place medic a2 north-east
  - play battle
