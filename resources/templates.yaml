# What the editor starts a new tile or a new ability from. Its abilities are named for what will carry them.
format: 1
id: templates
abilities:
  unit:
    when: placed
    target: {reach: adjacent, side: enemy, choose: 1}
    do: {wound: 1}
  edge:
    when: attacking
    target: {reach: edge, side: enemy}
    do: {wound: 1}
  foundation:
    when: entering
    who: {reach: here, side: enemy}
    do: {wound: 1, target: subject}
  action:
    when: turn
    target: {side: enemy, not: hq, choose: 1}
    do: {wound: 1}
  player:
    when: turn
    limit: game
    do: {draw: 1}
  granted:
    when: always
    do: {immune: nets}
markers:
  marker:
    supply: 3
    when: always
    do: {initiative: -1}
tiles:
  - id: warrior
    name: {en: Blank warrior, pl: Pusty Wojownik}
    type: warrior

  - id: brawler
    name: {en: Brawler, pl: Zabijaka}
    type: warrior
    initiative: [2]
    edges:
      front: {melee: 1}
    emblem: punch

  - id: shooter
    name: {en: Shooter, pl: Strzelec}
    type: warrior
    initiative: [2]
    edges:
      front: {ranged: 1}
    emblem: revolver

  - id: netter
    name: {en: Netter, pl: Sieciarz}
    type: warrior
    edges:
      front: {net: true}
    emblem: fishing-net

  - id: blocker
    name: {en: Blocker, pl: Bloker}
    type: warrior
    toughness: 2
    edges:
      front: {armor: true}
    emblem: brick-wall

  - id: officer
    name: {en: Officer, pl: Oficer}
    type: module
    edges:
      front: {link: true}
      front-right: {link: true}
      front-left: {link: true}
    grants: {melee: 1}
    emblem: rank-3

  - id: scout
    name: {en: Scout, pl: Zwiadowca}
    type: module
    edges:
      front: {link: true}
      front-right: {link: true}
      front-left: {link: true}
    grants: {initiative: 1}
    emblem: binoculars

  - id: medic
    name: {en: Medic, pl: Medyk}
    type: module
    edges:
      front: {link: true}
      front-right: {link: true}
      front-left: {link: true}
    grants: {medic: true}
    emblem: medical-drip

  - id: module
    name: {en: Blank module, pl: Pusty Moduł}
    type: module
    edges:
      front: {link: true}

  - {id: battle, name: {en: Battle, pl: Bitwa}, type: instant, action: battle}
  - {id: move, name: {en: Move, pl: Ruch}, type: instant, action: move}
  - {id: push-back, name: {en: Push Back, pl: Odepchnięcie}, type: instant, action: push-back}
  - {id: sniper, name: {en: Sniper, pl: Snajper}, type: instant, action: sniper}
  - {id: grenade, name: {en: Grenade, pl: Granat}, type: instant, action: grenade}
  - {id: air-strike, name: {en: Air Strike, pl: Bomba}, type: instant, action: air-strike}
  - {id: instant, name: {en: Blank instant, pl: Pusty Natychmiastowy}, type: instant}
  - {id: mine, name: {en: Mine, pl: Mina}, type: foundation, abilities: [mine]}

  - id: hq
    name: {en: HQ, pl: Sztab}
    type: hq
    initiative: [0]
    edges:
      all: {melee: 1, link: true}
    grants: {melee: 1}
