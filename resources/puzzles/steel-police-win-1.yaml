format: 1
seed: 231173
players:
  - id: red
    faction: outpost
    pile: [officer, move, annihilator, commando, move, medic, move, battle, scout, hmg, runner, battle, brawler, scout, commando]
    discards: [move, move, move, battle, move, battle, battle, commando, recon-center, annihilator, saboteur, mobile-armor, battle, scoper, sniper]
  - id: blue
    faction: steel-police
    hand: [saboteur, pacifier, battle]
    pile: [sergeant, pacifier, riot-policeman, battle, sergeant, push-back, move, saboteur, judge, judge, scout, wardog, sergeant]
    discards: [battle, battle, net-of-steel-launcher, terror, scout, battle, predator, riot-policeman, medic, officer, wardog]
board:
  - {at: a1, player: blue, tile: steroid-dispenser, facing: north-east}
  - {at: a2, player: blue, tile: executioner, facing: north-east}
  - {at: a3, player: blue, tile: officer, facing: north}
  - {at: b1, player: blue, tile: officer, facing: north}
  - {at: c2, player: blue, tile: bandog, facing: south}
  - {at: c4, player: red, tile: hq, facing: north, wounds: 19}
  - {at: c5, player: red, tile: medic, facing: north-east}
  - {at: d1, player: red, tile: commando, facing: south, markers: [{marker: net-of-steel, player: blue, from: e1}]}
  - {at: d2, player: blue, tile: medic, facing: south-west}
  - {at: d3, player: red, tile: runner, facing: north-east}
  - {at: e1, player: blue, tile: hq, facing: north, wounds: 5}
  - {at: e2, player: blue, tile: judge, facing: north}
  - {at: e3, player: red, tile: commando, facing: south-west}
turn: 16
to-move: blue
progress: {place: 1, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: medium, solutions: 2}
actions:
  - discard saboteur
  - place pacifier b4 south
  - play battle
