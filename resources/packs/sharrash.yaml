# The tile values are model-read from pictures of the printed tiles.
format: 1
id: sharrash
kind: faction
name: {en: Sharrash, pl: Sharrash}
idea:
  en: "Swaps places underground, lobs mortar shells and digs holes."
  pl: "Zamienia się miejscami pod ziemią, strzela z moździerzy i kopie Dziury."
difficulty: medium
color: "#2a9d78"
emblem: rat
style: wasteland
story:
  en: "Under every ruined city lies a second one, of drains and cellars, and it was never bombed. Its people have whiskers, long memories and a door into every street."
  pl: "Pod każdym zburzonym miastem leży drugie, z kanałów i piwnic, którego nikt nie zbombardował. Jego mieszkańcy mają wąsy, dobrą pamięć i wyjście na każdą ulicę."
advice:
  en: |-
    Swap places at the last moment, so that the enemy aims at the wrong unit.
    A Hole keeps the enemy off a cell that you cannot guard.
  pl: |-
    Zamieniaj jednostki miejscami w ostatniej chwili, by wróg celował nie w tę, co trzeba.
    Dziura zniechęci wroga do pola, którego nie możesz upilnować.
credits:
  en: An unofficial sheet for Neuroshima Hex! by Portal Games. Its words and tile design are Hexwright's own.
  pl: Nieoficjalna karta do gry Neuroshima Hex! wydawnictwa Portal Games. Teksty i wygląd żetonów pochodzą z Hexwright.
tiles:
  - id: hq
    name: {en: HQ, pl: Sztab}
    type: hq
    emblem: rat
    health: 20
    initiative: [0]
    edges:
      all: {melee: 1}
    abilities: [underground-castling]

  - id: plague
    name: {en: Plague, pl: Plaga}
    type: warrior
    emblem: plague-doctor-profile
    count: 2
    initiative: [1, 0]
    toughness: 1
    edges:
      front-right: {melee: 1}
      front-left: {melee: 1}
    abilities: [mobility]

  - id: beast
    name: {en: Beast, pl: Bestia}
    type: warrior
    emblem: beast-eye
    initiative: [2]
    edges:
      front: {melee: 3}

  - id: mutant
    name: {en: Mutant, pl: Mutant}
    type: warrior
    emblem: goblin-head
    count: 3
    initiative: [3]
    edges:
      front: {melee: 1}
    abilities: [paralysis]

  - id: mortar
    name: {en: Mortar, pl: Moździerz}
    type: warrior
    emblem: mortar
    count: 3
    initiative: [2, 1]
    edges:
      front: {ranged: 1}
    abilities: [mortar]

  - id: rats
    name: {en: Rats, pl: Szczury}
    type: warrior
    emblem: seated-mouse
    count: 3
    initiative: [2]
    edges:
      front: {melee: 1}
      front-right: {melee: 1}
      front-left: {melee: 1}

  - id: explosive
    name: {en: Explosive, pl: Ładunek Wybuchowy}
    type: warrior
    emblem: time-dynamite
    count: 4
    edges:
      front: {explosive-charge: true}

  - id: underworlds
    name: {en: Underworlds, pl: Podziemia}
    type: module
    emblem: cave-entrance
    abilities: [underground, underworlds]

  - id: landfill
    name: {en: Landfill, pl: Śmietnisko}
    type: module
    emblem: trash-can
    edges:
      front: {link: true}
      front-left: {link: true}
    grants: {paralysis: true}
    abilities: [underground]

  - id: officer
    name: {en: Officer, pl: Oficer}
    type: module
    emblem: rank-3
    edges:
      front: {link: true}
      front-left: {link: true}
    grants: {melee: 1}
    abilities: [underground]

  - id: medic
    name: {en: Medic, pl: Medyk}
    type: module
    emblem: medical-drip
    count: 2
    edges:
      front-right: {link: true}
      front-left: {link: true}
    grants: {medic: true}
    abilities: [underground]

  - id: transport
    name: {en: Transport, pl: Transport}
    type: module
    emblem: mine-wagon
    count: 2
    edges:
      front-right: {link: true}
      front-left: {link: true}
    grants: {mobility: true}
    abilities: [underground]

  - id: scout
    name: {en: Scout, pl: Zwiadowca}
    type: module
    emblem: binoculars
    edges:
      front: {link: true}
      front-left: {link: true}
    grants: {initiative: 1}
    abilities: [underground]

  - id: mother
    name: {en: Mother, pl: Matka}
    type: module
    emblem: queen-crown
    edges:
      front: {link: true}
      front-left: {link: true}
    grants: {extra-action: true}
    abilities: [underground]

  - id: hole
    name: {en: Hole, pl: Dziura}
    type: foundation
    abilities: [hole]

  - id: battle
    name: {en: Battle, pl: Bitwa}
    type: instant
    count: 5
    action: battle

  - id: move
    name: {en: Move, pl: Ruch}
    type: instant
    count: 2
    action: move

  - id: paralysis
    name: {en: Paralysis, pl: Paraliż}
    type: instant
    action: paralyse

# Each Polish name in its six cases, and its gender, for the sentences of the log.
name-forms:
  - [Sharrash, Sharrasha, Sharrashowi, Sharrash, Sharrashem, Sharrashu, m]
  - [Sztab, Sztabu, Sztabowi, Sztab, Sztabem, Sztabie, m]
  - [Plaga, Plagi, Pladze, Plagę, Plagą, Pladze, f]
  - [Bestia, Bestii, Bestii, Bestię, Bestią, Bestii, f]
  - [Mutant, Mutanta, Mutantowi, Mutanta, Mutantem, Mutancie, m]
  - [Moździerz, Moździerza, Moździerzowi, Moździerz, Moździerzem, Moździerzu, m]
  - [Szczury, Szczurów, Szczurom, Szczury, Szczurami, Szczurach, pl]
  - [Ładunek Wybuchowy, Ładunku Wybuchowego, Ładunkowi Wybuchowemu, Ładunek Wybuchowy, Ładunkiem Wybuchowym, Ładunku Wybuchowym, m]
  - [Podziemia, Podziemi, Podziemiom, Podziemia, Podziemiami, Podziemiach, pl]
  - [Śmietnisko, Śmietniska, Śmietnisku, Śmietnisko, Śmietniskiem, Śmietnisku, n]
  - [Oficer, Oficera, Oficerowi, Oficera, Oficerem, Oficerze, m]
  - [Medyk, Medyka, Medykowi, Medyka, Medykiem, Medyku, m]
  - [Transport, Transportu, Transportowi, Transport, Transportem, Transporcie, m]
  - [Zwiadowca, Zwiadowcy, Zwiadowcy, Zwiadowcę, Zwiadowcą, Zwiadowcy, m]
  - [Matka, Matki, Matce, Matkę, Matką, Matce, f]
  - [Dziura, Dziury, Dziurze, Dziurę, Dziurą, Dziurze, f]
  - [Bitwa, Bitwy, Bitwie, Bitwę, Bitwą, Bitwie, f]
  - [Ruch, Ruchu, Ruchowi, Ruch, Ruchem, Ruchu, m]
  - [Paraliż, Paraliżu, Paraliżowi, Paraliż, Paraliżem, Paraliżu, m]
