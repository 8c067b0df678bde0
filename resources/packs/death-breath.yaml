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
    name: {en: Zombie Pool, pl: Pula Zombi}
    icon: graveyard
    wording:
      en: Your destroyed units go to a pool, from which they can return as zombies.
      pl: Twoje zniszczone jednostki trafiają do puli, z której mogą wrócić jako zombi.
    worded-for: dwgfsknw
    do: {trait: keeps-pool}

  revival:   # Z2
    name: {en: Revival, pl: Ożywienie}
    icon: raise-zombie
    wording:
      en: When one of your units destroys an enemy, mark that cell. After the battle, you may place a unit from your pool on each marked cell, as a zombie. A net on this unit stops both.
      pl: Gdy twoja jednostka zniszczy wroga, oznacz jego pole. Po Bitwie na każdym oznaczonym polu możesz wystawić jednostkę z puli jako zombi. Sieć na tej jednostce wyłącza jedno i drugie.
    worded-for: rrtnhnjw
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
    wording:
      en: Place a unit from your pool on any empty cell, as a zombie.
      pl: Wystaw jednostkę ze swojej puli na dowolnym wolnym polu jako zombi.
    worded-for: nkwjfpfd
    when: turn
    target: {what: empty, choose: 1}
    do: [{place: pool}, {mark: zombie, target: target}]

  tentacle:   # Z6
    name: {en: Tentacles, pl: Macki}
    icon: curled-tentacle
    wording:
      en: Once in your turn, you may put your one “Tentacles” marker on an enemy at which a tentacle points, taking it off another if need be.
      pl: Raz w swojej turze możesz położyć swój jedyny znacznik „Macki” na wrogu, w którego celuje macka, w razie potrzeby zdejmując go z innego.
    worded-for: mkghjnwg
    when: turn
    shared: true
    target: {reach: edge, side: enemy, no-marker: tentacles, choose: 1}
    do:
      - {unmark: tentacles, target: {marker: tentacles}}
      - {mark: tentacles}

  zombie-anomaly:   # Z3.2
    name: {en: "As a Zombie", pl: "Jako zombi"}
    icon: tombstone
    wording:
      en: Its melee attack has strength 3.
      pl: Jej Cios ma siłę 3.
    worded-for: kdksbrtc
    if: {marker: zombie}
    even-netted: true
    do: {edges: {back-right: {melee: 2}}}

  zombie-mutant:   # Z3.2
    name: {en: "As a Zombie", pl: "Jako zombi"}
    icon: tombstone
    wording:
      en: Its melee attack has strength 2.
      pl: Jego Cios ma siłę 2.
    worded-for: cpddpsbw
    if: {marker: zombie}
    even-netted: true
    do: {edges: {front: {melee: 1}}}

  zombie-corpse:   # Z3.2
    name: {en: "As a Zombie", pl: "Jako zombi"}
    icon: tombstone
    wording:
      en: It attacks in phase 3 too.
      pl: Atakuje także w segmencie Inicjatywy 3.
    worded-for: swgcdkfw
    if: {marker: zombie}
    even-netted: true
    do: {attacks-at: 3}

  zombie-devourer:   # Z3.2
    name: {en: "As a Zombie", pl: "Jako zombi"}
    icon: tombstone
    wording:
      en: It strikes along all three front edges.
      pl: Zadaje Ciosy z trzech przednich ścianek.
    worded-for: bhmhsfrk
    if: {marker: zombie}
    even-netted: true
    do: {edges: {front-right: {melee: 1}, front-left: {melee: 1}}}

  zombie-beast:   # Z3.2
    name: {en: "As a Zombie", pl: "Jako zombi"}
    icon: tombstone
    wording:
      en: All its melee attacks have strength 2.
      pl: Wszystkie jej Ciosy mają siłę 2.
    worded-for: rhbwgwdw
    if: {marker: zombie}
    even-netted: true
    do: {edges: {front: {melee: 1}, front-right: {melee: 1}, front-left: {melee: 1}}}

markers:
  kill:   # Z2.2
    name: {en: Kill, pl: Ślad Zabójstwa}
    icon: death-skull
    wording:
      en: A zombie may rise here after the battle. The marker comes off then, or when a unit enters the cell.
      pl: Po Bitwie może tu powstać zombi. Znacznik schodzi wtedy albo gdy na pole wejdzie jednostka.
    worded-for: jpwqgjbc
    supply: 19
    when: entering
    do: {unmark: kill}

  zombie:   # Z3
    name: {en: Zombie, pl: Zombi}
    icon: tombstone
    wording:
      en: The marked unit has come back from the pool, and has what it gains as a zombie.
      pl: Oznaczona jednostka wróciła z puli i ma to, co zyskuje jako zombi.
    worded-for: hpwrgpcp
    supply: 19

  tentacles:   # Z6
    name: {en: Tentacles, pl: Macki}
    icon: curled-tentacle
    wording:
      en: The marked enemy is netted for as long as a tentacle of an unnetted unit of yours points at it.
      pl: Oznaczony wróg jest zasieciowany, dopóki celuje w niego macka twojej niezasieciowanej jednostki.
    worded-for: ghdswrtq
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
    name: {en: Castling with the Opponent, pl: Roszada z Przeciwnikiem}
    type: instant
    action: swap-with-enemy

# Each Polish name in its six cases, and its gender, for the sentences of the log.
name-forms:
  - [Death Breath, Death Breath, Death Breath, Death Breath, Death Breath, Death Breath, m]
  - [Sztab, Sztabu, Sztabowi, Sztab, Sztabem, Sztabie, m]
  - [Zarażony, Zarażonego, Zarażonemu, Zarażonego, Zarażonym, Zarażonym, m]
  - [Chwytacz, Chwytacza, Chwytaczowi, Chwytacza, Chwytaczem, Chwytaczu, m]
  - [Zombiak, Zombiaka, Zombiakowi, Zombiaka, Zombiakiem, Zombiaku, m]
  - [Anomalia, Anomalii, Anomalii, Anomalię, Anomalią, Anomalii, f]
  - [Mutant, Mutanta, Mutantowi, Mutanta, Mutantem, Mutancie, m]
  - [Truposz, Truposza, Truposzowi, Truposza, Truposzem, Truposzu, m]
  - [Pożeracz, Pożeracza, Pożeraczowi, Pożeracza, Pożeraczem, Pożeraczu, m]
  - [Bestia, Bestii, Bestii, Bestię, Bestią, Bestii, f]
  - [Medyk, Medyka, Medykowi, Medyka, Medykiem, Medyku, m]
  - [Oficer, Oficera, Oficerowi, Oficera, Oficerem, Oficerze, m]
  - [Zwiadowca, Zwiadowcy, Zwiadowcy, Zwiadowcę, Zwiadowcą, Zwiadowcy, m]
  - [Bitwa, Bitwy, Bitwie, Bitwę, Bitwą, Bitwie, f]
  - [Ruch, Ruchu, Ruchowi, Ruch, Ruchem, Ruchu, m]
  - [Powrót, Powrotu, Powrotowi, Powrót, Powrotem, Powrocie, m]
  - [Roszada z Przeciwnikiem, Roszady z Przeciwnikiem, Roszadzie z Przeciwnikiem, Roszadę z Przeciwnikiem, Roszadą z Przeciwnikiem, Roszadzie z Przeciwnikiem, f]
