# The tile values are model-read from pictures of the printed tiles.
format: 1
id: borgo
kind: faction
name: {en: Borgo, pl: Borgo}
idea:
  en: "A fast horde that fights hand to hand and strikes first."
  pl: "Szybka horda, która walczy wręcz i uderza pierwsza."
difficulty: easy
color: "#2e6db4"
emblem: biohazard
style: wasteland
story:
  en: "They were bred in tanks and thrown out as failures. Then one of them stood up and called the rest his people. They own nothing but their claws, and they are always the first to use them."
  pl: "Wyhodowano ich w kadziach i wyrzucono jako nieudane próby. Potem jeden z nich wstał i nazwał resztę swoim ludem. Nie mają nic prócz pazurów, ale zawsze używają ich pierwsi."
advice:
  en: |-
    You win by striking first. Crowd round your HQ and Scouts, then call the Battle before the enemy can answer.
    You have almost no shots, so do not let the enemy wall its HQ into a corner.
  pl: |-
    Wygrywasz, bo uderzasz pierwszy. Skup jednostki przy Sztabie i Zwiadowcach, a potem wywołaj Bitwę, zanim wróg zdąży odpowiedzieć.
    Prawie nie masz Strzałów, więc nie pozwól wrogowi zabarykadować Sztabu w rogu.
credits:
  en: An unofficial sheet for Neuroshima Hex! by Portal Games. Its words and tile design are Hexwright's own.
  pl: Nieoficjalna karta do gry Neuroshima Hex! wydawnictwa Portal Games. Teksty i wygląd żetonów pochodzą z Hexwright.
tiles:
  - id: hq
    name: {en: HQ, pl: Sztab}
    type: hq
    emblem: biohazard
    health: 20
    initiative: [0]
    edges:
      all: {melee: 1, link: true}
    grants: {initiative: 1}

  - id: mutant
    name: {en: Mutant, pl: Mutek}
    type: warrior
    emblem: troglodyte
    count: 6
    initiative: [2]
    edges:
      front: {melee: 1}
      front-right: {melee: 1}
      front-left: {melee: 1}

  - id: claws
    name: {en: Claws, pl: Nożownik}
    type: warrior
    emblem: wolverine-claws
    count: 4
    initiative: [3]
    edges:
      back-left: {melee: 1}
      front-left: {melee: 1}

  - id: super-mutant
    name: {en: Super-Mutant, pl: Super-Mutant}
    type: warrior
    emblem: ogre
    initiative: [2]
    toughness: 1
    edges:
      front: {melee: 2, armor: true}
      front-right: {melee: 1, armor: true}
      front-left: {melee: 1, armor: true}

  - id: net-fighter
    name: {en: Net Fighter, pl: Sieciarz}
    type: warrior
    emblem: fishing-net
    count: 2
    initiative: [1]
    edges:
      back-right: {melee: 3, net: true}

  - id: brawler
    name: {en: Brawler, pl: Siłacz}
    type: warrior
    emblem: brute
    count: 2
    initiative: [2]
    edges:
      front: {melee: 2}

  - id: assassin
    name: {en: Assassin, pl: Zabójca}
    type: warrior
    emblem: cloak-dagger
    count: 2
    initiative: [3]
    edges:
      front-left: {ranged: 1}
    abilities: [mobility]

  - id: medic
    name: {en: Medic, pl: Medyk}
    type: module
    emblem: medical-drip
    edges:
      front: {link: true}
      front-right: {link: true}
      front-left: {link: true}
    grants: {medic: true}

  - id: officer
    name: {en: Officer, pl: Oficer}
    type: module
    emblem: horned-helm
    count: 2
    edges:
      front: {link: true}
      front-right: {link: true}
      front-left: {link: true}
    grants: {melee: 1}

  - id: super-officer
    name: {en: Super-Officer, pl: Super-Oficer}
    type: module
    emblem: crowned-skull
    toughness: 1
    edges:
      front: {link: true}
      front-right: {link: true}
      front-left: {link: true}
    grants: {melee: 1}

  - id: scout
    name: {en: Scout, pl: Zwiadowca}
    type: module
    emblem: binoculars
    count: 2
    edges:
      front: {link: true}
      front-right: {link: true}
      front-left: {link: true}
    grants: {initiative: 1}

  - id: battle
    name: {en: Battle, pl: Bitwa}
    type: instant
    count: 6
    action: battle

  - id: move
    name: {en: Move, pl: Ruch}
    type: instant
    count: 4
    action: move

  - id: grenade
    name: {en: Grenade, pl: Granat}
    type: instant
    action: grenade

# Each Polish name in its six cases, and its gender, for the sentences of the log.
name-forms:
  - [Borgo, Borgo, Borgo, Borgo, Borgo, Borgo, m]
  - [Sztab, Sztabu, Sztabowi, Sztab, Sztabem, Sztabie, m]
  - [Mutek, Mutka, Mutkowi, Mutka, Mutkiem, Mutku, m]
  - [Nożownik, Nożownika, Nożownikowi, Nożownika, Nożownikiem, Nożowniku, m]
  - [Super-Mutant, Super-Mutanta, Super-Mutantowi, Super-Mutanta, Super-Mutantem, Super-Mutancie, m]
  - [Sieciarz, Sieciarza, Sieciarzowi, Sieciarza, Sieciarzem, Sieciarzu, m]
  - [Siłacz, Siłacza, Siłaczowi, Siłacza, Siłaczem, Siłaczu, m]
  - [Zabójca, Zabójcy, Zabójcy, Zabójcę, Zabójcą, Zabójcy, m]
  - [Medyk, Medyka, Medykowi, Medyka, Medykiem, Medyku, m]
  - [Oficer, Oficera, Oficerowi, Oficera, Oficerem, Oficerze, m]
  - [Super-Oficer, Super-Oficera, Super-Oficerowi, Super-Oficera, Super-Oficerem, Super-Oficerze, m]
  - [Zwiadowca, Zwiadowcy, Zwiadowcy, Zwiadowcę, Zwiadowcą, Zwiadowcy, m]
  - [Bitwa, Bitwy, Bitwie, Bitwę, Bitwą, Bitwie, f]
  - [Ruch, Ruchu, Ruchowi, Ruch, Ruchem, Ruchu, m]
  - [Granat, Granatu, Granatowi, Granat, Granatem, Granacie, m]
