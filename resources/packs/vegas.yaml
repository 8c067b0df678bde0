# The tile values are model-read from pictures of the printed tiles.
format: 1
id: vegas
kind: faction
name: {en: Vegas, pl: Vegas}
idea:
  en: "Takes control of enemy units and turns them on their friends."
  pl: "Przejmuje wrogie jednostki i obraca je przeciw swoim."
difficulty: hard
color: "#c9764f"
emblem: rolling-dices
style: wasteland
story:
  en: "The lights never went out here. The city keeps hardly any army, since it has yet to meet a soldier who could not be bought, bluffed or got into debt."
  pl: "Tutaj światła nigdy nie zgasły. Miasto prawie nie ma wojska, bo nie spotkało jeszcze żołnierza, którego nie dałoby się kupić, oszukać albo wpędzić w długi."
advice:
  en: |-
    Your best warriors are the enemy's. Take one over, then turn it on its friends.
    Guard your Agitators: control ends when they fall.
  pl: |-
    Twoi najlepsi Wojownicy należą do wroga. Przejmij jednego i obróć go przeciw swoim.
    Chroń Agitatorów: gdy zginą, kontrola się kończy.
credits:
  en: An unofficial sheet for Neuroshima Hex! by Portal Games. Its words and tile design are Hexwright's own.
  pl: Nieoficjalna karta do gry Neuroshima Hex! wydawnictwa Portal Games. Teksty i wygląd żetonów pochodzą z Hexwright.
player-abilities: [plays-last]
abilities:
  turn-the-taken:   # VE2.2
    name: {en: Persuasion, pl: Perswazja}
    icon: rotation
    when: taking
    optional: true
    target: other
    do: turn
tiles:
  - id: hq
    name: {en: HQ, pl: Sztab}
    type: hq
    emblem: rolling-dices
    health: 20
    initiative: [0]
    edges:
      front: {melee: 1}
      front-right: {melee: 1}
      back-right: {link: true}
      back: {melee: 1}
      back-left: {melee: 1}
      front-left: {melee: 1}
    inflicts: {control: true}
    abilities: [turn-the-taken]

  - id: mercenary
    name: {en: Mercenary, pl: Najemnik}
    type: warrior
    emblem: uzi
    count: 2
    initiative: [1]
    edges:
      front-right: {ranged: 2}

  - id: bodyguard
    name: {en: Bodyguard, pl: Ochroniarz}
    type: warrior
    emblem: sunglasses
    count: 2
    initiative: [2]
    edges:
      front: {melee: 1}
      front-right: {melee: 1}
      front-left: {melee: 1}

  - id: guard
    name: {en: Guard, pl: Strażnik}
    type: warrior
    emblem: revolver
    count: 2
    toughness: 1
    edges:
      front: {armor: true}
      front-right: {armor: true}
      front-left: {armor: true}

  - id: marksman
    name: {en: Marksman, pl: Strzelec}
    type: warrior
    emblem: western-hat
    count: 2
    initiative: [3]
    edges:
      front-right: {ranged: 1}

  - id: agitator
    name: {en: Agitator, pl: Agitator}
    type: module
    emblem: two-coins
    count: 3
    edges:
      front: {link: true}
    inflicts: {control: true}
    abilities: [turn-the-taken]

  - id: saboteur
    name: {en: Saboteur, pl: Dywersant}
    type: module
    emblem: bolt-cutter
    edges:
      all: {link: true}
    inflicts: {initiative: -1}

  - id: medic
    name: {en: Medic, pl: Medyk}
    type: module
    emblem: medical-drip
    edges:
      front: {link: true}
    grants: {medic: true}

  - id: scout
    name: {en: Scout, pl: Zwiadowca}
    type: module
    emblem: binoculars
    count: 2
    edges:
      front: {link: true}
    grants: {initiative: 1}

  - id: mine
    name: {en: Mine, pl: Mina}
    type: foundation
    count: 2
    abilities: [mine]

  - id: battle
    name: {en: Battle, pl: Bitwa}
    type: instant
    count: 5
    action: battle

  - id: move
    name: {en: Move, pl: Ruch}
    type: instant
    count: 3
    action: move

  - id: push-back
    name: {en: Push Back, pl: Odepchnięcie}
    type: instant
    count: 3
    action: push-back

  - id: rotation
    name: {en: Rotation, pl: Obrót}
    type: instant
    count: 3
    action: rotation

  - id: castling
    name: {en: Castling, pl: Roszada}
    type: instant
    count: 2
    action: castling

  - id: sniper
    name: {en: Sniper, pl: Snajper}
    type: instant
    action: sniper

# Each Polish name in its six cases, and its gender, for the sentences of the log.
name-forms:
  - [Vegas, Vegas, Vegas, Vegas, Vegas, Vegas, n]
  - [Sztab, Sztabu, Sztabowi, Sztab, Sztabem, Sztabie, m]
  - [Najemnik, Najemnika, Najemnikowi, Najemnika, Najemnikiem, Najemniku, m]
  - [Ochroniarz, Ochroniarza, Ochroniarzowi, Ochroniarza, Ochroniarzem, Ochroniarzu, m]
  - [Strażnik, Strażnika, Strażnikowi, Strażnika, Strażnikiem, Strażniku, m]
  - [Strzelec, Strzelca, Strzelcowi, Strzelca, Strzelcem, Strzelcu, m]
  - [Agitator, Agitatora, Agitatorowi, Agitatora, Agitatorem, Agitatorze, m]
  - [Dywersant, Dywersanta, Dywersantowi, Dywersanta, Dywersantem, Dywersancie, m]
  - [Medyk, Medyka, Medykowi, Medyka, Medykiem, Medyku, m]
  - [Zwiadowca, Zwiadowcy, Zwiadowcy, Zwiadowcę, Zwiadowcą, Zwiadowcy, m]
  - [Mina, Miny, Minie, Minę, Miną, Minie, f]
  - [Bitwa, Bitwy, Bitwie, Bitwę, Bitwą, Bitwie, f]
  - [Ruch, Ruchu, Ruchowi, Ruch, Ruchem, Ruchu, m]
  - [Odepchnięcie, Odepchnięcia, Odepchnięciu, Odepchnięcie, Odepchnięciem, Odepchnięciu, n]
  - [Obrót, Obrotu, Obrotowi, Obrót, Obrotem, Obrocie, m]
  - [Roszada, Roszady, Roszadzie, Roszadę, Roszadą, Roszadzie, f]
  - [Snajper, Snajpera, Snajperowi, Snajpera, Snajperem, Snajperze, m]
