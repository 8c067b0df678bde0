# The tile values are model-read from pictures of the printed tiles.
format: 1
id: moloch
kind: faction
name: {en: Moloch, pl: Moloch}
idea:
  en: "Sturdy machines that seldom move, and shoot from behind armor."
  pl: "Wytrzymałe maszyny, które rzadko się ruszają i strzelają zza Pancerza."
difficulty: easy
color: "#c0392b"
emblem: cyborg-face
style: wasteland
story:
  en: "It was built to run a war, and nobody has told it that the war is over. Its factories have crept across half a continent, and each spring they send out machines that learnt from last year's dead."
  pl: "Zbudowano go, by prowadził wojnę, i nikt mu nie powiedział, że wojna się skończyła. Jego fabryki rozpełzły się po połowie kontynentu, a każdej wiosny wypuszczają maszyny mądrzejsze o zeszłoroczne straty."
advice:
  en: |-
    Your units are sturdy and seldom move: place each one where it will still have a target three turns from now.
    Keep shooters beside the HQ, and use Push Back to clear their lines.
  pl: |-
    Twoje jednostki są wytrzymałe i rzadko się ruszają: wystawiaj je tam, gdzie będą miały cel także za trzy tury.
    Trzymaj strzelców przy Sztabie, a Odepchnięciem oczyszczaj im linie strzału.
credits:
  en: An unofficial sheet for Neuroshima Hex! by Portal Games. Its words and tile design are Hexwright's own.
  pl: Nieoficjalna karta do gry Neuroshima Hex! wydawnictwa Portal Games. Teksty i wygląd żetonów pochodzą z Hexwright.
tiles:
  - id: hq
    name: {en: HQ, pl: Sztab}
    type: hq
    emblem: cyborg-face
    health: 20
    initiative: [0]
    edges:
      all: {melee: 1, link: true}
    grants: {ranged: 1}

  - id: blocker
    name: {en: Blocker, pl: Bloker}
    type: warrior
    emblem: bolt-shield
    count: 2
    toughness: 2
    edges:
      front: {armor: true}

  - id: hybrid
    name: {en: Hybrid, pl: Cyborg}
    type: warrior
    emblem: android-mask
    count: 2
    initiative: [3]
    edges:
      front: {ranged: 1}

  - id: gauss-cannon
    name: {en: Gauss Cannon, pl: Działko Gaussa}
    type: warrior
    emblem: tesla-turret
    initiative: [1]
    toughness: 1
    edges:
      back-left: {piercing: 1}

  - id: juggernaut
    name: {en: Juggernaut, pl: Juggernaut}
    type: warrior
    emblem: mecha-mask
    initiative: [1]
    toughness: 1
    edges:
      front: {melee: 2, armor: true}
      front-right: {ranged: 1}
      back-right: {armor: true}
      back-left: {armor: true}

  - id: hunter-killer
    name: {en: Hunter-Killer, pl: Łowca}
    type: warrior
    emblem: spider-bot
    count: 2
    initiative: [3]
    edges:
      front: {melee: 1}
      front-right: {melee: 1}
      back: {melee: 1}
      front-left: {melee: 1}

  - id: clown
    name: {en: Clown, pl: Klaun}
    type: warrior
    emblem: clown
    initiative: [2]
    toughness: 1
    edges:
      front: {melee: 1}
      front-left: {melee: 1}
    abilities: [explosive]

  - id: armored-hunter
    name: {en: Armored Hunter, pl: Opancerzony Łowca}
    type: warrior
    emblem: mecha-head
    count: 2
    initiative: [2]
    edges:
      all: {melee: 1}
      front: {armor: true}
      front-left: {armor: true}

  - id: armored-guard
    name: {en: Armored Guard, pl: Opancerzony Wartownik}
    type: warrior
    emblem: walking-turret
    initiative: [2]
    edges:
      front: {armor: true}
      front-right: {ranged: 1}
      front-left: {ranged: 1}

  - id: guard
    name: {en: Guard, pl: Wartownik}
    type: warrior
    emblem: sentry-gun
    initiative: [2]
    edges:
      front: {ranged: 1}
      front-left: {ranged: 1}

  - id: protector
    name: {en: Protector, pl: Obrońca}
    type: warrior
    emblem: tracked-robot
    initiative: [1]
    toughness: 1
    edges:
      front: {ranged: 1}
      front-right: {ranged: 1}
      front-left: {ranged: 1}

  - id: ripper
    name: {en: Ripper, pl: Rozpruwacz}
    type: warrior
    emblem: circular-sawblade
    initiative: [2]
    edges:
      front: {melee: 2}

  - id: net-fighter
    name: {en: Net Fighter, pl: Sieciarz}
    type: warrior
    emblem: fishing-net
    edges:
      front: {net: true}
      front-left: {net: true}

  - id: stormtrooper
    name: {en: Stormtrooper, pl: Szturmowiec}
    type: warrior
    emblem: battle-mech
    initiative: [2, 1]
    toughness: 1
    edges:
      front: {ranged: 1}

  - id: mother
    name: {en: Mother, pl: Matka}
    type: module
    emblem: processor
    edges:
      front: {link: true}
    grants: {extra-action: true}

  - id: medic
    name: {en: Medic, pl: Medyk}
    type: module
    emblem: medical-drip
    count: 2
    edges:
      front: {link: true}
      back-right: {link: true}
      back-left: {link: true}
    grants: {medic: true}

  - id: brain
    name: {en: Brain, pl: Mózg}
    type: module
    emblem: brain
    edges:
      front: {link: true}
      back-right: {link: true}
      back-left: {link: true}
    grants: {melee: 1, ranged: 1}

  - id: officer
    name: {en: Officer, pl: Oficer}
    type: module
    emblem: rank-3
    edges:
      front-right: {link: true}
      back: {link: true}
      front-left: {link: true}
    grants: {ranged: 1}

  - id: scout
    name: {en: Scout, pl: Zwiadowca}
    type: module
    emblem: binoculars
    edges:
      front: {link: true}
      back-right: {link: true}
      back-left: {link: true}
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
    count: 5
    action: push-back

  - id: air-strike
    name: {en: Air Strike, pl: Bomba}
    type: instant
    action: air-strike

# Each Polish name in its six cases, and its gender, for the sentences of the log.
name-forms:
  - [Moloch, Molocha, Molochowi, Molocha, Molochem, Molochu, m]
  - [Sztab, Sztabu, Sztabowi, Sztab, Sztabem, Sztabie, m]
  - [Bloker, Blokera, Blokerowi, Blokera, Blokerem, Blokerze, m]
  - [Cyborg, Cyborga, Cyborgowi, Cyborga, Cyborgiem, Cyborgu, m]
  - [Działko Gaussa, Działka Gaussa, Działku Gaussa, Działko Gaussa, Działkiem Gaussa, Działku Gaussa, n]
  - [Juggernaut, Juggernauta, Juggernautowi, Juggernauta, Juggernautem, Juggernaucie, m]
  - [Łowca, Łowcy, Łowcy, Łowcę, Łowcą, Łowcy, m]
  - [Klaun, Klauna, Klaunowi, Klauna, Klaunem, Klaunie, m]
  - [Opancerzony Łowca, Opancerzonego Łowcy, Opancerzonemu Łowcy, Opancerzonego Łowcę, Opancerzonym Łowcą, Opancerzonym Łowcy, m]
  - [Opancerzony Wartownik, Opancerzonego Wartownika, Opancerzonemu Wartownikowi, Opancerzonego Wartownika, Opancerzonym Wartownikiem, Opancerzonym Wartowniku, m]
  - [Wartownik, Wartownika, Wartownikowi, Wartownika, Wartownikiem, Wartowniku, m]
  - [Obrońca, Obrońcy, Obrońcy, Obrońcę, Obrońcą, Obrońcy, m]
  - [Rozpruwacz, Rozpruwacza, Rozpruwaczowi, Rozpruwacza, Rozpruwaczem, Rozpruwaczu, m]
  - [Sieciarz, Sieciarza, Sieciarzowi, Sieciarza, Sieciarzem, Sieciarzu, m]
  - [Szturmowiec, Szturmowca, Szturmowcowi, Szturmowca, Szturmowcem, Szturmowcu, m]
  - [Matka, Matki, Matce, Matkę, Matką, Matce, f]
  - [Medyk, Medyka, Medykowi, Medyka, Medykiem, Medyku, m]
  - [Mózg, Mózgu, Mózgowi, Mózg, Mózgiem, Mózgu, m]
  - [Oficer, Oficera, Oficerowi, Oficera, Oficerem, Oficerze, m]
  - [Zwiadowca, Zwiadowcy, Zwiadowcy, Zwiadowcę, Zwiadowcą, Zwiadowcy, m]
  - [Bitwa, Bitwy, Bitwie, Bitwę, Bitwą, Bitwie, f]
  - [Ruch, Ruchu, Ruchowi, Ruch, Ruchem, Ruchu, m]
  - [Odepchnięcie, Odepchnięcia, Odepchnięciu, Odepchnięcie, Odepchnięciem, Odepchnięciu, n]
  - [Bomba, Bomby, Bombie, Bombę, Bombą, Bombie, f]
