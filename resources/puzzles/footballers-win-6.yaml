format: 1
options: [faq-substitution]
seed: 4916435
players:
  - id: red
    faction: borgo
    add-ons: [footballers]
    hand: [medic, battle, brawler]
    pile: [mutant, assassin, claws, net-fighter, mutant, claws, claws, battle, grenade, move, scout, mutant, mutant]
    reserve: [linebacker, attacker]
    discards: [battle, battle, super-officer, assassin, brawler, move, move, battle, move, battle, mutant]
  - id: blue
    faction: outpost
    pile: [commando, mobile-armor, runner, annihilator, battle, battle, brawler, battle, scout, move]
    discards: [battle, battle, move, move, move, move, move, officer, runner, sniper, recon-center, move, battle, annihilator, medic, commando, commando, scoper, scout]
board:
  - {at: a2, player: red, tile: claws, facing: south-east}
  - {at: a3, player: blue, tile: commando, facing: north-west}
  - {at: b1, player: blue, tile: saboteur, facing: north}
  - {at: b3, player: red, tile: defender, facing: south-west}
  - {at: b4, player: red, tile: officer, facing: south-west}
  - {at: c1, player: blue, tile: commando, facing: north-east}
  - {at: c3, player: red, tile: net-fighter, facing: south-west}
  - {at: c4, player: red, tile: officer, facing: north-west}
  - {at: c5, player: red, tile: super-mutant, facing: north}
  - {at: d1, player: blue, tile: hq, facing: north, wounds: 19}
  - {at: d2, player: red, tile: hq, facing: north, wounds: 1}
  - {at: d3, player: red, tile: scout, facing: north}
  - {at: d4, player: blue, tile: hmg, facing: north}
  - {at: e2, player: red, tile: mutant, facing: north-west}
  - {at: e3, player: blue, tile: medic, facing: north-east}
turn: 15
to-move: red
progress: {place: 0, just-drawn: true, must-discard: true, drawn: 2}
puzzle: {goal: win, grade: medium, solutions: 1}
actions:
  - discard medic
  - place brawler e1 north-west
  - play battle
