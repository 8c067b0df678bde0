format: 1
seed: 16109611
players:
  - id: red
    faction: death-breath
    hand: [battle, anomaly, reappearance]
    pile: [battle, mutant, scout, battle, battle, gripper, zombie, officer, reappearance, gripper, medic, move, beast, officer, battle, scout, move, infected, battle, corpse, battle]
    discards: [medic, battle, move, castling-with-the-opponent, gripper]
    pool: [scout, infected]
  - id: blue
    faction: hegemony
    pile: [officer-1, universal-soldier, scout, officer-2, ganger, push-back, thug, move, battle, ganger, universal-soldier, battle, move, universal-soldier, boss, guard, push-back, quartermaster, ganger, transport, officer-1, runner, runner]
    discards: [battle, battle, move, sniper, battle]
board:
  - {at: a3, player: blue, tile: hq, facing: south, wounds: 19}
  - {at: b1, player: blue, tile: gladiator, facing: north}
  - {at: b3, player: blue, tile: net-fighter, facing: south-west}
  - {at: b4, player: red, tile: infected, facing: north-west}
  - {at: c3, player: blue, tile: runner, facing: north-east}
  - {at: c4, player: red, tile: devourer, facing: north}
  - {at: c5, player: blue, tile: ganger, facing: north}
  - {at: d1, player: blue, tile: net-master, facing: north-west}
  - {at: d2, player: red, tile: hq, facing: south-east}
  - {at: d4, player: blue, tile: net-fighter, facing: south-west}
  - {at: e1, player: red, tile: anomaly, facing: south-east}
turn: 9
to-move: red
progress: {place: 0, just-drawn: true, must-discard: true, drawn: 3}
puzzle: {goal: win, grade: medium, solutions: 1}
actions:
  - discard anomaly
  - play reappearance b2 infected south
  - play battle
  - accept
