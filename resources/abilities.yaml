# The standard abilities and markers. Every pack may name them, and may define its own in the same way.
# Numbers such as R4.1 are those of the rules reference.
format: 1

abilities:
  # Instants. As an `action`, an ability that speaks of its own unit is carried out by one that the player picks.
  battle:   # R3.1
    name: {en: Battle, pl: Bitwa}
    icon: battle
    when: turn
    do: battle

  move:   # R3.2
    name: {en: Move, pl: Ruch}
    icon: mobility
    when: turn
    do: move

  push-back:   # R3.3
    name: {en: Push Back, pl: Odepchnięcie}
    icon: push-away
    when: turn
    target: {reach: adjacent, side: enemy, choose: 1}
    do: push

  grenade:   # R3.4
    name: {en: Grenade, pl: Granat}
    icon: grenade
    when: turn
    target: {reach: adjacent, from: {side: own, kind: hq, not: disarmed}, side: enemy, not: hq, choose: 1}
    do: destroy

  sniper:   # R3.5
    name: {en: Sniper, pl: Snajper}
    icon: sniper
    when: turn
    target: {side: enemy, not: hq, choose: 1}
    do: {wound: 1}

  air-strike:   # R3.6
    name: {en: Air Strike, pl: Bomba}
    icon: falling-bomb
    when: turn
    target: {what: cell, is: inner, choose: 1}
    do: {wound: 1, target: {reach: area, from: target, not: hq}}

  small-bomb:   # NJ4.1
    name: {en: Small Bomb, pl: Mała Bomba}
    icon: unlit-bomb
    when: turn
    target: {reach: triangle, what: cell}
    do: {wound: 1, target: {reach: target, not: hq}}

  ray:   # UR5.3
    name: {en: Ray, pl: Promień}
    icon: laser-blast
    when: turn
    target: {reach: row, what: cell}
    do: {wound: 1, target: {reach: target, not: hq}}

  rotation:   # UR5.2, VE4.1, Z7.1
    name: {en: Rotation, pl: Obrót}
    icon: rotation
    when: turn
    do: turn

  smokescreen:   # MI5.2
    name: {en: Smokescreen, pl: Zasłona Dymna}
    icon: smoke-bomb
    when: turn
    target: {side: enemy, choose: 1}
    do: turn

  grab:   # M4.4
    name: {en: Grab, pl: Przyciągnięcie}
    icon: pull-in
    when: turn
    target: {reach: range, distance: 2, min-distance: 2, side: enemy, choose: 1}
    do: pull

  double-move:   # IG6.2
    name: {en: Double Move, pl: Podwójny Ruch}
    icon: double-move
    when: turn
    do: {move: {steps: 2}}

  move-anywhere:   # M4.6
    name: {en: Burrowing, pl: Podkop}
    icon: dig-hole
    when: turn
    do: {move: {to: {what: empty, choose: 1}}}

  castling:   # M4.5
    name: {en: Castling, pl: Roszada}
    icon: swap
    when: turn
    target: {reach: adjacent, side: own, choose: 1}
    do: swap

  swap-with-enemy:   # Z7.3
    name: {en: Castling with the Opponent, pl: Roszada z Przeciwnikiem}
    icon: body-swapping
    when: turn
    target: {reach: adjacent, side: enemy, choose: 1}
    do: swap

  transposition:   # MI5.3
    name: {en: Transposition, pl: Podmiana}
    icon: teleport
    when: turn
    target: {from: {side: own, not: hq, choose: 1}, side: own, not: [hq, netted], except: origin, choose: 1}
    do:
      - {remove: true, target: origin}
      - {move: {to: {reach: origin, what: empty}}}

  terror:   # SM4, SP4.3
    name: {en: Terror, pl: Terror}
    icon: terror
    when: turn
    target: {what: player, side: enemy}
    do: {forbid: placing, until: their-turn-end}

  paralyse:   # SH2.3
    name: {en: Paralysis, pl: Paraliż}
    icon: no-attack
    when: turn
    target: {side: enemy, choose: 1}
    do: {mark: paralysis}

  sandstorm:   # SR3
    name: {en: Sandstorm, pl: Burza Piaskowa}
    icon: sandstorm
    when: turn
    target: {what: cell, choose: 1}
    do: battle

  order:   # IG1.2
    name: {en: Order, pl: Rozkaz}
    icon: megaphone
    when: turn
    do: {one-of: [battle, order]}

  # Used in a turn
  mobility:   # R4.1; granted, it is a Transport, R4.2
    name: {en: Mobility, pl: Mobilność}
    icon: mobility
    when: turn
    stacks: true
    do: move

  recon:   # R4.3
    name: {en: Recon, pl: Rozpoznanie}
    icon: double-move
    target: {side: friend}
    do: {extra-steps: 1}

  underground-castling:   # SH1
    name: {en: Underground Castling, pl: Podziemna Roszada}
    icon: swap
    when: turn
    target: {reach: adjacent, side: own, tag: underground, not: taken-over, choose: 1}
    do: swap

  underground:
    name: {en: Underground, pl: Podziemny}
    icon: cave-entrance
    even-netted: true
    do: {add-tag: underground}

  underworlds:   # SH1.2
    name: {en: Underworlds, pl: Podziemia}
    icon: underground-cave
    target: {side: friend}
    do: {add-tag: underground}

  transporter:   # SM2, SP4.1
    name: {en: Transporter, pl: Transporter}
    icon: parachute
    when: turn
    do: {place: hand}

  net-of-steel:   # SP1
    name: {en: Net of Steel, pl: Stalowa Sieć}
    icon: net
    when: turn
    limit: none
    unless: {reach: anywhere, side: friend, tag: launcher}
    cost: {health: 1}
    target: {side: enemy, not: hq, open-hqs: true, choose: 1}
    do: {mark: net-of-steel}
    also:
      - when: turn
        limit: none
        if: {reach: anywhere, side: friend, tag: launcher}
        target: {side: enemy, not: hq, open-hqs: true, choose: 1}
        do: {mark: net-of-steel}

  net-of-steel-launcher:   # SP1.3
    name: {en: Net of Steel Launcher, pl: Wyrzutnia Stalowej Sieci}
    icon: net
    if: {not: taken-over}
    do: {add-tag: launcher}

  execution:   # SP3
    name: {en: Execution, pl: Egzekucja}
    icon: guillotine
    when: in-hand
    cost: {health: 1}
    target: {side: enemy, not: hq, choose: 1}
    do: {place: this}

  adaptation:   # SR1.2
    name: {en: Adaptation, pl: Adaptacja}
    icon: flip
    when: turn
    do: [flip, turn]

  activates-implants:   # M3.2
    name: {en: Activation, pl: Aktywacja}
    icon: microchip
    if: {not: taken-over}
    target: {what: player, side: own}
    do: {activations: 1}

  # Used on an Order
  gives-orders:
    name: {en: Command, pl: Dowodzenie}
    icon: megaphone
    when: turn
    do: order

  chain:   # IG2. Of the two ends, the one that is no HQ is ordered.
    name: {en: Chain, pl: Łańcuch}
    icon: crossed-chains
    when: ordered
    if: {not: [disarmed, hq]}
    target:
      reach: line
      side: enemy
      having: {reach: line, heading: onward, side: own, ability: chain, not: disarmed}
      choose: 1
    do: {wound: 1}

  ranged-net:   # IG3
    name: {en: Ranged Net, pl: Sieć Dystansowa}
    icon: fishing-net
    when: ordered
    target: {reach: line, side: enemy, choose: 1}
    do: {mark: ranged-net}

  fanatic:   # IG4
    name: {en: Fanatic, pl: Fanatyk}
    icon: dynamite
    when: ordered
    if: {not: disarmed}
    do: [{blast: 1, target: adjacent}, destroy]

  # Given along links, under `grants` or `inflicts`
  medic:   # R8
    name: {en: Medic, pl: Medyk}
    icon: medic
    do: medic

  extra-action:   # R6.4
    name: {en: Extra attack, pl: Dodatkowa Inicjatywa}
    icon: extra-attack
    do: {extra-attacks: 1}

  extra-toughness:   # M2.5, NY1
    name: {en: Toughness, pl: Wytrzymałość}
    icon: armoured-shell
    do: {toughness: 1}

  takeover:   # R6.5
    name: {en: Scoper, pl: Skoper}
    icon: radar-dish
    do: takeover

  convert-attack:   # R6.6
    name: {en: Quartermaster, pl: Kwatermistrz}
    icon: convert
    when: attacking
    optional: true
    limit: battle
    do: {one-of: [{convert: melee-to-ranged}, {convert: ranged-to-melee}]}

  gauss-transformer:   # UR3
    name: {en: Gauss Transformer, pl: Transformator Gaussa}
    icon: piercing
    when: attacking
    optional: true
    limit: battle
    do: {convert: ranged-to-piercing}

  control:   # VE2
    name: {en: Control, pl: Przejęcie Kontroli}
    icon: puppet
    do: control

  paralysed:   # MI4.1
    name: {en: Paralysis, pl: Paraliż}
    icon: no-attack
    do: {forbid: attacking}

  zone:   # MI4.2
    name: {en: Zone, pl: Strefa}
    icon: zero
    do: {set-initiative: 0}

  wastes:   # UR4
    name: {en: Wastes, pl: Odpady}
    icon: radioactive
    when: hit
    stacks: true
    even-netted: true
    do: {adjust: 1}

  power-supply:   # UR1
    name: {en: Power supply, pl: Źródło Zasilania}
    icon: power
    do: power

  freezing:   # TR4
    name: {en: Freezing, pl: Zamrożenie}
    icon: snowflake-2
    do: freeze

  # Always at work
  lair:   # BE1
    name: {en: Lair, pl: Siedlisko}
    icon: cave-entrance
    even-netted: true
    do: {trait: starts-by-hq}
    also:
      - even-netted: true
        unless: {reach: adjacent, kind: hq, is: kin}
        do: {trait: perishes}

  friendly-fire:   # BE2
    name: {en: Friendly Fire, pl: Friendly Fire}
    icon: hazard-sign
    even-netted: true
    do: {trait: [melee-hits-friends, nets-friends]}

  flying:   # BE4
    name: {en: Flying, pl: Latanie}
    icon: feathered-wing
    do: [{immune: melee}, {add-tag: flying}]

  power:   # UR1
    name: {en: Power, pl: Zasilanie}
    icon: electrical-socket
    even-netted: true
    do: {trait: needs-power}

  spy:   # NY2
    name: {en: Spy, pl: Szpieg}
    icon: domino-mask
    do: {trait: spy}

  motherland:   # NJ1
    name: {en: Motherland, pl: Macierz}
    icon: tree-roots
    target: {reach: group, side: own, through: {what: foundation, side: own, tag: roots}}
    do: share

  ranged-medic:   # IG5
    name: {en: Ranged Medic, pl: Medyk Dystansowy}
    icon: medical-pack
    target: {side: friend, not: self}
    do: optional-medic

  # Attacks
  explosive:   # R7.7
    name: {en: Explosion, pl: Eksplozja}
    icon: burst
    when: attacking
    optional: true
    do: [{hold-fire: all}, {blast: 1, target: adjacent}, destroy]

  sharpshooter:   # NY3.1, MI3.2
    name: {en: Sharpshooter, pl: Strzelec Wyborowy}
    icon: sniper
    when: attacking
    each-edge: ranged
    do:
      - {hold-fire: ranged}
      - {strike: {kind: ranged}, target: {reach: line, side: enemy, choose: 1}}

  mortar:   # SH3
    name: {en: Mortar, pl: Moździerz}
    icon: mortar
    when: attacking
    each-edge: ranged
    do:
      - {hold-fire: ranged}
      - {strike: {kind: ranged}, target: {reach: line, distance: 2, min-distance: 2, side: enemy}}

  shadow:   # MI3.1
    name: {en: Shadow, pl: Cień}
    icon: hood
    when: attacking
    target: {side: enemy, choose: 1}
    do: {strike: {kind: melee, strength: 1}}

  venom:   # NJ2, MI2
    name: {en: Venom, pl: Jad}
    icon: drop
    when: wounding
    by: attack
    target: {reach: other, side: enemy}
    do: {mark: venom}

  paralysis:   # SH2.2
    name: {en: Paralysis, pl: Paraliż}
    icon: no-attack
    when: wounding
    by: attack
    target: {reach: other, side: enemy}
    do: {mark: paralysis}

  charge:   # Z4
    name: {en: Charge, pl: Szarża}
    icon: charging-bull
    when: killing
    optional: true
    do: {move: {to: {reach: other, what: empty, choose: 1}, keep-facing: true}}

  devouring:   # Z5
    name: {en: Devouring, pl: Pożeranie}
    icon: fangs
    when: killing
    do: {heal: 1, per: {reach: other, what: cell}, target: {side: own, kind: hq}}

  bio-droid:   # SM3
    name: {en: Bio-droid, pl: Biodroid}
    icon: recycle
    when: destroyed
    even-netted: true
    do: {return: pile}

  agony:   # BE3
    name: {en: Agony, pl: Agonia}
    icon: broken-skull
    when: falling
    do: {attack: all-edges}

  # Edge marks: written on an edge, as in `front: {shotgun: true}`
  shotgun:   # NY3.2
    name: {en: Shotgun, pl: Strzelba}
    icon: shotgun-rounds
    when: attacking
    target: {reach: line, distance: 3, side: enemy, first: true}
    do: {strike: {kind: ranged, strength: 3, fades: true, no-bonus: true}}

  rocket:   # NY3.3
    name: {en: Rocket, pl: Rakieta}
    icon: rocket
    when: attacking
    target: {reach: edge, side: enemy}
    do: {strike: {kind: ranged, strength: 3, no-bonus: true}}
    also:
      - when: attacking
        unless: {reach: edge, side: enemy}
        optional: true
        target: {reach: path, distance: 3, side: enemy, choose: 1}
        do: {strike: {kind: ranged, strength: 3, no-bonus: true}}

  demolition:   # UR2
    name: {en: Demolition, pl: Wyburzanie}
    icon: wrecking-ball
    when: attacking
    target: {reach: [edge, corner]}
    do: {wound: 1}

  thrower:   # TR3; on both edges of its corner
    name: {en: Thrower, pl: Miotacz}
    icon: thrown-spear
    when: attacking
    target: {reach: corner, side: enemy}
    do: {strike: {kind: special, strength: 1}}

  long-link:   # DM3; on an edge with a link
    name: {en: Long link, pl: Długie połączenie}
    icon: linked-rings
    even-netted: true
    do: {link-range: 2}

  poisoning:   # MI2.3
    name: {en: Poisoning, pl: Zatrucie}
    icon: drop
    when: attacking
    target: {reach: edge, side: enemy}
    do: {strike: {kind: special, strength: 0, marker: venom}}

  explosive-charge:   # SH4
    name: {en: Explosive charge, pl: Ładunek Wybuchowy}
    icon: dynamite
    when: battle-start
    optional: true
    if: {not: disarmed}
    target: {reach: edge, side: enemy, not: hq}
    do: [{strike: {kind: special, lethal: true}}, {destroy: true, target: self}]

  reflection:   # SP2
    name: {en: Reflection, pl: Odbicie}
    icon: shield-reflect
    when: hit
    by: attack
    do: reflect

  trap:   # DM4
    name: {en: Trap, pl: Pułapka}
    icon: wolf-trap
    when: hit
    by: attack
    if: [{not: [disarmed, doomed]}, {reach: other, side: enemy}, {count: hit-strength}]
    do: [{blast: 1, target: adjacent}, destroy]
    also:
      - when: hit
        by: [blast, lethal]
        if: {not: [disarmed, doomed]}
        do: [{blast: 1, target: adjacent}, destroy]

  redirection-in:   # DM2
    name: {en: "Redirection: in", pl: "Przekierowanie: wejście"}
    icon: in
    do: {relay: in}

  redirection-out:
    name: {en: "Redirection: out", pl: "Przekierowanie: wyjście"}
    icon: out
    do: {relay: out}

  # Foundations
  mine:   # NY5
    name: {en: Mine, pl: Mina}
    icon: land-mine
    when: entering
    who: {reach: here, not: hq}
    do: [{destroy: true, target: subject}, destroy]

  roots:   # NJ3.3
    name: {en: Roots, pl: Korzenie}
    icon: plant-roots
    even-netted: true
    do: {add-tag: roots}

  hole:   # SH5
    name: {en: Hole, pl: Dziura}
    icon: hole
    when: turn
    unless: here
    target: {reach: adjacent, side: enemy, choose: 1}
    do: {move: {to: {reach: here, what: empty}}, chooser: owner}
    also:
      - when: battle-end
        target: {reach: here, side: enemy, not: hq}
        do: {destroy: true, unstoppable: true}

  toxic-bomb:   # MI5.1
    name: {en: Toxic Bomb, pl: Toksyczna Bomba}
    icon: poison-gas
    when: phase
    phase: 1
    optional: true
    do: [{blast: 1, target: area}, destroy]

  quicksands:   # SR4
    name: {en: Quicksands, pl: Ruchome Piaski}
    icon: quicksand
    when: battle-start
    target: {reach: here, side: enemy}
    do:
      - {destroy: true, target: {reach: here, not: hq}}
      - {wound: 1, target: {reach: here, kind: hq, not: hq, open-hqs: true}}
      - {destroy: true, target: self}
    also:
      - when: covering
        unless: here
        optional: true
        do: move

  # The player's own, under `player-abilities`
  plays-first:   # D1.2
    name: {en: First to play, pl: Pierwszeństwo}
    icon: podium-winner
    do: {trait: plays-first}

  plays-last:   # VE1
    name: {en: Last to play, pl: Ostatni Ruch}
    icon: hourglass
    do: {trait: plays-last}

  wins-when-both-fall:   # MI1.2
    name: {en: Last breath, pl: Ostatni Oddech}
    icon: death-skull
    do: {trait: wins-when-both-fall}

  no-unlucky-draw:   # D1.3
    name: {en: No Unlucky Draw, pl: Bez Pechowego Dociągu}
    icon: clover
    do: {forbid: unlucky-draw}

markers:
  venom:   # NJ2, MI2
    name: {en: Venom, pl: Jad}
    icon: drop
    supply: 5
    several: true
    pooled: true
    when: battle-start
    even-netted: true
    do: {wound: 1}

  paralysis:   # SH2
    name: {en: Paralysis, pl: Paraliż}
    icon: no-attack
    supply: 6
    expires: battle-end
    even-netted: true
    do: {forbid: attacking}

  net-of-steel:   # SP1
    name: {en: Net of Steel, pl: Stalowa Sieć}
    icon: net
    supply: 1
    stays-while: [{side: enemy}, {reach: giver, not: netted}]
    even-netted: true
    do: net

  ranged-net:   # IG3
    name: {en: Ranged Net, pl: Sieć Dystansowa}
    icon: net
    supply: 2
    several: true
    expires: battle-end
    stays-while: {side: enemy}
    even-netted: true
    do: net

  flipped:
    name: {en: Other face, pl: Druga Strona}
    icon: flip
    supply: 1
