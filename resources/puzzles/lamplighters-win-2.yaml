format: 1
seed: 16109611
players:
  - id: red
    faction: lamplighters
    hand: [boatswain, battle, prowler]
    pile: [flare, battle, prowler, medic, battle, battle, torchbearer, torchbearer, lens, flare, keeper, powder-monkey, move, bulwark, lens, battle, bequest, move, keeper, lamp-oil, boatswain, lamp-oil]
    discards: [powder-monkey, battle, move, prowler, all-hands]
  - id: blue
    faction: hegemony
    pile: [officer-1, universal-soldier, scout, officer-2, ganger, push-back, thug, move, battle, ganger, universal-soldier, battle, move, universal-soldier, boss, guard, push-back, quartermaster, ganger, transport, officer-1, runner, runner]
    discards: [battle, runner, battle, move, sniper, battle]
board:
  - {at: a1, player: blue, tile: net-fighter, facing: north-east}
  - {at: a3, player: blue, tile: net-master, facing: south-west}
  - {at: b1, player: blue, tile: hq, facing: north, wounds: 19, markers: [{marker: glare, player: red, from: c1}]}
  - {at: b3, player: red, tile: medic, facing: south-east}
  - {at: b4, player: blue, tile: ganger, facing: south}
  - {at: c1, player: red, tile: torchbearer, facing: south-west}
  - {at: c2, player: blue, tile: gladiator, facing: south-east, markers: [{marker: glare, player: red, from: c1}]}
  - {at: c5, player: red, tile: keeper, facing: north-west}
  - {at: d1, player: blue, tile: net-fighter, facing: south-west}
  - {at: d2, player: red, tile: keeper, facing: north-west}
  - {at: d3, player: red, tile: hq, facing: north, wounds: 2}
turn: 9
to-move: red
progress: {place: 0, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: medium, solutions: 3}
actions:
  - discard boatswain
  - place prowler c3 north
  - play battle
