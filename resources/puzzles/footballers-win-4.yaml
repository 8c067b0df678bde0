format: 1
options: [faq-substitution]
seed: 2649107
players:
  - id: red
    faction: hegemony
    add-ons: [footballers]
    hand: [battle, ganger, move]
    pile: [universal-soldier, push-back, universal-soldier, battle, boss, net-fighter, transport, push-back, universal-soldier, officer-2, officer-1, runner, battle, move, runner, battle]
    reserve: [defender, attacker]
    discards: [move, officer-1, runner, sniper, scout, ganger, gladiator, battle, ganger, quartermaster, net-master, ganger]
  - id: blue
    faction: moloch
    pile: [gauss-cannon, blocker, protector, hunter-killer, move, mother, ripper, air-strike, hybrid, armored-guard, push-back, guard, push-back, hybrid, brain, battle, medic, clown, battle]
    discards: [push-back, medic, battle, battle, push-back, net-fighter, stormtrooper, armored-hunter, push-back]
board:
  - {at: a3, player: red, tile: guard, facing: north-east}
  - {at: b1, player: red, tile: hq, facing: north, wounds: 1}
  - {at: b4, player: red, tile: thug, facing: north-east}
  - {at: c2, player: blue, tile: juggernaut, facing: north-west}
  - {at: c4, player: blue, tile: hq, facing: north, wounds: 17}
  - {at: c5, player: red, tile: net-fighter, facing: north-west}
  - {at: d1, player: blue, tile: scout, facing: north}
  - {at: d2, player: blue, tile: blocker, facing: south-east, wounds: 2}
  - {at: d3, player: blue, tile: armored-hunter, facing: south}
  - {at: d4, player: red, tile: linebacker, facing: north-west, wounds: 1}
  - {at: e1, player: blue, tile: hunter-killer, facing: north}
  - {at: e3, player: blue, tile: officer, facing: north}
turn: 13
to-move: red
progress: {place: 0, just-drawn: true, must-discard: true, drawn: 2}
puzzle: {goal: win, grade: medium, solutions: 3}
actions:
  - discard ganger
  - play move a3 b3 south-east
  - play battle
