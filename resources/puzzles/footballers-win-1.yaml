format: 1
options: [faq-substitution]
seed: 5951944
players:
  - id: red
    faction: outpost
    add-ons: [footballers]
    hand: [battle, battle, move]
    pile: [recon-center, sniper, battle]
    reserve: [linebacker, defender]
    discards: [move, battle, medic, medic, move, move, scout, move, brawler, officer, runner, attacker, commando, scoper, battle, move, move, hmg, commando, saboteur, mobile-armor, annihilator, battle, runner, commando, commando, scout]
  - id: blue
    faction: moloch
    pile: [hybrid, battle, battle, guard, push-back, medic]
    discards: [blocker, move, brain, push-back, battle, hunter-killer, clown, armored-hunter, hybrid, gauss-cannon, push-back, battle, push-back, blocker, mother, officer, juggernaut, scout, medic, push-back, air-strike, hunter-killer, net-fighter]
board:
  - {at: a1, player: blue, tile: ripper, facing: north-west}
  - {at: a2, player: red, tile: commando, facing: south-west}
  - {at: b3, player: blue, tile: armored-guard, facing: south-west}
  - {at: b4, player: red, tile: annihilator, facing: north-east}
  - {at: c1, player: blue, tile: armored-hunter, facing: south-west}
  - {at: c2, player: blue, tile: stormtrooper, facing: south}
  - {at: c3, player: blue, tile: protector, facing: south-west, wounds: 1}
  - {at: c5, player: red, tile: hq, facing: north, wounds: 1}
  - {at: e1, player: blue, tile: hq, facing: north, wounds: 19}
turn: 21
to-move: red
progress: {place: 0, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: hard, solutions: 3}
actions:
  - substitute battle linebacker
  - discard move
  - place linebacker d1 south-east
  - play battle
