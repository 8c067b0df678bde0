format: 1
abilities:
  scavenger:
    name: {en: Scavenger, pl: Szabrownik}
    icon: card-draw
    x-on: [unit, granted, foundation]
    when: placed
    do: {draw: 1}
  spoils:
    name: {en: Spoils, pl: Łupy}
    icon: swap-bag
    x-on: [unit, granted, edge]
    when: killing
    do: {draw: 1}
  supplies:
    name: {en: Supplies, pl: Zaopatrzenie}
    icon: wooden-crate
    x-on: [unit, granted, action, player]
    when: turn
    cost: {health: 1}
    do: {draw: 1}
  pickpocket:
    name: {en: Pickpocket, pl: Kieszonkowiec}
    icon: robber-hand
    x-words: steal thief kradzież złodziej
    when: placed
    target: {what: player, side: enemy}
    do: {discard: 1}
  sabotage:
    name: {en: Sabotage, pl: Sabotaż}
    icon: card-burn
    x-on: [unit, granted, action, player]
    x-words: mill
    when: turn
    target: {what: player, side: enemy}
    do: {take: {from: pile, to: discards, top: true}}
  salvage:
    name: {en: Salvage, pl: Odzysk}
    icon: recycle
    x-on: [unit, granted, action, player]
    when: turn
    limit: game
    do: {take: {from: discards, to: hand}, which: {type: module}}
  raise-the-dead:
    name: {en: Raise the Dead, pl: Wskrzeszenie}
    icon: raise-zombie
    x-words: necromancer summon nekromanta przywołanie
    when: turn
    limit: game
    target: {reach: adjacent, what: empty, choose: 1}
    do: {place: discards, which: {type: warrior}}
  rebirth:
    name: {en: Rebirth, pl: Odrodzenie}
    icon: egyptian-bird
    x-words: phoenix resurrect feniks
    when: destroyed
    even-netted: true
    do: {return: hand}
  banishment:
    name: {en: Banishment, pl: Wygnanie}
    icon: magic-portal
    x-words: bounce
    when: turn
    limit: game
    target: {reach: adjacent, side: enemy, not: hq, choose: 1}
    do: {return: hand}
