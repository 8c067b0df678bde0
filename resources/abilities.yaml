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
    wording:
      en: Destroy one enemy unit next to your HQ, but not an HQ. A netted or paralysed HQ cannot throw it.
      pl: Zniszcz jedną wrogą jednostkę obok swojego Sztabu, ale nie Sztab. Zasieciowany lub sparaliżowany Sztab nie rzuca Granatem.
    worded-for: tgckfrwd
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
    wording:
      en: Choose a cell away from the rim. Every unit on it or next to it takes 1 wound, except HQs.
      pl: Wybierz pole, które nie leży na brzegu planszy. Każda jednostka na nim i obok niego, z wyjątkiem Sztabów, otrzymuje 1 Ranę.
    worded-for: tmjnfdbw
    when: turn
    target: {what: cell, is: inner, choose: 1}
    do: {wound: 1, target: {reach: area, from: target, not: hq}}

  small-bomb:   # NJ4.1
    name: {en: Small Bomb, pl: Mała Bomba}
    icon: unlit-bomb
    wording:
      en: Choose three cells that all touch each other. Every unit on them takes 1 wound, except HQs.
      pl: Wybierz trzy pola, z których każde styka się z pozostałymi. Każda jednostka na nich, z wyjątkiem Sztabów, otrzymuje 1 Ranę.
    worded-for: cbbfmjws
    when: turn
    target: {reach: triangle, what: cell}
    do: {wound: 1, target: {reach: target, not: hq}}

  ray:   # UR5.3
    name: {en: Ray, pl: Promień}
    icon: laser-blast
    wording:
      en: Choose a line from rim to rim. Every unit on it takes 1 wound, except HQs.
      pl: Wybierz linię od brzegu do brzegu planszy. Każda jednostka na niej, z wyjątkiem Sztabów, otrzymuje 1 Ranę.
    worded-for: spwhfbwm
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
    wording:
      en: Discard one of your units from the board, and move another, not netted, to its cell in any facing. Neither may be an HQ.
      pl: Odrzuć z planszy własną jednostkę i przenieś na jej pole inną, niezasieciowaną, w dowolnym ustawieniu. Żadna nie może być Sztabem.
    worded-for: ttdkcnsb
    when: turn
    target: {from: {side: own, not: hq, choose: 1}, side: own, not: [hq, netted], except: origin, choose: 1}
    do:
      - {remove: true, target: origin}
      - {move: {to: {reach: origin, what: empty}}}

  terror:   # SM4, SP4.3
    name: {en: Terror, pl: Terror}
    icon: terror
    wording:
      en: Opponents cannot place tiles in their next turn.
      pl: Przeciwnicy nie mogą wystawiać żetonów w swojej najbliższej turze.
    worded-for: knnbspsr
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
    wording:
      en: Cover any one cell, and start a battle in which it takes no part. Your turn ends.
      pl: Zakryj dowolne pole i wywołaj Bitwę, w której nie bierze ono udziału. Twoja tura się kończy.
    worded-for: bbddbfbf
    when: turn
    target: {what: cell, choose: 1}
    do: battle

  order:   # IG1.2
    name: {en: Order, pl: Rozkaz}
    icon: megaphone
    wording:
      en: Either start a battle, or give one order and go on with your turn.
      pl: Wywołaj Bitwę albo wydaj jeden Rozkaz i graj dalej.
    worded-for: pqrmhwhc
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
    wording:
      en: Once in your turn, this unit may change places with an adjacent Underground unit of yours that no Scoper holds.
      pl: Raz w twojej turze ta jednostka może zamienić się miejscami z sąsiednią własną Podziemną jednostką, która nie jest zeskoperowana.
    worded-for: sbdmtkwr
    when: turn
    target: {reach: adjacent, side: own, tag: underground, not: taken-over, choose: 1}
    do: swap

  underground:
    name: {en: Underground, pl: Podziemny}
    icon: cave-entrance
    wording:
      en: Your HQ can change places with this unit, by Underground Castling.
      pl: Twój Sztab może zamienić się z tą jednostką miejscami przez Podziemną Roszadę.
    worded-for: rhsfgcnc
    even-netted: true
    do: {add-tag: underground}

  underworlds:   # SH1.2
    name: {en: Underworlds, pl: Podziemia}
    icon: underground-cave
    wording:
      en: Every friendly unit is Underground, wherever it stands.
      pl: Każda przyjazna jednostka jest Podziemna, gdziekolwiek stoi.
    worded-for: gtdgdmjt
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
    wording:
      en: In your turn, you may pay 1 of your HQ's health to put the “Net of Steel” marker on any enemy unit but an HQ. With a Launcher on your side it is free.
      pl: W swojej turze możesz wydać 1 punkt Wytrzymałości Sztabu, aby położyć znacznik „Stalowa Sieć” na dowolnej wrogiej jednostce poza Sztabem. Z Wyrzutnią po twojej stronie jest to darmowe.
    worded-for: tfwmngmg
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
    wording:
      en: Your Net of Steel costs no health, unless a Scoper holds this unit.
      pl: Twoja Stalowa Sieć nie kosztuje Wytrzymałości Sztabu, chyba że ta jednostka jest zeskoperowana.
    worded-for: pmrnwcwc
    if: {not: taken-over}
    do: {add-tag: launcher}

  execution:   # SP3
    name: {en: Execution, pl: Egzekucja}
    icon: guillotine
    wording:
      en: You may pay 1 of your HQ's health to place this unit on any enemy but an HQ, which is destroyed.
      pl: Możesz wydać 1 punkt Wytrzymałości Sztabu, aby wystawić tę jednostkę na polu dowolnego wroga poza Sztabem. Ten wróg ginie.
    worded-for: fqksgndc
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
    wording:
      en: Gives one activation of an implant each turn.
      pl: Daje w każdej turze jedną aktywację Wszczepu.
    worded-for: qkbnhdbb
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
    wording:
      en: On an order, deal 1 wound to one enemy on the straight line between two of your units with a Chain. Neither may be netted or paralysed.
      pl: Na Rozkaz zadaj 1 Ranę jednemu wrogowi na linii prostej między dwiema własnymi jednostkami z Łańcuchem. Żadna nie może być zasieciowana ani sparaliżowana.
    worded-for: khfkcndt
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
    wording:
      en: "On an order, it explodes: it is destroyed, and every adjacent unit takes 1 wound."
      pl: "Na Rozkaz eksploduje: ginie, a każda sąsiednia jednostka otrzymuje 1 Ranę."
    worded-for: grnnnbqp
    when: ordered
    if: {not: disarmed}
    do: [{blast: 1, target: adjacent}, destroy]

  # Given along links, under `grants` or `inflicts`
  medic:   # R8
    name: {en: Medic, pl: Medyk}
    icon: medic
    do: medic

  extra-action:   # R6.4
    name: {en: Extra Attack, pl: Dodatkowa Inicjatywa}
    icon: extra-attack
    do: {extra-attacks: 1}

  extra-toughness:   # M2.5, NY1
    name: {en: Toughness, pl: Wytrzymałość}
    icon: armoured-shell
    do: {toughness: 1}

  takeover:   # R6.5
    name: {en: Scoper, pl: Skoper}
    icon: radar-dish
    wording:
      en: A linked enemy module works for your side, and not for its own.
      pl: Podłączony wrogi Moduł działa na twoją korzyść, a nie swojego właściciela.
    worded-for: hmwmtkmb
    do: takeover

  convert-attack:   # R6.6
    name: {en: Quartermaster, pl: Kwatermistrz}
    icon: convert
    wording:
      en: Once a battle, a linked friendly unit may turn one melee attack into a shot, or one shot into a melee attack.
      pl: Raz na Bitwę podłączona przyjazna jednostka może zamienić jeden Cios na Strzał albo jeden Strzał na Cios.
    worded-for: ftmdrpqc
    when: attacking
    optional: true
    limit: battle
    do: {one-of: [{convert: melee-to-ranged}, {convert: ranged-to-melee}]}

  gauss-transformer:   # UR3
    name: {en: Gauss Transformer, pl: Transformator Gaussa}
    icon: piercing
    wording:
      en: Once a battle, a linked friendly unit may turn one shot into a piercing shot.
      pl: Raz na Bitwę podłączona przyjazna jednostka może zamienić jeden Strzał na Strzał Gaussa.
    worded-for: nsrnkdtd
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
    wording:
      en: Each hit that wounds a linked enemy deals 1 more wound.
      pl: Każde trafienie, które rani podłączonego wroga, zadaje o 1 Ranę więcej.
    worded-for: tddjgtrj
    when: hit
    stacks: true
    even-netted: true
    do: {adjust: 1}

  power-supply:   # UR1
    name: {en: Power Supply, pl: Źródło Zasilania}
    icon: power
    do: power

  freezing:   # TR4
    name: {en: Freezing, pl: Zamrożenie}
    icon: snowflake-2
    wording:
      en: A linked enemy module gives no effects, and nor do the links of a linked enemy warrior.
      pl: Podłączony wrogi Moduł nie daje efektów, podobnie jak połączenia podłączonego wrogiego Wojownika.
    worded-for: qsssmddb
    do: freeze

  # Always at work
  lair:   # BE1
    name: {en: Lair, pl: Siedlisko}
    icon: cave-entrance
    wording:
      en: Starts the game next to its HQ, and is destroyed as soon as the two are apart, even if netted.
      pl: Zaczyna grę obok swojego Sztabu i ginie, gdy tylko przestanie z nim sąsiadować, nawet w Sieci.
    worded-for: ssmtghft
    even-netted: true
    do: {trait: starts-by-hq}
    also:
      - even-netted: true
        unless: {reach: adjacent, kind: hq, is: kin}
        do: {trait: perishes}

  friendly-fire:   # BE2
    name: {en: Friendly Fire, pl: Friendly Fire}
    icon: hazard-sign
    wording:
      en: Its melee attacks and nets reach friends as well as enemies.
      pl: Ciosy i Sieci tej jednostki dosięgają swoich tak samo jak wrogów.
    worded-for: dmnsfwsj
    even-netted: true
    do: {trait: [melee-hits-friends, nets-friends]}

  flying:   # BE4
    name: {en: Flying, pl: Latanie}
    icon: feathered-wing
    wording:
      en: Melee attacks do not wound it and no Quill can mark it, unless it is netted.
      pl: Dopóki ta jednostka nie jest zasieciowana, nie ranią jej Ciosy i nie można jej oznaczyć Kolcem.
    worded-for: kmhjjkgg
    do: [{immune: melee}, {add-tag: flying}]

  power:   # UR1
    name: {en: Power, pl: Zasilanie}
    icon: electrical-socket
    wording:
      en: Counts as netted unless a Power supply is linked to it.
      pl: Bez podłączonego Źródła Zasilania ta jednostka liczy się jako zasieciowana.
    worded-for: gbttttjm
    even-netted: true
    do: {trait: needs-power}

  spy:   # NY2
    name: {en: Spy, pl: Szpieg}
    icon: domino-mask
    do: {trait: spy}

  motherland:   # NJ1
    name: {en: Motherland, pl: Macierz}
    icon: tree-roots
    wording:
      en: This unit and all your units joined to it by an unbroken chain form the Motherland. A module of yours that is linked to one of them serves them all.
      pl: Ta jednostka i wszystkie twoje jednostki połączone z nią nieprzerwanym łańcuchem tworzą Macierz. Twój Moduł podłączony do jednej z nich służy wszystkim.
    worded-for: sjwpjpkc
    target: {reach: group, side: own, through: {what: foundation, side: own, tag: roots}}
    do: share

  ranged-medic:   # IG5
    name: {en: Ranged Medic, pl: Medyk Dystansowy}
    icon: medical-pack
    wording:
      en: When another friendly unit anywhere is hit, this one may take the hit and be destroyed instead.
      pl: Gdy inna przyjazna jednostka zostaje trafiona, gdziekolwiek stoi, ta może pochłonąć trafienie i zginąć.
    worded-for: prwbhmws
    target: {side: friend, not: self}
    do: optional-medic

  # Attacks
  explosive:   # R7.7
    name: {en: Explosion, pl: Eksplozja}
    icon: burst
    wording:
      en: "Instead of attacking, it may explode: it is destroyed, and every adjacent unit takes 1 wound."
      pl: "Zamiast atakować może eksplodować: ginie, a każda sąsiednia jednostka otrzymuje 1 Ranę."
    worded-for: wfrqmttm
    when: attacking
    optional: true
    do: [{hold-fire: all}, {blast: 1, target: adjacent}, destroy]

  sharpshooter:   # NY3.1, MI3.2
    name: {en: Sharpshooter, pl: Strzelec Wyborowy}
    icon: sniper
    wording:
      en: Shoots at any one enemy in its line of fire, not only the first.
      pl: Strzela w dowolnego wroga w linii strzału, niekoniecznie pierwszego.
    worded-for: pchdmbds
    when: attacking
    each-edge: ranged
    do:
      - {hold-fire: ranged}
      - {strike: {kind: ranged}, target: {reach: line, side: enemy, choose: 1}}

  mortar:   # SH3
    name: {en: Mortar, pl: Moździerz}
    icon: mortar
    wording:
      en: Shoots over the next cell, at the one behind it.
      pl: Strzela ponad sąsiednim polem, w pole tuż za nim.
    worded-for: crswksmw
    when: attacking
    each-edge: ranged
    do:
      - {hold-fire: ranged}
      - {strike: {kind: ranged}, target: {reach: line, distance: 2, min-distance: 2, side: enemy}}

  shadow:   # MI3.1
    name: {en: Shadow, pl: Cień}
    icon: hood
    wording:
      en: Strikes any one enemy on the board, with a melee attack of strength 1.
      pl: Zadaje Cios o sile 1 dowolnemu wrogowi na planszy.
    worded-for: kjbrdprq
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
    wording:
      en: When it destroys an enemy, it may move to that enemy's cell, without turning.
      pl: Gdy zniszczy wroga, może przejść na jego pole, bez obracania się.
    worded-for: nhgrckjt
    when: killing
    optional: true
    do: {move: {to: {reach: other, what: empty, choose: 1}, keep-facing: true}}

  devouring:   # Z5
    name: {en: Devouring, pl: Pożeranie}
    icon: fangs
    wording:
      en: Each enemy that it destroys heals 1 wound of your HQ.
      pl: Za każdego wroga, którego zniszczy ta jednostka, ulecz 1 Ranę swojego Sztabu.
    worded-for: sddhftbj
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
    wording:
      en: As it is destroyed, it attacks along all its edges, in a battle or outside one.
      pl: Ginąc, atakuje ze wszystkich swoich ścianek, w Bitwie lub poza nią.
    worded-for: pqmrskhp
    when: falling
    do: {attack: all-edges}

  # Edge marks: written on an edge, as in `front: {shotgun: true}`
  shotgun:   # NY3.2
    name: {en: Shotgun, pl: Strzelba}
    icon: shotgun-rounds
    wording:
      en: Shoots the first enemy in its line for 3, 2 or 1, at a distance of 1, 2 or 3 cells. No bonus applies.
      pl: Strzela w pierwszego wroga w linii z siłą 3, 2 lub 1, z odległości 1, 2 lub 3 pól. Premie nie działają.
    worded-for: mdpspkng
    when: attacking
    target: {reach: line, distance: 3, side: enemy, first: true}
    do: {strike: {kind: ranged, strength: 3, fades: true, no-bonus: true}}

  rocket:   # NY3.3
    name: {en: Rocket, pl: Rakieta}
    icon: rocket
    wording:
      en: Flies from this edge through up to 3 cells, as you steer it, and hits the first enemy that it meets with a shot of strength 3. No bonus applies.
      pl: Leci z tej ścianki przez najwyżej 3 pola, tak jak nią pokierujesz, i trafia pierwszego napotkanego wroga Strzałem o sile 3. Premie nie działają.
    worded-for: chfnqfgn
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
    wording:
      en: Its attack deals 1 wound to every unit, friend or enemy, at the two marked edges and on the further cell that touches both.
      pl: Atak zadaje 1 Ranę każdej jednostce, także przyjaznej, przy obu oznaczonych ściankach i na dalszym polu, które styka się z tymi dwoma.
    worded-for: nrdrwksn
    when: attacking
    target: {reach: [edge, corner]}
    do: {wound: 1}

  thrower:   # TR3; on both edges of its corner
    name: {en: Thrower, pl: Miotacz}
    icon: thrown-spear
    wording:
      en: Its attack deals 1 wound to an enemy on the further cell beyond the corner between the two marked edges.
      pl: Atak zadaje 1 Ranę wrogowi na dalszym polu, za narożnikiem między oznaczonymi ściankami.
    worded-for: mhfdqktf
    when: attacking
    target: {reach: corner, side: enemy}
    do: {strike: {kind: special, strength: 1}}

  long-link:   # DM3; on an edge with a link
    name: {en: Long Link, pl: Długie Połączenie}
    icon: linked-rings
    wording:
      en: This link reaches two cells along its line.
      pl: To połączenie sięga dwóch pól w linii prostej.
    worded-for: qgqdkjsh
    even-netted: true
    do: {link-range: 2}

  poisoning:   # MI2.3
    name: {en: Poisoning, pl: Zatrucie}
    icon: drop
    wording:
      en: Its attack deals no wound, but puts a “Venom” marker on the enemy at this edge.
      pl: Atak nie zadaje Ran, ale kładzie znacznik „Jad” na wrogu przy tej ściance.
    worded-for: pjdqcqjq
    when: attacking
    target: {reach: edge, side: enemy}
    do: {strike: {kind: special, strength: 0, marker: venom}}

  explosive-charge:   # SH4
    name: {en: Explosive Charge, pl: Ładunek Wybuchowy}
    icon: dynamite
    wording:
      en: At the start of a battle, it may destroy itself and the enemy at this edge, but not an HQ. This counts as an attack.
      pl: Na początku Bitwy może zniszczyć siebie i wroga przy tej ściance, ale nie Sztab. Liczy się to jako atak.
    worded-for: pqsngrtb
    when: battle-start
    optional: true
    if: {not: disarmed}
    target: {reach: edge, side: enemy, not: hq}
    do: [{strike: {kind: special, lethal: true}}, {destroy: true, target: self}]

  reflection:   # SP2
    name: {en: Reflection, pl: Odbicie}
    icon: shield-reflect
    wording:
      en: An attack that arrives at this edge is turned on the adjacent enemy there.
      pl: Atak, który dociera do tej ścianki, odbija się we wroga stojącego przy niej.
    worded-for: srtqrrdf
    when: hit
    by: attack
    do: reflect

  trap:   # DM4
    name: {en: Trap, pl: Pułapka}
    icon: wolf-trap
    wording:
      en: "When an enemy's attack or any explosion arrives at this edge, the unit explodes: it is destroyed, and every adjacent unit takes 1 wound."
      pl: "Gdy do tej ścianki dociera wrogi atak lub dowolna eksplozja, jednostka eksploduje: ginie, a każda sąsiednia otrzymuje 1 Ranę."
    worded-for: rhfcsjjn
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
    wording:
      en: A friendly shot that arrives here stops, and leaves by every way out.
      pl: Przyjazny Strzał, który tu dociera, zatrzymuje się i wylatuje każdym wyjściem.
    worded-for: fpnbshwh
    do: {relay: in}

  redirection-out:
    name: {en: "Redirection: out", pl: "Przekierowanie: wyjście"}
    icon: out
    wording:
      en: Each shot that this unit redirects flies on from this edge.
      pl: Z tej ścianki leci dalej każdy Strzał, który ta jednostka przekierowuje.
    worded-for: djqtcdmh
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
    wording:
      en: Carries the Motherland's chain as one of your units would.
      pl: Przedłuża łańcuch Macierzy tak jak twoja jednostka.
    worded-for: gjkrwkmp
    even-netted: true
    do: {add-tag: roots}

  hole:   # SH5
    name: {en: Hole, pl: Dziura}
    icon: hole
    wording:
      en: Once in your turn, while empty, it may pull in an adjacent enemy, whose owner picks the facing. When a battle ends, an enemy on it is destroyed, unless it is an HQ. No medic helps.
      pl: Raz w twojej turze, gdy jest pusta, może wciągnąć sąsiedniego wroga; ustawienie wybiera jego właściciel. Na końcu Bitwy stojący na niej wróg ginie, chyba że jest Sztabem. Medyk nie pomaga.
    worded-for: rgjhhjdq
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
    wording:
      en: "In phase 1 you may blow it up: every unit on it or next to it takes 1 wound."
      pl: "W segmencie Inicjatywy 1 możesz ją zdetonować: każda jednostka na niej i obok niej otrzymuje 1 Ranę."
    worded-for: rqcfhkfc
    when: phase
    phase: 1
    optional: true
    do: [{blast: 1, target: area}, destroy]

  quicksands:   # SR4
    name: {en: Quicksands, pl: Ruchome Piaski}
    icon: quicksand
    wording:
      en: At the start of a battle, an enemy on this tile is destroyed, and the tile with it. An HQ is unharmed, and an Object takes 1 wound. When you play a Sandstorm, the tile may move one cell if it is empty.
      pl: Na początku Bitwy wróg stojący na tym żetonie ginie, a żeton razem z nim. Sztab wychodzi cało, a Obiekt otrzymuje 1 Ranę. Gdy zagrywasz Burzę Piaskową, pusty żeton może przesunąć się o jedno pole.
    worded-for: gswfcnrj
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
    name: {en: First to Play, pl: Pierwszeństwo}
    icon: podium-winner
    do: {trait: plays-first}

  plays-last:   # VE1
    name: {en: Last to Play, pl: Ostatni Ruch}
    icon: hourglass
    wording:
      en: You play last, unless teams must take turns.
      pl: Grasz na końcu kolejki, chyba że drużyny muszą grać na przemian.
    worded-for: qjhkdcdm
    do: {trait: plays-last}

  wins-when-both-fall:   # MI1.2
    name: {en: Last Breath, pl: Ostatni Oddech}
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
    wording:
      en: The marked enemy is netted. The marker comes off if it becomes a friend, or if your HQ is netted.
      pl: Oznaczony wróg jest zasieciowany. Znacznik schodzi, gdy przestanie on być wrogiem albo gdy twój Sztab zostanie zasieciowany.
    worded-for: tjqrfhwd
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
    name: {en: Other Face, pl: Druga Strona}
    icon: flip
    supply: 1
