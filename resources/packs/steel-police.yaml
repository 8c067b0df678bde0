# The tile values are model-read from pictures of the printed tiles.
format: 1
id: steel-police
kind: faction
name: {en: Steel Police, pl: Stalowa Policja}
idea:
  en: "Reflects attacks, and can net an enemy anywhere on the board."
  pl: "Odbija ataki i może zasieciować wroga w dowolnym miejscu planszy."
difficulty: medium
color: "#9b3fa8"
emblem: handcuffs
style: wasteland
story:
  en: "They woke in a bunker, in armor that does not come off, with the statutes of a country that no longer exists. Everyone they have met since has been guilty."
  pl: "Obudzili się w bunkrze, w pancerzach, których nie da się zdjąć, z kodeksem kraju, którego już nie ma. Każdy, kogo od tamtej pory spotkali, okazał się winny."
advice:
  en: |-
    The Net of Steel has its price, so keep it for a unit that would cost you more.
    Turn your Judges towards the enemy's strongest attacks.
  pl: |-
    Stalowa Sieć ma swoją cenę, więc zachowaj ją na jednostkę, która kosztowałaby cię więcej.
    Ustawiaj Sędziów naprzeciw najsilniejszych ataków wroga.
credits:
  en: An unofficial sheet for Neuroshima Hex! by Portal Games. Its words and tile design are Hexwright's own.
  pl: Nieoficjalna karta do gry Neuroshima Hex! wydawnictwa Portal Games. Teksty i wygląd żetonów pochodzą z Hexwright.
tiles:
  - id: hq
    name: {en: HQ, pl: Sztab}
    type: hq
    emblem: handcuffs
    health: 20
    initiative: [0]
    edges:
      all: {melee: 1}
    abilities: [net-of-steel]

  - id: predator
    name: {en: Predator, pl: Predator}
    type: warrior
    emblem: cyber-eye
    initiative: [2]
    edges:
      front: {melee: 1}
      back-left: {melee: 1}
      front-left: {ranged: 2}

  - id: judge
    name: {en: Judge, pl: Sędzia}
    type: warrior
    emblem: gavel
    count: 3
    initiative: [1, 0]
    edges:
      front: {ranged: 1}
      back: {reflection: true}
    abilities: [mobility]

  - id: pacifier
    name: {en: Pacifier, pl: Pacyfikator}
    type: warrior
    emblem: apc
    count: 2
    edges:
      front-left: {net: true}
    abilities: [transporter]

  - id: riot-policeman
    name: {en: Riot Policeman, pl: Funkcjonariusz}
    type: warrior
    emblem: riot-shield
    count: 2
    initiative: [2]
    edges:
      front: {melee: 1, armor: true}
      front-left: {melee: 1}
    abilities: [push-back]

  - id: executioner
    name: {en: Executioner, pl: Egzekutor}
    type: warrior
    emblem: executioner-hood
    initiative: [1]
    toughness: 1
    edges:
      front: {melee: 1}
      front-right: {melee: 1}
      back-right: {armor: true}
      back: {melee: 1}
      back-left: {armor: true}
      front-left: {melee: 1}
    abilities: [execution]

  - id: bandog
    name: {en: Bandog, pl: Brytan}
    type: warrior
    emblem: hound
    initiative: [3]
    edges:
      front: {ranged: 1, armor: true}

  - id: wardog
    name: {en: Wardog, pl: Wardog}
    type: warrior
    emblem: wolf-head
    count: 2
    initiative: [2]
    edges:
      front: {ranged: 1}
      front-right: {ranged: 1}

  - id: net-of-steel-launcher
    name: {en: Net of Steel Launcher, pl: Wyrzutnia Stalowej Sieci}
    type: module
    emblem: harpoon-chain
    abilities: [net-of-steel-launcher]

  - id: officer
    name: {en: Officer, pl: Oficer}
    type: module
    emblem: rank-3
    count: 3
    edges:
      front: {link: true}
      front-right: {link: true}
      front-left: {link: true}
    grants: {ranged: 1}

  - id: sergeant
    name: {en: Sergeant, pl: Sierżant}
    type: module
    emblem: sergeant
    count: 3
    edges:
      front-right: {link: true}
      front-left: {link: true}
    grants: {extra-action: true}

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

  - id: saboteur
    name: {en: Saboteur, pl: Dywersant}
    type: module
    emblem: bolt-cutter
    count: 2
    edges:
      all: {link: true}
    inflicts: {initiative: -1}

  - id: medic
    name: {en: Medic, pl: Medyk}
    type: module
    emblem: medical-drip
    count: 2
    edges:
      front-right: {link: true}
      front-left: {link: true}
    grants: {medic: true}

  - id: steroid-dispenser
    name: {en: Steroid Dispenser, pl: Sterydomat}
    type: module
    emblem: syringe
    edges:
      front-right: {link: true}
      front-left: {link: true}
    grants: {melee: 2}

  - id: battle
    name: {en: Battle, pl: Bitwa}
    type: instant
    count: 5
    action: battle

  - id: move
    name: {en: Move, pl: Ruch}
    type: instant
    action: move

  - id: push-back
    name: {en: Push Back, pl: Odepchnięcie}
    type: instant
    action: push-back

  - id: terror
    name: {en: Terror, pl: Terror}
    type: instant
    action: terror

# Each Polish name in its six cases, and its gender, for the sentences of the log.
name-forms:
  - [Stalowa Policja, Stalowej Policji, Stalowej Policji, Stalową Policję, Stalową Policją, Stalowej Policji, f]
  - [Sztab, Sztabu, Sztabowi, Sztab, Sztabem, Sztabie, m]
  - [Predator, Predatora, Predatorowi, Predatora, Predatorem, Predatorze, m]
  - [Sędzia, Sędziego, Sędziemu, Sędziego, Sędzią, Sędzi, m]
  - [Pacyfikator, Pacyfikatora, Pacyfikatorowi, Pacyfikatora, Pacyfikatorem, Pacyfikatorze, m]
  - [Funkcjonariusz, Funkcjonariusza, Funkcjonariuszowi, Funkcjonariusza, Funkcjonariuszem, Funkcjonariuszu, m]
  - [Egzekutor, Egzekutora, Egzekutorowi, Egzekutora, Egzekutorem, Egzekutorze, m]
  - [Brytan, Brytana, Brytanowi, Brytana, Brytanem, Brytanie, m]
  - [Wardog, Wardoga, Wardogowi, Wardoga, Wardogiem, Wardogu, m]
  - [Wyrzutnia Stalowej Sieci, Wyrzutni Stalowej Sieci, Wyrzutni Stalowej Sieci, Wyrzutnię Stalowej Sieci, Wyrzutnią Stalowej Sieci, Wyrzutni Stalowej Sieci, f]
  - [Oficer, Oficera, Oficerowi, Oficera, Oficerem, Oficerze, m]
  - [Sierżant, Sierżanta, Sierżantowi, Sierżanta, Sierżantem, Sierżancie, m]
  - [Zwiadowca, Zwiadowcy, Zwiadowcy, Zwiadowcę, Zwiadowcą, Zwiadowcy, m]
  - [Dywersant, Dywersanta, Dywersantowi, Dywersanta, Dywersantem, Dywersancie, m]
  - [Medyk, Medyka, Medykowi, Medyka, Medykiem, Medyku, m]
  - [Sterydomat, Sterydomatu, Sterydomatowi, Sterydomat, Sterydomatem, Sterydomacie, m]
  - [Bitwa, Bitwy, Bitwie, Bitwę, Bitwą, Bitwie, f]
  - [Ruch, Ruchu, Ruchowi, Ruch, Ruchem, Ruchu, m]
  - [Odepchnięcie, Odepchnięcia, Odepchnięciu, Odepchnięcie, Odepchnięciem, Odepchnięciu, n]
  - [Terror, Terroru, Terrorowi, Terror, Terrorem, Terrorze, m]
