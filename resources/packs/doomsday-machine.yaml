# The tile values are model-read from pictures of the printed tiles.
format: 1
id: doomsday-machine
kind: faction
name: {en: Doomsday Machine, pl: Doomsday Machine}
idea:
  en: "Passes shots from unit to unit, doubling them on the way."
  pl: "Przekazuje Strzały z jednostki do jednostki i mnoży je po drodze."
difficulty: hard
color: "#4a5d6e"
emblem: gears
style: wasteland
story:
  en: "It lay folded under a salt flat, waiting for a signal that never came. One day it stopped waiting, and began to unpack itself, gun by gun."
  pl: "Leżała złożona pod słonym jeziorem i czekała na sygnał, który nigdy nie nadszedł. Pewnego dnia przestała czekać i zaczęła wysuwać z piasku działo za działem."
advice:
  en: |-
    Build the path before the battle: a shot that is redirected twice can hit three targets.
    One lost piece breaks the whole path, so save Realignment for mending it.
  pl: |-
    Zbuduj tor przed Bitwą: Strzał przekierowany dwa razy może trafić trzy cele.
    Jedna strata przerywa cały tor, więc Przestawienie zachowaj na jego naprawę.
credits:
  en: An unofficial sheet for Neuroshima Hex! by Portal Games. Its words and tile design are Hexwright's own.
  pl: Nieoficjalna karta do gry Neuroshima Hex! wydawnictwa Portal Games. Teksty i wygląd żetonów pochodzą z Hexwright.
abilities:
  turn-own-unit:   # DM1
    name: {en: Realignment, pl: Przestawienie}
    icon: clockwise-rotation
    when: turn
    target: {side: own, choose: 1}
    do: turn

tiles:
  - id: hq
    name: {en: HQ, pl: Sztab}
    type: hq
    emblem: gears
    health: 20
    initiative: [0]
    edges:
      all: {melee: 1}
    abilities: [turn-own-unit]   # DM1

  - id: alpha-shooter
    name: {en: Alpha Shooter, pl: Strzelec Alfa}
    type: warrior
    emblem: sentry-gun
    count: 2
    initiative: [3]
    edges:
      front-right: {ranged: 1}
      front-left: {ranged: 1}

  - id: gamma-shooter
    name: {en: Gamma Shooter, pl: Strzelec Gamma}
    type: warrior
    emblem: turret
    initiative: [2, 1]
    toughness: 1
    edges:
      front: {ranged: 1}
      back-right: {armor: true}
      back-left: {armor: true}

  - id: delta-shooter
    name: {en: Delta Shooter, pl: Strzelec Delta}
    type: warrior
    emblem: tank-tread
    initiative: [1]
    toughness: 1
    edges:
      front: {ranged: 2}

  - id: omega-shooter
    name: {en: Omega Shooter, pl: Strzelec Omega}
    type: warrior
    emblem: minigun
    count: 4
    initiative: [2]
    edges:
      front: {ranged: 1}
      front-right: {ranged: 1}
      back: {armor: true}
      front-left: {ranged: 1}

  - id: gauss-cannon
    name: {en: Gauss Cannon, pl: Działko Gaussa}
    type: warrior
    emblem: laser-turret
    count: 2
    initiative: [1]
    toughness: 1
    edges:
      front: {piercing: 1}

  - id: tripler   # DM2
    name: {en: Tripler, pl: Roztrajacz}
    type: warrior
    emblem: split-arrows
    count: 2
    toughness: 1
    edges:
      front: {redirection-out: true}
      front-right: {redirection-out: true}
      back-right: {redirection-in: true}
      back: {redirection-in: true}
      back-left: {redirection-in: true}
      front-left: {redirection-out: true}

  - id: doom-net-fighter   # DM2
    name: {en: Doom Net Fighter, pl: Sieciarz Zagłady}
    type: warrior
    emblem: fishing-net
    count: 2
    edges:
      front: {net: true, redirection-out: true}
      front-right: {redirection-in: true}
      back-right: {redirection-in: true}
      back: {redirection-in: true}
      back-left: {redirection-in: true}
      front-left: {redirection-in: true}

  - id: fireblast   # DM2
    name: {en: Fireblast, pl: Stanowisko Ogniowe}
    type: warrior
    emblem: bunker
    count: 2
    toughness: 1
    edges:
      front: {armor: true, redirection-out: true}
      front-right: {redirection-in: true}
      back-right: {redirection-in: true}
      back: {redirection-in: true}
      back-left: {redirection-in: true}
      front-left: {redirection-in: true}

  - id: medic
    name: {en: Medic, pl: Medyk}
    type: module
    emblem: medical-drip
    count: 5
    edges:
      front: {link: true, long-link: true}   # DM3
    grants: {medic: true}

  - id: officer
    name: {en: Officer, pl: Oficer}
    type: module
    emblem: rank-3
    count: 2
    edges:
      front: {link: true, long-link: true}   # DM3
    grants: {ranged: 1}

  - id: main-war-processor
    name: {en: Main War Processor, pl: Główny Procesor Bojowy}
    type: module
    emblem: processor
    count: 2
    edges:
      front: {link: true, long-link: true}   # DM3
    grants: {extra-action: true}

  - id: scout
    name: {en: Scout, pl: Zwiadowca}
    type: module
    emblem: radar-dish
    count: 2
    edges:
      front: {link: true}
      back-right: {link: true}
    grants: {initiative: 1}

  - id: trap
    name: {en: Trap, pl: Pułapka}
    type: module
    emblem: wolf-trap
    edges:
      front: {trap: true}   # DM4

  - id: battle
    name: {en: Battle, pl: Bitwa}
    type: instant
    count: 4
    action: battle

  - id: push-back
    name: {en: Push Back, pl: Odepchnięcie}
    type: instant
    action: push-back

  - id: small-bomb
    name: {en: Small Bomb, pl: Mała Bomba}
    type: instant
    action: small-bomb   # DM5.2

# Each Polish name in its six cases, and its gender, for the sentences of the log.
name-forms:
  - [Doomsday Machine, Doomsday Machine, Doomsday Machine, Doomsday Machine, Doomsday Machine, Doomsday Machine, f]
  - [Sztab, Sztabu, Sztabowi, Sztab, Sztabem, Sztabie, m]
  - [Strzelec Alfa, Strzelca Alfa, Strzelcowi Alfa, Strzelca Alfa, Strzelcem Alfa, Strzelcu Alfa, m]
  - [Strzelec Gamma, Strzelca Gamma, Strzelcowi Gamma, Strzelca Gamma, Strzelcem Gamma, Strzelcu Gamma, m]
  - [Strzelec Delta, Strzelca Delta, Strzelcowi Delta, Strzelca Delta, Strzelcem Delta, Strzelcu Delta, m]
  - [Strzelec Omega, Strzelca Omega, Strzelcowi Omega, Strzelca Omega, Strzelcem Omega, Strzelcu Omega, m]
  - [Działko Gaussa, Działka Gaussa, Działku Gaussa, Działko Gaussa, Działkiem Gaussa, Działku Gaussa, n]
  - [Roztrajacz, Roztrajacza, Roztrajaczowi, Roztrajacza, Roztrajaczem, Roztrajaczu, m]
  - [Sieciarz Zagłady, Sieciarza Zagłady, Sieciarzowi Zagłady, Sieciarza Zagłady, Sieciarzem Zagłady, Sieciarzu Zagłady, m]
  - [Stanowisko Ogniowe, Stanowiska Ogniowego, Stanowisku Ogniowemu, Stanowisko Ogniowe, Stanowiskiem Ogniowym, Stanowisku Ogniowym, n]
  - [Medyk, Medyka, Medykowi, Medyka, Medykiem, Medyku, m]
  - [Oficer, Oficera, Oficerowi, Oficera, Oficerem, Oficerze, m]
  - [Główny Procesor Bojowy, Głównego Procesora Bojowego, Głównemu Procesorowi Bojowemu, Główny Procesor Bojowy, Głównym Procesorem Bojowym, Głównym Procesorze Bojowym, m]
  - [Zwiadowca, Zwiadowcy, Zwiadowcy, Zwiadowcę, Zwiadowcą, Zwiadowcy, m]
  - [Pułapka, Pułapki, Pułapce, Pułapkę, Pułapką, Pułapce, f]
  - [Bitwa, Bitwy, Bitwie, Bitwę, Bitwą, Bitwie, f]
  - [Odepchnięcie, Odepchnięcia, Odepchnięciu, Odepchnięcie, Odepchnięciem, Odepchnięciu, n]
  - [Mała Bomba, Małej Bomby, Małej Bombie, Małą Bombę, Małą Bombą, Małej Bombie, f]
