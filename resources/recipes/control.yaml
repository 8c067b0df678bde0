format: 1
abilities:
  slowing-aura:
    name: {en: Slowing Aura, pl: Aura Spowolnienia}
    icon: snail
    x-on: [unit, granted, foundation]
    target: {reach: adjacent, side: enemy}
    do: {initiative: -1}
  haste-aura:
    name: {en: Haste, pl: Pośpiech}
    icon: sprint
    x-on: [unit, granted, foundation]
    x-words: fast speed aura szybkość przyspieszenie
    target: {reach: adjacent, side: friend}
    do: {initiative: 1}
  dread:
    name: {en: Dread, pl: Groza}
    icon: screaming
    x-words: fear weaken aura strach osłabienie
    target: {reach: adjacent, side: enemy}
    do: {melee: -1}
  stun:
    name: {en: Stun, pl: Ogłuszenie}
    icon: knocked-out-stars
    x-on: [unit, granted, edge]
    when: wounding
    target: {reach: other, side: enemy}
    do: {forbid: attacking, until: battle-end}
  snare:
    name: {en: Snare, pl: Sidła}
    icon: lasso
    x-on: [unit, granted, action, player]
    when: turn
    target: {side: enemy, not: hq, choose: 1}
    do: {net: true, until: battle-end}
  glue:
    name: {en: Glue, pl: Klej}
    icon: sticky-boot
    x-on: [unit, granted, foundation]
    x-words: root hold swamp bagno unieruchomienie
    target: {reach: adjacent, side: enemy}
    do: {forbid: moving}
  short-circuit:
    name: {en: Short Circuit, pl: Zwarcie}
    icon: lightning-arc
    x-words: emp silence disable wyłącza
    target: {reach: adjacent, side: enemy, kind: module}
    do: silence
  mind-control:
    name: {en: Mind Control, pl: Kontrola Umysłu}
    icon: puppet
    x-on: [unit, granted, action, player]
    x-words: hypnosis steal possess hipnoza przejęcie opętanie
    when: turn
    limit: game
    target: {side: enemy, kind: warrior, choose: 1}
    do: {control: true, until: battle-end}
  jammer:
    name: {en: Jammer, pl: Zagłuszacz}
    icon: aerial-signal
    target: {what: player, side: enemy}
    do: {forbid: instants}
  no-entry:
    name: {en: No Entry, pl: Zakaz Wstępu}
    icon: barbed-wire
    x-on: [unit, granted, foundation]
    x-words: block zone blokada strefa
    target: {reach: adjacent, what: empty}
    do: {forbid: placing, against: {side: enemy}}
