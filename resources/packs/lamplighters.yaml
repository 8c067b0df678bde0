# An example faction, to be read from top to bottom. Copy it and change anything.
# The Lamplighters dazzle enemies with their lamps, and then shoot at whatever glows.
format: 1
id: lamplighters          # lower case, digits and hyphens
kind: faction
name: {en: Lamplighters (example), pl: Latarnicy (przykład)}
idea:
  en: "An example to copy and change, with abilities of its own."
  pl: "Przykład do skopiowania i przerobienia, z własnymi cechami."
difficulty: medium
color: "#2b8a9e"          # in quotes: a bare # would start a comment
emblem: lantern-flame
version: "1.0"
license: CC0
style: dossier            # or classic, wasteland, circuit, ink-saver
story:
  en: No ship has come for thirty years, but the keepers still climb the stairs at dusk. Whatever walks the shore at night has learnt to fear the beam.
  pl: Od trzydziestu lat nie przypłynął żaden statek, ale latarnicy wciąż o zmierzchu wchodzą po schodach. To, co nocą chodzi po brzegu, nauczyło się bać ich światła.

# A marker is an ability that lies on something. Inside it, the unit that carries it is `self`.
markers:
  glare:
    name: {en: Glare, pl: Blask}
    icon: sunbeams
    supply: 3               # with none left, marking does nothing
    expires: battle-end
    even-netted: true       # it works on a netted carrier too
    do: {initiative: -1}    # no `when`, so this holds all the time
    also:                   # a second rule
      - when: hit
        by: shot
        even-netted: true
        do: {adjust: 1}

# An ability says when it works, on whom, and what it does. Its rules text is written from this, in both languages.
abilities:
  # `when: turn` is used by the player, once a turn. `choose: 1` asks for one of the units that the target finds.
  beacon:
    name: {en: Beacon, pl: Snop Światła}
    icon: lighthouse
    when: turn
    target: {reach: line, side: enemy, not: hq, first: true, choose: 1}
    do: {mark: glare}

  # A trigger happens by itself. With no `choose`, it reaches all that the target finds.
  flash:
    name: {en: Flash, pl: Błysk}
    icon: flashlight
    when: placed
    target: {reach: adjacent, side: enemy}
    do: {mark: glare}

  # `if` is a selector too: the condition holds when it finds something.
  night-owl:
    name: {en: Night Owl, pl: Nocny Marek}
    icon: owl
    if: {reach: adjacent, side: enemy, marker: glare}
    do: {melee: 1}

  # An interceptor changes a hit before any medic sees it. `who` says whose hits it watches.
  escort:
    name: {en: Escort, pl: Eskorta}
    icon: shield-reflect
    when: hit
    who: {reach: adjacent, side: own, kind: hq}
    limit: battle
    target: self
    do: redirect

  last-word:
    name: {en: Last Word, pl: Ostatnie Słowo}
    icon: death-skull
    when: destroyed
    target: {reach: adjacent, side: enemy, not: hq, choose: 1}
    do: {wound: 1}

  # This one is written on an edge, so `line` runs from that edge.
  boathook:
    name: {en: Boathook, pl: Bosak}
    icon: grapple
    wording:
      en: Once in your turn, it may pull in an enemy that stands two cells away, straight out from this edge.
      pl: Raz w twojej turze może przyciągnąć wroga, który stoi dwa pola dalej, na wprost tej ścianki.
    worded-for: pppwmfmk
    when: turn
    target: {reach: line, distance: 2, min-distance: 2, side: enemy, choose: 1}
    do: pull

  # A foundation hears of whoever enters its cell: that unit is the `subject`.
  lamp-oil:
    name: {en: Lamp Oil, pl: Nafta}
    icon: fire-bottle
    when: entering
    who: {reach: here, side: enemy}
    do:                     # steps run in order
      - {wound: 1, target: subject}
      - destroy             # with no target, the tile itself

  # Anything that is used in a turn can be an instant's `action`.
  flare:
    name: {en: Flare, pl: Raca}
    icon: firework-rocket
    when: turn
    target: {side: enemy, choose: 2, up-to: true}
    do: {mark: glare}

  # A bonus that is given at some moment lasts `until` another.
  all-hands:
    name: {en: All Hands, pl: Wszyscy na Pokład}
    icon: ringing-bell
    when: turn
    target: {side: own, kind: warrior}
    do: {initiative: 1, until: turn-end}

tiles:
  - id: hq
    name: {en: HQ, pl: Sztab}
    type: hq
    emblem: lighthouse
    health: 20
    initiative: [0]
    edges:
      all: {melee: 1}       # all six edges at once
    abilities: [beacon]

  - id: keeper
    name: {en: Keeper, pl: Latarnik}
    type: warrior
    emblem: old-lantern
    count: 4                # copies in the pile
    initiative: [2]
    edges:
      front: {ranged: 1}

  - id: torchbearer
    name: {en: Torchbearer, pl: Pochodniarz}
    type: warrior
    emblem: torch
    count: 3
    initiative: [2]
    edges:
      front: {melee: 1}
      front-left: {melee: 1}
    abilities: [flash]

  - id: prowler
    name: {en: Prowler, pl: Tropiciel}
    type: warrior
    emblem: hooded-figure
    count: 3
    initiative: [3]
    edges:
      front: {melee: 1}
    abilities: [night-owl]

  - id: boatswain
    name: {en: Boatswain, pl: Bosman}
    type: warrior
    emblem: anchor
    count: 2
    initiative: [1]
    toughness: 1
    edges:
      front: {melee: 2, boathook: true}   # an ability as an edge mark

  - id: bulwark
    name: {en: Bulwark, pl: Falochron}
    type: warrior
    emblem: stone-wall
    toughness: 2
    edges:
      front: {armor: true}
    abilities: [escort]

  - id: powder-monkey
    name: {en: Powder Monkey, pl: Prochowy}
    type: warrior
    emblem: powder
    count: 2
    initiative: [2]
    edges:
      front-right: {melee: 1}
      front-left: {melee: 1}
    abilities: [last-word, mobility]      # your own and the standard ones mix freely

  - id: lens
    name: {en: Lens, pl: Soczewka}
    type: module
    emblem: magnifying-glass
    count: 2
    edges:
      front: {link: true}
      front-right: {link: true}
      front-left: {link: true}
    grants: {ranged: 1}

  - id: bequest
    name: {en: Bequest, pl: Testament}
    type: module
    emblem: scroll-unfurled
    edges:
      all: {link: true}
    grants: {last-word: true}             # any ability can be granted

  - id: medic
    name: {en: Medic, pl: Medyk}
    type: module
    emblem: first-aid-kit
    count: 2
    edges:
      front: {link: true}
      front-right: {link: true}
    grants: {medic: true}

  - id: lamp-oil
    name: {en: Lamp Oil, pl: Nafta}
    type: foundation
    emblem: fire-bottle
    count: 2
    abilities: [lamp-oil]

  - id: battle
    name: {en: Battle, pl: Bitwa}
    type: instant
    count: 6
    action: battle

  - id: move
    name: {en: Move, pl: Ruch}
    type: instant
    count: 3
    action: move

  - id: flare
    name: {en: Flare, pl: Raca}
    type: instant
    count: 2
    action: flare

  - id: all-hands
    name: {en: All Hands, pl: Wszyscy na Pokład}
    type: instant
    action: all-hands

# Each Polish name in its six cases, and its gender, for the sentences of the log.
name-forms:
  - [Latarnicy (przykład), Latarników (przykład), Latarnikom (przykład), Latarników (przykład), Latarnikami (przykład), Latarnikach (przykład), m-pl]
  - [Sztab, Sztabu, Sztabowi, Sztab, Sztabem, Sztabie, m]
  - [Latarnik, Latarnika, Latarnikowi, Latarnika, Latarnikiem, Latarniku, m]
  - [Pochodniarz, Pochodniarza, Pochodniarzowi, Pochodniarza, Pochodniarzem, Pochodniarzu, m]
  - [Tropiciel, Tropiciela, Tropicielowi, Tropiciela, Tropicielem, Tropicielu, m]
  - [Bosman, Bosmana, Bosmanowi, Bosmana, Bosmanem, Bosmanie, m]
  - [Falochron, Falochronu, Falochronowi, Falochron, Falochronem, Falochronie, m]
  - [Prochowy, Prochowego, Prochowemu, Prochowego, Prochowym, Prochowym, m]
  - [Soczewka, Soczewki, Soczewce, Soczewkę, Soczewką, Soczewce, f]
  - [Testament, Testamentu, Testamentowi, Testament, Testamentem, Testamencie, m]
  - [Medyk, Medyka, Medykowi, Medyka, Medykiem, Medyku, m]
  - [Nafta, Nafty, Nafcie, Naftę, Naftą, Nafcie, f]
  - [Bitwa, Bitwy, Bitwie, Bitwę, Bitwą, Bitwie, f]
  - [Ruch, Ruchu, Ruchowi, Ruch, Ruchem, Ruchu, m]
  - [Raca, Racy, Racy, Racę, Racą, Racy, f]
  - [Wszyscy na Pokład, żetonu „Wszyscy na Pokład”, żetonowi „Wszyscy na Pokład”, żeton „Wszyscy na Pokład”, żetonem „Wszyscy na Pokład”, żetonie „Wszyscy na Pokład”, m]
