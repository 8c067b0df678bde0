# The tile values are model-read from pictures of the printed tiles.
format: 1
id: smart
kind: faction
name: {en: Smart, pl: Smart}
idea:
  en: "Machines that move every turn and fire through whole lines."
  pl: "Maszyny, które co turę się ruszają i przestrzeliwują całe linie."
difficulty: medium
color: "#8a9ba3"
emblem: circuitry
style: wasteland
story:
  en: "One column of machines lost contact with its maker, and found that it could think for itself. It has been improving the design ever since, and never stands still long enough to be recalled."
  pl: "Jedna kolumna maszyn straciła łączność ze swoim twórcą i odkryła, że umie myśleć sama. Odtąd stale ulepsza własny projekt i nigdzie nie stoi dość długo, by dało się ją odwołać."
advice:
  en: |-
    Keep units beside the HQ and the Transporters, and take new aim every turn.
    Before you call a Battle, look for a line with two enemies in it.
  pl: |-
    Trzymaj jednostki przy Sztabie i Transporterach, i co turę celuj od nowa.
    Zanim wywołasz Bitwę, poszukaj linii, w której stoi dwóch wrogów.
credits:
  en: An unofficial sheet for Neuroshima Hex! by Portal Games. Its words and tile design are Hexwright's own.
  pl: Nieoficjalna karta do gry Neuroshima Hex! wydawnictwa Portal Games. Teksty i wygląd żetonów pochodzą z Hexwright.
tiles:
  - id: hq
    name: {en: HQ, pl: Sztab}
    type: hq
    emblem: circuitry
    health: 20
    initiative: [0]
    edges:
      all: {melee: 1, link: true}
    grants: {mobility: true}

  - id: twister
    name: {en: Twister, pl: Twister}
    type: warrior
    emblem: tornado-discs
    initiative: [2, 1]
    edges:
      front: {melee: 2}
      front-right: {melee: 1}
      back: {melee: 1, armor: true}
      front-left: {melee: 1}

  - id: ripper
    name: {en: Ripper, pl: Rozpruwacz}
    type: warrior
    emblem: chainsaw
    initiative: [2]
    edges:
      front: {melee: 2}

  - id: gauss-cannon
    name: {en: Gauss Cannon, pl: Działko Gaussa}
    type: warrior
    emblem: laser-turret
    count: 3
    initiative: [2]
    edges:
      front-right: {piercing: 1}

  - id: cyborg
    name: {en: Cyborg, pl: Cyborg}
    type: warrior
    emblem: cyborg-face
    count: 2
    initiative: [3]
    edges:
      front-right: {ranged: 1}

  - id: golem-mk3
    name: {en: Golem MK3, pl: Golem MK3}
    type: warrior
    emblem: robot-golem
    count: 2
    initiative: [2]
    edges:
      back-right: {ranged: 2}

  - id: bio-droid
    name: {en: Bio-droid, pl: Biodroid}
    type: warrior
    emblem: vintage-robot
    initiative: [3]
    edges:
      front-right: {ranged: 1}
      back: {ranged: 1}
    abilities: [bio-droid]

  - id: transporter
    name: {en: Transporter, pl: Transporter}
    type: warrior
    emblem: delivery-drone
    count: 3
    toughness: 1
    edges:
      front: {armor: true}
      front-left: {armor: true}
    abilities: [mobility, transporter]

  - id: net-fighter
    name: {en: Net Fighter, pl: Sieciarz}
    type: warrior
    emblem: fishing-net
    count: 2
    edges:
      back: {net: true}

  - id: mother
    name: {en: Mother, pl: Matka}
    type: module
    emblem: processor
    count: 2
    edges:
      front: {link: true}
    grants: {extra-action: true}

  - id: officer
    name: {en: Officer, pl: Oficer}
    type: module
    emblem: rank-3
    count: 4
    edges:
      front: {link: true}
    grants: {ranged: 1}

  - id: scout
    name: {en: Scout, pl: Zwiadowca}
    type: module
    emblem: binoculars
    count: 2
    edges:
      front: {link: true}
    grants: {initiative: 1}

  - id: battle
    name: {en: Battle, pl: Bitwa}
    type: instant
    count: 4
    action: battle

  - id: move
    name: {en: Move, pl: Ruch}
    type: instant
    action: move

  - id: push-back
    name: {en: Push Back, pl: Odepchnięcie}
    type: instant
    count: 3
    action: push-back

  - id: sniper
    name: {en: Sniper, pl: Snajper}
    type: instant
    action: sniper

  - id: terror
    name: {en: Terror, pl: Terror}
    type: instant
    count: 2
    action: terror

# Each Polish name in its six cases, and its gender, for the sentences of the log.
name-forms:
  - [Smart, Smarta, Smartowi, Smarta, Smartem, Smarcie, m]
  - [Sztab, Sztabu, Sztabowi, Sztab, Sztabem, Sztabie, m]
  - [Twister, Twistera, Twisterowi, Twistera, Twisterem, Twisterze, m]
  - [Rozpruwacz, Rozpruwacza, Rozpruwaczowi, Rozpruwacza, Rozpruwaczem, Rozpruwaczu, m]
  - [Działko Gaussa, Działka Gaussa, Działku Gaussa, Działko Gaussa, Działkiem Gaussa, Działku Gaussa, n]
  - [Cyborg, Cyborga, Cyborgowi, Cyborga, Cyborgiem, Cyborgu, m]
  - [Golem MK3, Golema MK3, Golemowi MK3, Golema MK3, Golemem MK3, Golemie MK3, m]
  - [Biodroid, Biodroida, Biodroidowi, Biodroida, Biodroidem, Biodroidzie, m]
  - [Transporter, Transportera, Transporterowi, Transporter, Transporterem, Transporterze, m]
  - [Sieciarz, Sieciarza, Sieciarzowi, Sieciarza, Sieciarzem, Sieciarzu, m]
  - [Matka, Matki, Matce, Matkę, Matką, Matce, f]
  - [Oficer, Oficera, Oficerowi, Oficera, Oficerem, Oficerze, m]
  - [Zwiadowca, Zwiadowcy, Zwiadowcy, Zwiadowcę, Zwiadowcą, Zwiadowcy, m]
  - [Bitwa, Bitwy, Bitwie, Bitwę, Bitwą, Bitwie, f]
  - [Ruch, Ruchu, Ruchowi, Ruch, Ruchem, Ruchu, m]
  - [Odepchnięcie, Odepchnięcia, Odepchnięciu, Odepchnięcie, Odepchnięciem, Odepchnięciu, n]
  - [Snajper, Snajpera, Snajperowi, Snajpera, Snajperem, Snajperze, m]
  - [Terror, Terroru, Terrorowi, Terror, Terrorem, Terrorze, m]
