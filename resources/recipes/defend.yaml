format: 1
abilities:
  force-field:
    name: {en: Force Field, pl: Pole Siłowe}
    icon: bubble-field
    x-on: [unit, granted, edge]
    x-words: shield tarcza
    when: hit
    limit: battle
    do: cancel
  thick-hide:
    name: {en: Thick Hide, pl: Gruba Skóra}
    icon: armoured-shell
    x-on: [unit, granted, edge]
    x-words: armor pancerz
    when: hit
    do: {adjust: -1}
  thorns:
    name: {en: Thorns, pl: Kolce}
    icon: spiked-shell
    x-on: [unit, granted, edge]
    x-words: counterattack revenge kontratak zemsta
    when: wounded
    by: melee
    target: other
    do: {wound: 1}
  flying:
    name: {en: Flying, pl: Latanie}
    icon: feathered-wing
    x-words: wings skrzydła lot lata
    do: {immune: melee}
  bunker:
    name: {en: Bunker, pl: Bunkier}
    icon: bunker
    x-words: cover osłona
    do: {immune: [shots, blasts]}
  slippery:
    name: {en: Slippery, pl: Śliski}
    icon: eel
    do: {immune: nets}
  camouflage:
    name: {en: Camouflage, pl: Kamuflaż}
    icon: hidden
    x-words: stealth invisible hide ukrycie niewidzialny
    do: {forbid: being-chosen, against: {side: enemy}}
  regeneration:
    name: {en: Regeneration, pl: Regeneracja}
    icon: regeneration
    when: turn-start
    do: {heal: 1}
  first-aid:
    name: {en: First Aid, pl: Pierwsza Pomoc}
    icon: first-aid-kit
    x-on: [unit, granted, action, player]
    when: turn
    target: {side: friend, is: wounded, choose: 1}
    do: {heal: 1}
  bodyguard:
    name: {en: Bodyguard, pl: Ochroniarz}
    icon: guards
    when: hit
    who: {reach: adjacent, side: own, kind: hq}
    target: self
    do: redirect
  life-drain:
    name: {en: Life Drain, pl: Wysysanie Życia}
    icon: fangs
    x-on: [unit, granted, edge]
    x-words: vampire wampir
    when: wounding
    by: attack
    target: {side: own, kind: hq}
    do: {heal: 1}
  last-stand:
    name: {en: Last Stand, pl: Do Ostatka}
    icon: flying-flag
    x-words: undying zombie nieumarły
    do: {falls-late: battle-end}
  healing-spring:
    name: {en: Healing Spring, pl: Źródełko}
    icon: water-fountain
    x-on: [foundation]
    when: after-battle
    target: {reach: here, side: friend}
    do: {heal: 1}
