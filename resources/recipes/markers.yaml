format: 1
abilities:
  spreading-poison:
    name: {en: Spreading Poison, pl: Szerząca się Trucizna}
    icon: biohazard
    x-on: [unit, granted, edge]
    when: wounding
    by: attack
    target: {reach: other, side: enemy, not: hq}
    do: {mark: plague}
  spores:
    name: {en: Spores, pl: Zarodniki}
    icon: spotted-mushroom
    x-words: poison spread death fungus trucizna śmierć grzyb
    when: destroyed
    target: {reach: adjacent, side: enemy, not: hq, choose: 1}
    do: {mark: plague}
  infection:
    name: {en: Infection, pl: Zakażenie}
    icon: virus
    x-on: [unit, granted, action, player]
    x-words: poison spread trucizna
    when: turn
    target: {side: enemy, not: hq, choose: 1}
    do: {mark: plague}
  poisoned-blade:
    name: {en: Poisoned Blade, pl: Zatrute Ostrze}
    icon: dripping-blade
    x-on: [unit, granted, edge]
    when: wounding
    by: attack
    target: {reach: other, side: enemy}
    do: {mark: poison}
  frostbite:
    name: {en: Frostbite, pl: Odmrożenie}
    icon: snowflake-1
    x-on: [unit, granted, action, player]
    when: turn
    target: {side: enemy, not: hq, choose: 1}
    do: {mark: frost}
  time-bomb:
    name: {en: Time Bomb, pl: Bomba Zegarowa}
    icon: time-bomb
    when: turn
    target: {reach: adjacent, side: enemy, choose: 1}
    do: {mark: fuse}
  bounty:
    name: {en: Bounty, pl: List Gończy}
    icon: wanted-reward
    x-on: [unit, granted, action, player]
    x-words: curse klątwa nagroda
    when: turn
    target: {side: enemy, not: hq, choose: 1}
    do: {mark: wanted}
  charging-up:
    name: {en: Charging Up, pl: Ładowanie}
    icon: battery-pack
    x-on: [unit]
    x-words: energy counter energia licznik
    when: turn-end
    do: {mark: charge}
    also:
      - when: turn
        cost: {marker: charge}
        target: {side: enemy, not: hq, choose: 1}
        do: {wound: 2}
  growth:
    name: {en: Growth, pl: Wzrost}
    icon: growth
    x-words: level stronger experience rośnie doświadczenie
    when: turn-end
    do: {mark: might}

markers:
  plague:
    name: {en: Plague, pl: Zaraza}
    icon: biohazard
    supply: 4
    when: battle-end
    even-netted: true
    do:
      - {wound: 1}
      - {mark: plague, target: {reach: adjacent, side: enemy, not: hq, no-marker: plague, choose: 1}}
  poison:
    name: {en: Poison, pl: Trucizna}
    icon: poison-bottle
    supply: 4
    when: battle-start
    even-netted: true
    do: {wound: 1}
  frost:
    name: {en: Frost, pl: Szron}
    icon: snowflake-1
    supply: 3
    even-netted: true
    do: {initiative: -1}
  fuse:
    name: {en: Fuse, pl: Lont}
    icon: time-bomb
    supply: 2
    when: battle-start
    even-netted: true
    do: [{blast: 1, target: area}, {unmark: fuse}]
  wanted:
    name: {en: Wanted, pl: Poszukiwany}
    icon: wanted-reward
    supply: 1
    when: destroyed
    even-netted: true
    target: {side: enemy, kind: hq}
    do: {wound: 2}
  charge:
    name: {en: Charge, pl: Ładunek}
    icon: power
    supply: 3
    several: true
  might:
    name: {en: Might, pl: Moc}
    icon: biceps
    supply: 3
    several: true
    do: {melee: 1}
