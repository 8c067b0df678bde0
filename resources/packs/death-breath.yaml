# The tile values are model-read from pictures of the printed tiles.
# Numbers such as Z3.2 are those of the rules reference.
format: 1
id: death-breath
kind: faction
name: {en: Death Breath, pl: Death Breath}
idea:
  en: "The fallen come back after each battle, where they killed."
  pl: "Polegli wracają po każdej Bitwie tam, gdzie zabili."
difficulty: medium
color: "#5b4a8a"
emblem: dread-skull
style: wasteland
story:
  en: "It began as a cough in a river town. Those who died of it got up the next morning, and set out to visit their neighbours."
  pl: "Zaczęło się od kaszlu w miasteczku nad rzeką. Ci, którzy na niego umarli, wstali nazajutrz i ruszyli odwiedzić sąsiadów."
advice:
  en: |-
    Trade units gladly: your dead come back, and the enemy's do not.
  pl: |-
    Chętnie idź na wymiany: twoi polegli wracają, a wrodzy nie.
credits:
  en: An unofficial sheet for Neuroshima Hex! by Portal Games. Its words and tile design are Hexwright's own.
  pl: Nieoficjalna karta do gry Neuroshima Hex! wydawnictwa Portal Games. Teksty i wygląd żetonów pochodzą z Hexwright.
player-abilities: [zombie-pool]

abilities:
  zombie-pool:   # Z1
    name: {en: Zombie pool, pl: Pula Zombi}
    icon: graveyard
    do: {trait: keeps-pool}

  revival:   # Z2
    name: {en: Revival, pl: Ożywienie}
    icon: raise-zombie
    when: killing
    who: {side: own}
    target: {reach: other, what: empty}
    do: {mark: kill}
    also:
      - when: after-battle
        optional: true
        repeat: true
        target: {what: empty, marker: kill, choose: 1}
        do: [{place: pool}, {mark: zombie, target: target}]
      - when: after-battle
        even-netted: true
        target: {what: cell, marker: kill}
        do: {unmark: kill}

  reappearance:   # Z7.2
    name: {en: Reappearance, pl: Powrót}
    icon: hand-of-god
    when: turn
    target: {what: empty, choose: 1}
    do: [{place: pool}, {mark: zombie, target: target}]

  tentacle:   # Z6
    name: {en: Tentacles, pl: Macki}
    icon: curled-tentacle
    when: turn
    shared: true
    target: {reach: edge, side: enemy, no-marker: tentacles, choose: 1}
    do:
      - {unmark: tentacles, target: {marker: tentacles}}
      - {mark: tentacles}

  zombie-anomaly:   # Z3.2
    name: {en: "As a zombie", pl: "Jako zombi"}
    icon: tombstone
    if: {marker: zombie}
    even-netted: true
    do: {edges: {back-right: {melee: 2}}}

  zombie-mutant:   # Z3.2
    name: {en: "As a zombie", pl: "Jako zombi"}
    icon: tombstone
    if: {marker: zombie}
    even-netted: true
    do: {edges: {front: {melee: 1}}}

  zombie-corpse:   # Z3.2
    name: {en: "As a zombie", pl: "Jako zombi"}
    icon: tombstone
    if: {marker: zombie}
    even-netted: true
    do: {attacks-at: 3}

  zombie-devourer:   # Z3.2
    name: {en: "As a zombie", pl: "Jako zombi"}
    icon: tombstone
    if: {marker: zombie}
    even-netted: true
    do: {edges: {front-right: {melee: 1}, front-left: {melee: 1}}}

  zombie-beast:   # Z3.2
    name: {en: "As a zombie", pl: "Jako zombi"}
    icon: tombstone
    if: {marker: zombie}
    even-netted: true
    do: {edges: {front: {melee: 1}, front-right: {melee: 1}, front-left: {melee: 1}}}

markers:
  kill:   # Z2.2
    name: {en: Kill, pl: Ślad Zabójstwa}
    icon: death-skull
    supply: 19
    when: entering
    do: {unmark: kill}

  zombie:   # Z3
    name: {en: Zombie, pl: Zombi}
    icon: tombstone
    supply: 19

  tentacles:   # Z6
    name: {en: Tentacles, pl: Macki}
    icon: curled-tentacle
    supply: 1
    stays-while: [{side: enemy}, {reach: pointing, side: own, ability: tentacle, not: netted}]
    even-netted: true
    do: net

tiles:
  - id: hq
    name: {en: HQ, pl: Sztab}
    type: hq
    emblem: dread-skull
    health: 20
    initiative: [0]
    edges:
      all: {melee: 1}
    abilities: [revival]

  - id: infected
    name: {en: Infected, pl: Zarażony}
    type: warrior
    emblem: shambling-zombie
    count: 3
    initiative: [2, 0]
    edges:
      front: {melee: 1}
      front-right: {melee: 1}
    abilities: [charge]

  - id: gripper
    name: {en: Gripper, pl: Chwytacz}
    type: warrior
    emblem: grasping-claws
    count: 3
    initiative: [2]
    edges:
      front: {melee: 1}
      front-right: {tentacle: true}
    abilities: [rotation]

  - id: zombie
    name: {en: Zombie, pl: Zombiak}
    type: warrior
    emblem: half-body-crawling
    initiative: [3]
    edges:
      front: {melee: 1}
      front-right: {melee: 1}
      back-right: {melee: 1}
      back-left: {melee: 1}
      front-left: {melee: 1}

  - id: anomaly
    name: {en: Anomaly, pl: Anomalia}
    type: warrior
    emblem: tentacles-skull
    count: 2
    initiative: [0]
    edges:
      back-right: {melee: 1}
    abilities: [zombie-anomaly]

  - id: mutant
    name: {en: Mutant, pl: Mutant}
    type: warrior
    emblem: infested-mass
    initiative: [2]
    edges:
      front: {melee: 1}
      front-right: {tentacle: true}
      front-left: {tentacle: true}
    abilities: [zombie-mutant]

  - id: corpse
    name: {en: Corpse, pl: Truposz}
    type: warrior
    emblem: carrion
    initiative: [2, 1]
    edges:
      front: {melee: 1}
    abilities: [zombie-corpse, charge]

  - id: devourer
    name: {en: Devourer, pl: Pożeracz}
    type: warrior
    emblem: gluttonous-smile
    initiative: [0]
    edges:
      front: {melee: 1}
    abilities: [zombie-devourer, devouring]

  - id: beast
    name: {en: Beast, pl: Bestia}
    type: warrior
    emblem: werewolf
    initiative: [1]
    toughness: 1
    edges:
      front: {melee: 1}
      front-right: {melee: 1}
      front-left: {melee: 1}
    abilities: [zombie-beast, charge]

  - id: medic
    name: {en: Medic, pl: Medyk}
    type: module
    emblem: medical-drip
    count: 2
    edges:
      front: {link: true}
      front-right: {link: true}
    grants: {medic: true}

  - id: officer
    name: {en: Officer, pl: Oficer}
    type: module
    emblem: rank-3
    count: 2
    edges:
      front: {link: true}
      front-right: {link: true}
    grants: {melee: 1}

  - id: scout
    name: {en: Scout, pl: Zwiadowca}
    type: module
    emblem: binoculars
    count: 3
    edges:
      front: {link: true}
      back-right: {link: true}
      back-left: {link: true}
    grants: {initiative: 1}

  - id: battle
    name: {en: Battle, pl: Bitwa}
    type: instant
    count: 8
    action: battle

  - id: move
    name: {en: Move, pl: Ruch}
    type: instant
    count: 3
    action: move

  - id: reappearance
    name: {en: Reappearance, pl: Powrót}
    type: instant
    count: 2
    action: reappearance

  - id: castling-with-the-opponent
    name: {en: Castling with the Opponent, pl: Roszada z przeciwnikiem}
    type: instant
    action: swap-with-enemy
