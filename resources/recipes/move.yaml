format: 1
abilities:
  burrow:
    name: {en: Burrow, pl: Zakopanie}
    icon: dig-hole
    x-on: [unit]
    x-words: hide vanish znika ukrycie zakopuje się
    when: battle-start
    optional: true
    do: {return: pool}
    also:
      - when: after-battle
        while-in: pool
        repeat: true
        target: {what: empty, choose: 1}
        do: {place: this}
  swap-enemies:
    name: {en: Swap Two Enemies, pl: Zamiana Dwóch Wrogów}
    icon: body-swapping
    x-on: [unit, granted, action, player]
    x-words: confusion zamęt
    when: turn
    target: {side: enemy, not: hq, choose: 2}
    do: exchange
  change-places:
    name: {en: Change Places, pl: Zmiana Warty}
    icon: swap
    when: turn
    target: {side: own, not: [hq, self], choose: 1}
    do: swap
  teleport:
    name: {en: Teleport, pl: Teleportacja}
    icon: teleport
    when: turn
    do: {move: {to: {what: empty, choose: 1}}}
  leap:
    name: {en: Leap, pl: Skok}
    icon: jump-across
    x-words: jump hop skacze przeskok
    when: turn
    do: {move: {to: {reach: range, distance: 2, min-distance: 2, what: empty, choose: 1}}}
  hit-and-run:
    name: {en: Hit and Run, pl: Odskok}
    icon: run
    x-words: retreat flee odwrót ucieczka
    when: after-battle
    optional: true
    do: move
  shockwave:
    name: {en: Shockwave, pl: Fala Uderzeniowa}
    icon: echo-ripples
    when: placed
    target: {reach: adjacent, side: enemy}
    do: push
  harpoon:
    name: {en: Harpoon, pl: Harpun}
    icon: harpoon-chain
    x-words: hook hak
    when: turn
    target: {reach: line, min-distance: 2, side: enemy, not: hq, choose: 1}
    do: pull
  herding:
    name: {en: Herding, pl: Zaganianie}
    icon: whip
    x-on: [unit, granted, action, player]
    when: turn
    target: {side: enemy, not: hq, choose: 1}
    do: move
  spin:
    name: {en: Spin, pl: Zakręcenie}
    icon: rotation
    when: turn
    target: {reach: adjacent, side: enemy, choose: 1}
    do: turn
