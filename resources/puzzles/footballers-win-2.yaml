format: 1
options: [faq-substitution]
seed: 12419148
players:
  - id: red
    faction: borgo
    pile: [move, super-mutant, battle, mutant, medic, claws, battle, officer, claws, net-fighter, move, mutant, move, assassin, battle, scout, net-fighter, super-officer, assassin, mutant, battle, mutant]
    discards: [battle, move, grenade, brawler, battle]
  - id: blue
    faction: outpost
    add-ons: [footballers]
    hand: [battle, move, saboteur]
    pile: [officer, battle, battle, move, sniper, medic, move, brawler, commando, move, battle, move, scout, commando, runner, commando, battle, commando, battle, scoper, runner]
    reserve: [linebacker, attacker]
    discards: [move, scout, move, commando, recon-center]
board:
  - {at: a1, player: red, tile: claws, facing: south}
  - {at: a2, player: red, tile: mutant, facing: south-east}
  - {at: a3, player: red, tile: brawler, facing: north}
  - {at: b1, player: blue, tile: hmg, facing: south-east}
  - {at: b2, player: blue, tile: hq, facing: north}
  - {at: b3, player: blue, tile: annihilator, facing: south}
  - {at: b4, player: blue, tile: medic, facing: north-east}
  - {at: c1, player: red, tile: scout, facing: south-west}
  - {at: c2, player: blue, tile: mobile-armor, facing: south-east}
  - {at: c3, player: red, tile: mutant, facing: south-west}
  - {at: d1, player: red, tile: claws, facing: south}
  - {at: d2, player: red, tile: hq, facing: north, wounds: 13}
  - {at: d3, player: red, tile: officer, facing: north}
  - {at: d4, player: blue, tile: annihilator, facing: south-east}
  - {at: e1, player: blue, tile: defender, facing: south-west}
turn: 10
to-move: blue
progress: {place: 1, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: hard, solutions: 1}
actions:
  - discard move
  - place saboteur c4 north
  - move c2 c2 south
  - play battle
