# The tile values are model-read from pictures of the printed tiles.
format: 1
id: mississippi
kind: faction
name: {en: Mississippi, pl: Missisipi}
idea:
  en: "Poisons and paralyses, and lets every battle do the rest."
  pl: "Truje i paraliżuje, a resztę zostawia kolejnym Bitwom."
difficulty: medium
color: "#9a9436"
emblem: gas-mask
style: wasteland
story:
  en: "Everything that the old world poured away has ended up in the great river. The people of its banks never take off their masks, and have learnt that a patient poison is cheaper than a bullet."
  pl: "Wszystko, co wylał stary świat, spłynęło w końcu do wielkiej rzeki. Ludzie z jej brzegów nigdy nie zdejmują masek i wiedzą, że cierpliwa trucizna jest tańsza od kuli."
advice:
  en: |-
    Poison the enemy HQ early. From then on, every Battle works for you.
    Your units are frail, so disable what threatens them instead of trading blows.
  pl: |-
    Zatruj wrogi Sztab jak najwcześniej. Od tej chwili każda Bitwa pracuje dla ciebie.
    Twoje jednostki są kruche, więc zamiast wymieniać ciosy, unieszkodliwiaj to, co im zagraża.
credits:
  en: An unofficial sheet for Neuroshima Hex! by Portal Games. Its words and tile design are Hexwright's own.
  pl: Nieoficjalna karta do gry Neuroshima Hex! wydawnictwa Portal Games. Teksty i wygląd żetonów pochodzą z Hexwright.
player-abilities: [wins-when-both-fall]
tiles:
  - id: hq
    name: {en: HQ, pl: Sztab}
    type: hq
    emblem: gas-mask
    health: 20
    initiative: [0]
    edges:
      all: {melee: 1}
    abilities: [push-back]

  - id: shadow
    name: {en: Shadow, pl: Cień}
    type: warrior
    emblem: hooded-assassin
    count: 2
    initiative: [1]
    abilities: [shadow]

  - id: mutant
    name: {en: Mutant, pl: Mutant}
    type: warrior
    emblem: fish-monster
    count: 3
    initiative: [3]
    edges:
      front-right: {melee: 1}
      back: {melee: 1}
      front-left: {melee: 1}

  - id: poisoner
    name: {en: Poisoner, pl: Truciciel}
    type: warrior
    emblem: poison-bottle
    count: 2
    initiative: [3]
    edges:
      front: {poisoning: true}
      front-right: {poisoning: true}

  - id: guard
    name: {en: Guard, pl: Strażnik}
    type: warrior
    emblem: hazmat-suit
    count: 4
    initiative: [2]
    edges:
      front-right: {ranged: 1}
      front-left: {ranged: 1}

  - id: hitman
    name: {en: Hitman, pl: Skrytobójca}
    type: warrior
    emblem: winchester-rifle
    initiative: [2]
    edges:
      back-right: {ranged: 1}
    abilities: [sharpshooter]

  - id: net-fighter
    name: {en: Net Fighter, pl: Sieciarz}
    type: warrior
    emblem: fishing-net
    initiative: [1]
    edges:
      front: {melee: 1, net: true}

  - id: paralysis
    name: {en: Paralysis, pl: Paraliż}
    type: module
    emblem: knocked-out-stars
    count: 2
    edges:
      front: {link: true}
      front-right: {link: true}
    inflicts: {paralysed: true}

  - id: mutation
    name: {en: Mutation, pl: Mutacja}
    type: module
    emblem: dna2
    count: 2
    toughness: 1
    edges:
      front: {link: true}
      front-right: {link: true}
    grants: {toughness: 2}

  - id: medic
    name: {en: Medic, pl: Medyk}
    type: module
    emblem: medical-drip
    count: 2
    edges:
      front: {link: true}
      back-right: {link: true}
    grants: {medic: true}

  - id: zone
    name: {en: Zone, pl: Strefa}
    type: module
    emblem: nuclear-waste
    toughness: 1
    edges:
      front: {link: true}
      front-right: {link: true}
      front-left: {link: true}
    inflicts: {zone: true}

  - id: boiler
    name: {en: Boiler, pl: Bojler}
    type: module
    emblem: cauldron
    count: 3
    edges:
      front: {link: true}
      front-right: {link: true}
      front-left: {link: true}
    grants: {venom: true}

  - id: toxic-bomb
    name: {en: Toxic Bomb, pl: Toksyczna Bomba}
    type: foundation
    initiative: [1]
    abilities: [toxic-bomb]

  - id: battle
    name: {en: Battle, pl: Bitwa}
    type: instant
    count: 4
    action: battle

  - id: move
    name: {en: Move, pl: Ruch}
    type: instant
    count: 3
    action: move

  - id: push-back
    name: {en: Push Back, pl: Odepchnięcie}
    type: instant
    action: push-back

  - id: smokescreen
    name: {en: Smokescreen, pl: Zasłona Dymna}
    type: instant
    action: smokescreen

  - id: transposition
    name: {en: Transposition, pl: Podmiana}
    type: instant
    action: transposition

# Each Polish name in its six cases, and its gender, for the sentences of the log.
name-forms:
  - [Missisipi, Missisipi, Missisipi, Missisipi, Missisipi, Missisipi, n]
  - [Sztab, Sztabu, Sztabowi, Sztab, Sztabem, Sztabie, m]
  - [Cień, Cienia, Cieniowi, Cienia, Cieniem, Cieniu, m]
  - [Mutant, Mutanta, Mutantowi, Mutanta, Mutantem, Mutancie, m]
  - [Truciciel, Truciciela, Trucicielowi, Truciciela, Trucicielem, Trucicielu, m]
  - [Strażnik, Strażnika, Strażnikowi, Strażnika, Strażnikiem, Strażniku, m]
  - [Skrytobójca, Skrytobójcy, Skrytobójcy, Skrytobójcę, Skrytobójcą, Skrytobójcy, m]
  - [Sieciarz, Sieciarza, Sieciarzowi, Sieciarza, Sieciarzem, Sieciarzu, m]
  - [Paraliż, Paraliżu, Paraliżowi, Paraliż, Paraliżem, Paraliżu, m]
  - [Mutacja, Mutacji, Mutacji, Mutację, Mutacją, Mutacji, f]
  - [Medyk, Medyka, Medykowi, Medyka, Medykiem, Medyku, m]
  - [Strefa, Strefy, Strefie, Strefę, Strefą, Strefie, f]
  - [Bojler, Bojlera, Bojlerowi, Bojler, Bojlerem, Bojlerze, m]
  - [Toksyczna Bomba, Toksycznej Bomby, Toksycznej Bombie, Toksyczną Bombę, Toksyczną Bombą, Toksycznej Bombie, f]
  - [Bitwa, Bitwy, Bitwie, Bitwę, Bitwą, Bitwie, f]
  - [Ruch, Ruchu, Ruchowi, Ruch, Ruchem, Ruchu, m]
  - [Odepchnięcie, Odepchnięcia, Odepchnięciu, Odepchnięcie, Odepchnięciem, Odepchnięciu, n]
  - [Zasłona Dymna, Zasłony Dymnej, Zasłonie Dymnej, Zasłonę Dymną, Zasłoną Dymną, Zasłonie Dymnej, f]
  - [Podmiana, Podmiany, Podmianie, Podmianę, Podmianą, Podmianie, f]
