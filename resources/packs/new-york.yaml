# The tile values are model-read from pictures of the printed tiles.
format: 1
id: new-york
kind: faction
name: {en: New York, pl: Nowy Jork}
idea:
  en: "A tough fort around the HQ, with sharpshooters and spies."
  pl: "Twardy fort wokół Sztabu, ze strzelcami wyborowymi i Szpiegami."
difficulty: easy
color: "#5f6fa8"
emblem: modern-city
style: wasteland
story:
  en: "Among the stumps of the towers they still raise the old flag every morning. The city has a president, a police force and a list of everything that it means to take back."
  pl: "Wśród kikutów wieżowców wciąż co rano wciągają na maszt starą flagę. Miasto ma prezydenta, policję i listę wszystkiego, co zamierza odzyskać."
advice:
  en: |-
    Units beside your HQ are tougher: build a tight fort and shoot out of it.
    Put Spies where the enemy's modules will help them.
  pl: |-
    Jednostki przy twoim Sztabie są wytrzymalsze: zbuduj ciasny fort i strzelaj zza niego.
    Wystawiaj Szpiegów tam, gdzie pomogą im wrogie Moduły.
credits:
  en: An unofficial sheet for Neuroshima Hex! by Portal Games. Its words and tile design are Hexwright's own.
  pl: Nieoficjalna karta do gry Neuroshima Hex! wydawnictwa Portal Games. Teksty i wygląd żetonów pochodzą z Hexwright.
tiles:
  - id: hq
    name: {en: HQ, pl: Sztab}
    type: hq
    emblem: modern-city
    health: 20
    initiative: [0]
    edges:
      all: {melee: 1, link: true}
    grants: {toughness: 1}

  - id: spy-cleaner
    name: {en: Spy Cleaner, pl: Szpieg-Czyściciel}
    type: warrior
    emblem: ninja-mask
    initiative: [2]
    edges:
      all: {melee: 1}
    abilities: [spy]

  - id: spy-shooter
    name: {en: Spy Shooter, pl: Szpieg-Strzelec}
    type: warrior
    emblem: spy
    count: 2
    initiative: [2]
    edges:
      front: {armor: true}
      front-right: {ranged: 1}
      front-left: {ranged: 1}
    abilities: [spy]

  - id: rocket-launcher
    name: {en: Rocket Launcher, pl: Wyrzutnia Rakiet}
    type: warrior
    emblem: missile-launcher
    initiative: [2]
    edges:
      front: {rocket: true}

  - id: shotgun
    name: {en: Shotgun, pl: Strzelba}
    type: warrior
    emblem: sawed-off-shotgun
    initiative: [2]
    edges:
      front: {shotgun: true}

  - id: hammer
    name: {en: Hammer, pl: Kafar}
    type: warrior
    emblem: warhammer
    count: 2
    initiative: [2]
    edges:
      front: {melee: 2}

  - id: steel-boxer
    name: {en: Steel Boxer, pl: Stalowy Bokser}
    type: warrior
    emblem: boxing-glove
    count: 2
    initiative: [2, 1]
    edges:
      front: {melee: 1}
      front-right: {melee: 1}

  - id: sharpshooter
    name: {en: Sharpshooter, pl: Strzelec Wyborowy}
    type: warrior
    emblem: lee-enfield
    count: 2
    initiative: [2]
    edges:
      front: {ranged: 1}
    abilities: [sharpshooter]

  - id: cop
    name: {en: Cop, pl: Gliniarz}
    type: warrior
    emblem: police-officer-head
    count: 2
    initiative: [3]
    edges:
      front: {melee: 1}

  - id: shooter
    name: {en: Shooter, pl: Strzelec}
    type: warrior
    emblem: pistol-gun
    initiative: [3]
    edges:
      front: {ranged: 1}

  - id: pusher
    name: {en: Pusher, pl: Pchacz}
    type: warrior
    emblem: strong
    initiative: [2]
    toughness: 1
    edges:
      front: {melee: 1, armor: true}
      front-right: {melee: 1}
      front-left: {melee: 1}
    abilities: [push-back]

  - id: net-fighter
    name: {en: Net Fighter, pl: Sieciarz}
    type: warrior
    emblem: fishing-net
    edges:
      front-left: {net: true}

  - id: sergeant
    name: {en: Sergeant, pl: Sierżant}
    type: module
    emblem: sergeant
    edges:
      front: {link: true}
      back-right: {link: true}
      back-left: {link: true}
    grants: {extra-action: true}

  - id: officer-1
    name: {en: Officer I, pl: Oficer I}
    type: module
    emblem: rank-2
    count: 2
    edges:
      front: {link: true}
      front-right: {link: true}
      front-left: {link: true}
    grants: {melee: 1}

  - id: officer-2
    name: {en: Officer II, pl: Oficer II}
    type: module
    emblem: rank-3
    count: 2
    edges:
      front: {link: true}
      front-right: {link: true}
      front-left: {link: true}
    grants: {ranged: 1}

  - id: scout
    name: {en: Scout, pl: Zwiadowca}
    type: module
    emblem: binoculars
    count: 2
    edges:
      front: {link: true}
      back-right: {link: true}
      back-left: {link: true}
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
    count: 2
    action: move

  - id: push-back
    name: {en: Push Back, pl: Odepchnięcie}
    type: instant
    action: push-back

  - id: sniper
    name: {en: Sniper, pl: Snajper}
    type: instant
    action: sniper

# Each Polish name in its six cases, and its gender, for the sentences of the log.
name-forms:
  - [Nowy Jork, Nowego Jorku, Nowemu Jorkowi, Nowy Jork, Nowym Jorkiem, Nowym Jorku, m]
  - [Sztab, Sztabu, Sztabowi, Sztab, Sztabem, Sztabie, m]
  - [Szpieg-Czyściciel, Szpiega-Czyściciela, Szpiegowi-Czyścicielowi, Szpiega-Czyściciela, Szpiegiem-Czyścicielem, Szpiegu-Czyścicielu, m]
  - [Szpieg-Strzelec, Szpiega-Strzelca, Szpiegowi-Strzelcowi, Szpiega-Strzelca, Szpiegiem-Strzelcem, Szpiegu-Strzelcu, m]
  - [Wyrzutnia Rakiet, Wyrzutni Rakiet, Wyrzutni Rakiet, Wyrzutnię Rakiet, Wyrzutnią Rakiet, Wyrzutni Rakiet, f]
  - [Strzelba, Strzelby, Strzelbie, Strzelbę, Strzelbą, Strzelbie, f]
  - [Kafar, Kafara, Kafarowi, Kafara, Kafarem, Kafarze, m]
  - [Stalowy Bokser, Stalowego Boksera, Stalowemu Bokserowi, Stalowego Boksera, Stalowym Bokserem, Stalowym Bokserze, m]
  - [Strzelec Wyborowy, Strzelca Wyborowego, Strzelcowi Wyborowemu, Strzelca Wyborowego, Strzelcem Wyborowym, Strzelcu Wyborowym, m]
  - [Gliniarz, Gliniarza, Gliniarzowi, Gliniarza, Gliniarzem, Gliniarzu, m]
  - [Strzelec, Strzelca, Strzelcowi, Strzelca, Strzelcem, Strzelcu, m]
  - [Pchacz, Pchacza, Pchaczowi, Pchacza, Pchaczem, Pchaczu, m]
  - [Sieciarz, Sieciarza, Sieciarzowi, Sieciarza, Sieciarzem, Sieciarzu, m]
  - [Sierżant, Sierżanta, Sierżantowi, Sierżanta, Sierżantem, Sierżancie, m]
  - [Oficer I, Oficera I, Oficerowi I, Oficera I, Oficerem I, Oficerze I, m]
  - [Oficer II, Oficera II, Oficerowi II, Oficera II, Oficerem II, Oficerze II, m]
  - [Zwiadowca, Zwiadowcy, Zwiadowcy, Zwiadowcę, Zwiadowcą, Zwiadowcy, m]
  - [Mina, Miny, Minie, Minę, Miną, Minie, f]
  - [Bitwa, Bitwy, Bitwie, Bitwę, Bitwą, Bitwie, f]
  - [Ruch, Ruchu, Ruchowi, Ruch, Ruchem, Ruchu, m]
  - [Odepchnięcie, Odepchnięcia, Odepchnięciu, Odepchnięcie, Odepchnięciem, Odepchnięciu, n]
  - [Snajper, Snajpera, Snajperowi, Snajpera, Snajperem, Snajperze, m]
