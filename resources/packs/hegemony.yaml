# The tile values are model-read from pictures of the printed tiles.
format: 1
id: hegemony
kind: faction
name: {en: Hegemony, pl: Hegemonia}
idea:
  en: "Brawlers who net the enemy and then beat it at close range."
  pl: "Zabijaki, które sieciują wroga, a potem biją go z bliska."
difficulty: easy
color: "#d9a514"
emblem: bull-horns
style: wasteland
story:
  en: "In the southern desert the law is whoever is left standing in the arena. The gangs quarrel over every can of fuel, until somebody points at a richer town."
  pl: "Na południowej pustyni prawem jest ten, kto ostatni stoi na arenie. Gangi kłócą się o każdy kanister paliwa, dopóki ktoś nie wskaże im bogatszego miasta."
advice:
  en: |-
    Nets are your best defence: a netted unit does nothing, however fast it is.
    Your HQ and Officers make melee stronger, so bring the fight close to them.
  pl: |-
    Sieci to twoja najlepsza obrona: zasieciowana jednostka nic nie zrobi, choćby była najszybsza.
    Sztab i Oficerowie wzmacniają Ciosy, więc ściągaj walkę blisko nich.
credits:
  en: An unofficial sheet for Neuroshima Hex! by Portal Games. Its words and tile design are Hexwright's own.
  pl: Nieoficjalna karta do gry Neuroshima Hex! wydawnictwa Portal Games. Teksty i wygląd żetonów pochodzą z Hexwright.
tiles:
  - id: hq
    name: {en: HQ, pl: Sztab}
    type: hq
    emblem: bull-horns
    health: 20
    initiative: [0]
    edges:
      all: {melee: 1, link: true}
    grants: {melee: 1}

  - id: runner
    name: {en: Runner, pl: Biegacz}
    type: warrior
    emblem: sprint
    count: 3
    initiative: [2]
    edges:
      front: {melee: 1}
    abilities: [mobility]

  - id: thug
    name: {en: Thug, pl: Bydlak}
    type: warrior
    emblem: spiked-bat
    initiative: [2]
    edges:
      front: {melee: 2}
      front-right: {melee: 1}
      front-left: {melee: 1}

  - id: ganger
    name: {en: Ganger, pl: Ganger}
    type: warrior
    emblem: bandit
    count: 4
    initiative: [3]
    edges:
      front-left: {melee: 1}

  - id: gladiator
    name: {en: Gladiator, pl: Gladiator}
    type: warrior
    emblem: spartan-helmet
    initiative: [1]
    toughness: 1
    edges:
      front: {melee: 2, armor: true}
      front-right: {melee: 2, armor: true}
      front-left: {melee: 2, armor: true}

  - id: net-fighter
    name: {en: Net Fighter, pl: Sieciarz}
    type: warrior
    emblem: fishing-net
    count: 2
    edges:
      front-right: {net: true}

  - id: net-master
    name: {en: Net Master, pl: Super-Sieciarz}
    type: warrior
    emblem: bolas
    initiative: [2]
    edges:
      back-right: {net: true}
      back: {melee: 1}
      back-left: {net: true}

  - id: guard
    name: {en: Guard, pl: Strażnik}
    type: warrior
    emblem: barbute
    initiative: [2]
    toughness: 1
    edges:
      front: {melee: 1}
      back-left: {melee: 1}
      front-left: {melee: 1}

  - id: universal-soldier
    name: {en: Universal Soldier, pl: Uniwersalny Żołnierz}
    type: warrior
    emblem: battle-gear
    count: 3
    initiative: [3]
    edges:
      front-left: {melee: 1, ranged: 1}

  - id: boss
    name: {en: Boss, pl: Boss}
    type: module
    emblem: barbarian
    edges:
      front: {link: true}
      front-left: {link: true}
    grants: {melee: 1, initiative: 1}

  - id: officer-1
    name: {en: Officer I, pl: Oficer I}
    type: module
    emblem: rank-2
    count: 2
    edges:
      front: {link: true}
      front-left: {link: true}
    grants: {melee: 1}

  - id: officer-2
    name: {en: Officer II, pl: Oficer II}
    type: module
    emblem: rank-3
    edges:
      front: {link: true}
      front-right: {link: true}
      front-left: {link: true}
    grants: {melee: 1}

  - id: scout
    name: {en: Scout, pl: Zwiadowca}
    type: module
    emblem: binoculars
    edges:
      front: {link: true}
      front-right: {link: true}
      front-left: {link: true}
    grants: {initiative: 1}

  - id: transport
    name: {en: Transport, pl: Transport}
    type: module
    emblem: jeep
    edges:
      all: {link: true}
    grants: {mobility: true}

  - id: quartermaster
    name: {en: Quartermaster, pl: Kwatermistrz}
    type: module
    emblem: ammo-box
    edges:
      front: {link: true}
    grants: {convert-attack: true}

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
    count: 2
    action: push-back

  - id: sniper
    name: {en: Sniper, pl: Snajper}
    type: instant
    action: sniper

# Each Polish name in its six cases, and its gender, for the sentences of the log.
name-forms:
  - [Hegemonia, Hegemonii, Hegemonii, Hegemonię, Hegemonią, Hegemonii, f]
  - [Sztab, Sztabu, Sztabowi, Sztab, Sztabem, Sztabie, m]
  - [Biegacz, Biegacza, Biegaczowi, Biegacza, Biegaczem, Biegaczu, m]
  - [Bydlak, Bydlaka, Bydlakowi, Bydlaka, Bydlakiem, Bydlaku, m]
  - [Ganger, Gangera, Gangerowi, Gangera, Gangerem, Gangerze, m]
  - [Gladiator, Gladiatora, Gladiatorowi, Gladiatora, Gladiatorem, Gladiatorze, m]
  - [Sieciarz, Sieciarza, Sieciarzowi, Sieciarza, Sieciarzem, Sieciarzu, m]
  - [Super-Sieciarz, Super-Sieciarza, Super-Sieciarzowi, Super-Sieciarza, Super-Sieciarzem, Super-Sieciarzu, m]
  - [Strażnik, Strażnika, Strażnikowi, Strażnika, Strażnikiem, Strażniku, m]
  - [Uniwersalny Żołnierz, Uniwersalnego Żołnierza, Uniwersalnemu Żołnierzowi, Uniwersalnego Żołnierza, Uniwersalnym Żołnierzem, Uniwersalnym Żołnierzu, m]
  - [Boss, Bossa, Bossowi, Bossa, Bossem, Bossie, m]
  - [Oficer I, Oficera I, Oficerowi I, Oficera I, Oficerem I, Oficerze I, m]
  - [Oficer II, Oficera II, Oficerowi II, Oficera II, Oficerem II, Oficerze II, m]
  - [Zwiadowca, Zwiadowcy, Zwiadowcy, Zwiadowcę, Zwiadowcą, Zwiadowcy, m]
  - [Transport, Transportu, Transportowi, Transport, Transportem, Transporcie, m]
  - [Kwatermistrz, Kwatermistrza, Kwatermistrzowi, Kwatermistrza, Kwatermistrzem, Kwatermistrzu, m]
  - [Bitwa, Bitwy, Bitwie, Bitwę, Bitwą, Bitwie, f]
  - [Ruch, Ruchu, Ruchowi, Ruch, Ruchem, Ruchu, m]
  - [Odepchnięcie, Odepchnięcia, Odepchnięciu, Odepchnięcie, Odepchnięciem, Odepchnięciu, n]
  - [Snajper, Snajpera, Snajperowi, Snajpera, Snajperem, Snajperze, m]
