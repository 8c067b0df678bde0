# An example add-on: a few tiles that any faction can take. Read lamplighters.yaml first.
format: 1
id: scrap-dealers
kind: add-on              # it has no HQ
name: {en: Scrap Dealers (example), pl: Złomiarze (przykład)}
color: "#8a6d3b"
emblem: gear-hammer
version: "1.0"
license: CC0
enters: pile              # or `substitution`, to wait beside the pile as the Footballers do
pick: 2                   # a player takes two of the three tiles
banned-with: [dancer]

abilities:
  # A cost is paid each time the ability is used.
  patch-up:
    name: {en: Patch Up, pl: Łatanie}
    icon: auto-repair
    when: turn
    cost: {discard: 1}
    target: {reach: area, side: own, is: wounded, choose: 1}
    do: {heal: 2}

  # `one-of` lets the player pick a step. `wording` stands in place of the generated text, and the editor keeps
  # `worded-for`, by which it notices that the rule has changed since.
  barter:
    name: {en: Barter, pl: Wymiana}
    icon: trade
    wording:
      en: Choose a unit of yours other than an HQ. Return it to your hand, or give it +1 toughness for good.
      pl: Wybierz własną jednostkę inną niż Sztab. Weź ją na rękę albo daj jej na stałe +1 do Wytrzymałości.
    worded-for: ghcwrdtg
    when: turn
    target: {side: own, not: hq, choose: 1}
    do:
      one-of:
        - {return: hand}
        - {toughness: 1}

  # When an idea outruns the vocabulary, make it manual. It prints, the game reminds its player at the moment
  # under `when`, and the players carry it out with the referee's tools.
  haggle:
    name: {en: Haggle, pl: Targowanie}
    icon: receive-money
    manual: true
    when: placed
    text:
      en: Offer your opponent a deal. If they agree, each of you heals one wound of any unit.
      pl: Zaproponuj przeciwnikowi układ. Jeśli się zgodzi, każde z was leczy jedną Ranę dowolnej jednostki.

tiles:
  - id: tinker
    name: {en: Tinker, pl: Druciarz}
    type: module
    emblem: tinker
    toughness: 1
    abilities: [patch-up]

  - id: barter
    name: {en: Barter, pl: Wymiana}
    type: instant
    action: barter
    replaces: move        # it takes the place of one of the faction's Move tiles

  - id: dealer
    name: {en: Dealer, pl: Handlarz}
    type: warrior
    emblem: swap-bag
    initiative: [1]
    edges:
      front: {ranged: 1, armor: true}
    abilities: [haggle]

# Each Polish name in its six cases, and its gender, for the sentences of the log.
name-forms:
  - [Złomiarze (przykład), Złomiarzy (przykład), Złomiarzom (przykład), Złomiarzy (przykład), Złomiarzami (przykład), Złomiarzach (przykład), m-pl]
  - [Druciarz, Druciarza, Druciarzowi, Druciarza, Druciarzem, Druciarzu, m]
  - [Wymiana, Wymiany, Wymianie, Wymianę, Wymianą, Wymianie, f]
  - [Handlarz, Handlarza, Handlarzowi, Handlarza, Handlarzem, Handlarzu, m]
