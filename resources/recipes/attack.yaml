# Recipes that the composer starts an ability from, one file for each purpose.
# `x-on` lists what may carry one; without it, that is a unit, a link, and an instant if it is used in a turn.
# `x-words` are further words to find it by. RecipesTest plays each of them on each carrier.
format: 1
abilities:
  parting-blow:
    name: {en: Parting Blow, pl: Ostatni Cios}
    icon: death-skull
    x-words: death revenge śmierć zemsta
    when: destroyed
    target: {reach: adjacent, side: enemy, not: hq, choose: 1}
    do: {wound: 1}
  death-blast:
    name: {en: Death Blast, pl: Pośmiertny Wybuch}
    icon: burst
    x-words: death bomb śmierć
    when: destroyed
    target: adjacent
    do: {blast: 1}
  ambush:
    name: {en: Ambush, pl: Zasadzka}
    icon: backstab
    x-words: arrival surprise wejście zaskoczenie
    when: placed
    target: {reach: adjacent, side: enemy, choose: 1}
    do: {wound: 1}
  potshot:
    name: {en: Potshot, pl: Strzał z Ukrycia}
    icon: sniper
    x-on: [unit, granted, action, player]
    when: turn
    target: {side: enemy, not: hq, choose: 1}
    do: {wound: 1}
  whirlwind:
    name: {en: Whirlwind, pl: Młynek}
    icon: sword-spin
    x-words: around area dookoła obszar
    when: attacking
    target: {reach: adjacent, side: enemy}
    do: {wound: 1}
  lance:
    name: {en: Lance, pl: Lanca}
    icon: spear-hook
    x-on: [edge]
    x-words: reach long spear włócznia zasięg
    when: attacking
    target: {reach: line, distance: 2, side: enemy}
    do: {wound: 1}
  knock-back:
    name: {en: Knock-back, pl: Taran}
    icon: push-away
    x-on: [unit, granted, edge]
    when: wounding
    by: melee
    target: {reach: other, not: hq}
    do: push
  rage:
    name: {en: Rage, pl: Szał}
    icon: enrage
    x-words: berserk fury furia
    do: {melee: 1, per: {reach: self, count: wounds}}
  pack-hunter:
    name: {en: Pack Hunter, pl: Wataha}
    icon: wolf-howl
    x-words: swarm horde rój horda stado
    do: {melee: 1, per: {reach: adjacent, side: friend, kind: warrior}}
  finisher:
    name: {en: Finisher, pl: Dobicie}
    icon: guillotine
    x-words: execute egzekucja
    when: battle-start
    target: {reach: adjacent, side: enemy, is: wounded, not: hq, choose: 1}
    do: destroy
  war-cry:
    name: {en: War Cry, pl: Okrzyk Bojowy}
    icon: shouting
    when: turn
    target: {reach: adjacent, side: friend}
    do: {melee: 1, until: battle-end}
  opening-volley:
    name: {en: Salvo, pl: Salwa}
    icon: striking-arrows
    when: turn
    cost: {discard: 1}
    do: {attack: all-edges}
  overwatch:
    name: {en: Overwatch, pl: Czuwanie}
    icon: eye-target
    x-words: sentry reaction wartownik reakcja
    when: moved
    who: {reach: line, side: enemy}
    target: subject
    do: {wound: 1}
  spike-pit:
    name: {en: Spike Pit, pl: Wilczy Dół}
    icon: spiky-pit
    x-on: [foundation]
    x-words: trap mine pułapka mina
    when: entering
    who: {reach: here, side: enemy}
    target: subject
    do: {wound: 1}
