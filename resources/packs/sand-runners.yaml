# The tile values are model-read from pictures of the printed tiles.
format: 1
id: sand-runners
kind: faction
name: {en: Sand Runners, pl: Sand Runners}
idea:
  en: "An HQ with two faces, and sandstorms that hide a cell from battle."
  pl: "Sztab o dwóch stronach i burze piaskowe, które wyłączają pole z Bitwy."
difficulty: medium
color: "#f0551e"
emblem: desert-skull
style: wasteland
story:
  en: "The desert took their roads, so they learnt to read the dunes. They fight when the wind rises, and are gone before it drops."
  pl: "Pustynia zabrała im drogi, więc nauczyli się czytać wydmy. Walczą, gdy zrywa się wiatr, i znikają, zanim ucichnie."
advice:
  en: |-
    Cover the enemy's best unit with a Sandstorm, or your own HQ when it is in danger.
    Your warriors have links: keep them side by side.
  pl: |-
    Burzą Piaskową zakrywaj najlepszą jednostkę wroga albo własny Sztab, gdy jest zagrożony.
    Twoi Wojownicy mają połączenia: trzymaj ich ramię w ramię.
credits:
  en: An unofficial sheet for Neuroshima Hex! by Portal Games. Its words and tile design are Hexwright's own.
  pl: Nieoficjalna karta do gry Neuroshima Hex! wydawnictwa Portal Games. Teksty i wygląd żetonów pochodzą z Hexwright.
tiles:
  - id: hq
    name: {en: HQ, pl: Sztab}
    type: hq
    emblem: desert-skull
    health: 20
    initiative: [0]
    edges:
      all: {melee: 1}
    other-face:   # SR1.1: in place of the initiative and edges above
      initiative: [2]
      edges:
        front: {armor: true}
        back: {melee: 2}
    abilities: [adaptation]   # SR1.2

  - id: trigger
    name: {en: Trigger, pl: Cyngiel}
    type: warrior
    emblem: revolver
    initiative: [3]
    edges:
      front-right: {melee: 1}
      back: {melee: 1}
      back-left: {ranged: 2, armor: true}
      front-left: {melee: 1}

  - id: optimist   # SR2
    name: {en: Optimist, pl: Amok}
    type: warrior
    emblem: run
    count: 3
    initiative: [1]
    edges:
      back: {link: true}
      back-left: {melee: 1}
      front-left: {link: true}
    grants: {initiative: 1}
    abilities: [mobility]

  - id: vulture
    name: {en: Vulture, pl: Stara Gwardia}
    type: warrior
    emblem: winchester-rifle
    count: 2
    initiative: [2]
    edges:
      back-left: {melee: 1, ranged: 1}
      front-left: {melee: 1, ranged: 1}

  - id: hammer
    name: {en: Hammer, pl: Kafar}
    type: warrior
    emblem: flat-hammer
    count: 3
    initiative: [2]
    toughness: 1
    edges:
      front-right: {armor: true}
      back-left: {melee: 2}

  - id: secateur
    name: {en: Secateur, pl: Sekator}
    type: warrior
    emblem: crossed-pistols
    count: 2
    initiative: [1]
    edges:
      front: {ranged: 2}
      back-right: {ranged: 2}

  - id: field-medic-santa   # SR2
    name: {en: Field Medic Santa, pl: Medyk Polowy Santa}
    type: warrior
    emblem: first-aid-kit
    initiative: [0]
    edges:
      front: {melee: 1}
      front-right: {link: true}
      back: {link: true}
      back-left: {melee: 1}
      front-left: {melee: 1}
    grants: {medic: true}

  - id: field-medic-lu   # SR2
    name: {en: Field Medic Lu, pl: Medyk Polowy Lu}
    type: warrior
    emblem: syringe
    initiative: [0]
    edges:
      front: {melee: 1}
      front-right: {link: true}
      back: {link: true}
      back-left: {melee: 1}
      front-left: {melee: 1}
    grants: {medic: true}

  - id: mirage
    name: {en: Mirage, pl: Fatamorgana}
    type: module
    emblem: heat-haze
    count: 2
    edges:
      front: {link: true}
      front-right: {link: true}
      front-left: {link: true}
    inflicts: {initiative: -1}

  - id: officer-1
    name: {en: Officer I, pl: Oficer I}
    type: module
    emblem: rank-1
    count: 2
    edges:
      front: {link: true}
      front-left: {link: true}
    grants: {melee: 1}

  - id: officer-2
    name: {en: Officer II, pl: Oficer II}
    type: module
    emblem: rank-2
    edges:
      front-right: {link: true}
      back: {link: true}
      front-left: {link: true}
    grants: {ranged: 1}

  - id: chieftain
    name: {en: Chieftain, pl: Wódz}
    type: module
    emblem: turban
    count: 2
    edges:
      front: {link: true}
      front-left: {link: true}
    grants: {extra-action: true}

  - id: caravan
    name: {en: Caravan, pl: Karawana}
    type: module
    emblem: camel
    count: 2
    edges:
      front-left: {link: true}
    grants: {mobility: true}
    abilities: [mobility]

  - id: quicksands
    name: {en: Quicksands, pl: Ruchome Piaski}
    type: foundation
    emblem: quicksand
    count: 2
    abilities: [quicksands]   # SR4

  - id: sandstorm
    name: {en: Sandstorm, pl: Burza Piaskowa}
    type: instant
    count: 5
    action: sandstorm   # SR3

  - id: move
    name: {en: Move, pl: Ruch}
    type: instant
    count: 3
    action: move

  - id: push-back
    name: {en: Push Back, pl: Odepchnięcie}
    type: instant
    count: 2
    action: push-back

# Each Polish name in its six cases, and its gender, for the sentences of the log.
name-forms:
  - [Sand Runners, Sand Runners, Sand Runners, Sand Runners, Sand Runners, Sand Runners, m-pl]
  - [Sztab, Sztabu, Sztabowi, Sztab, Sztabem, Sztabie, m]
  - [Cyngiel, Cyngla, Cynglowi, Cyngla, Cynglem, Cynglu, m]
  - [Amok, Amoka, Amokowi, Amoka, Amokiem, Amoku, m]
  - [Stara Gwardia, Starej Gwardii, Starej Gwardii, Starą Gwardię, Starą Gwardią, Starej Gwardii, f]
  - [Kafar, Kafara, Kafarowi, Kafara, Kafarem, Kafarze, m]
  - [Sekator, Sekatora, Sekatorowi, Sekatora, Sekatorem, Sekatorze, m]
  - [Medyk Polowy Santa, Medyka Polowego Santy, Medykowi Polowemu Sancie, Medyka Polowego Santę, Medykiem Polowym Santą, Medyku Polowym Sancie, m]
  - [Medyk Polowy Lu, Medyka Polowego Lu, Medykowi Polowemu Lu, Medyka Polowego Lu, Medykiem Polowym Lu, Medyku Polowym Lu, m]
  - [Fatamorgana, Fatamorgany, Fatamorganie, Fatamorganę, Fatamorganą, Fatamorganie, f]
  - [Oficer I, Oficera I, Oficerowi I, Oficera I, Oficerem I, Oficerze I, m]
  - [Oficer II, Oficera II, Oficerowi II, Oficera II, Oficerem II, Oficerze II, m]
  - [Wódz, Wodza, Wodzowi, Wodza, Wodzem, Wodzu, m]
  - [Karawana, Karawany, Karawanie, Karawanę, Karawaną, Karawanie, f]
  - [Ruchome Piaski, Ruchomych Piasków, Ruchomym Piaskom, Ruchome Piaski, Ruchomymi Piaskami, Ruchomych Piaskach, pl]
  - [Burza Piaskowa, Burzy Piaskowej, Burzy Piaskowej, Burzę Piaskową, Burzą Piaskową, Burzy Piaskowej, f]
  - [Ruch, Ruchu, Ruchowi, Ruch, Ruchem, Ruchu, m]
  - [Odepchnięcie, Odepchnięcia, Odepchnięciu, Odepchnięcie, Odepchnięciem, Odepchnięciu, n]
