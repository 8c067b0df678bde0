# A position for a section of the rules reference, by the section's id. `trace` draws those units' lines of fire, nets
# and links, `forecast` marks what a battle would do, and `highlight` lights cells up.
R3:
  format: 1
  players: &duel [{id: red, faction: moloch}, {id: blue, faction: borgo}]
  board:
    - {at: c4, player: red, tile: blocker}
    - {at: c3, player: blue, tile: mutant, facing: south}
  highlight: [b2, c2, d2]
  caption:
    en: Push Back from c4. The Mutant's owner picks one of the three cells that do not touch the pusher.
    pl: Odepchnięcie z c4. Właściciel Mutka wybiera jedno z trzech pól, które nie sąsiadują z odpychającym.
R4:
  format: 1
  players: *duel
  board:
    - {at: c3, player: blue, tile: assassin}
    - {at: c2, player: red, tile: blocker, facing: south}
  highlight: [b2, b3, c4, d2, d3]
  caption:
    en: With mobility the Assassin may step to an adjacent empty cell, turn, or both.
    pl: Dzięki Mobilności jednostka na c3 może przejść na sąsiednie wolne pole, obrócić się albo zrobić jedno i drugie.
R5:
  format: 1
  players: *duel
  board:
    - {at: c4, player: red, tile: net-fighter}
    - {at: c3, player: blue, tile: net-fighter, facing: south-west}
    - {at: c2, player: red, tile: ripper, facing: south}
  trace: [c4]
  forecast: true
  caption:
    en: The net from c4 holds the unit on c3, so that unit's own net does not hold the one on c2, which attacks.
    pl: Sieć z c4 trzyma jednostkę na c3, więc jej własna Sieć nie trzyma jednostki na c2, a ta atakuje.
R6:
  format: 1
  players: *duel
  board:
    - {at: c3, player: blue, tile: brawler}
    - {at: c4, player: blue, tile: officer}
    - {at: b3, player: blue, tile: hq}
    - {at: c2, player: red, tile: hq}
  trace: [c3]
  forecast: true
  caption:
    en: Effects add up. The unit on c3 has +1 initiative from its HQ and +1 strength from the Officer.
    pl: Efekty się sumują. Jednostka na c3 ma +1 do Inicjatywy od Sztabu i +1 do siły od Oficera.
R7:
  format: 1
  players: *duel
  board:
    - {at: b4, player: red, tile: hybrid}
    - {at: b3, player: red, tile: blocker}
    - {at: b1, player: blue, tile: mutant, facing: south}
    - {at: d4, player: red, tile: hybrid}
    - {at: d2, player: blue, tile: super-mutant, facing: south}
  trace: [b4, d4]
  forecast: true
  caption:
    en: At the left, a shot passes over a friend and destroys the first enemy. At the right, armor stops it.
    pl: Po lewej Strzał mija własną jednostkę i niszczy pierwszego wroga. Po prawej zatrzymuje go Pancerz.
R8:
  format: 1
  players: *duel
  board:
    - {at: c1, player: red, tile: hybrid, facing: south}
    - {at: c3, player: blue, tile: mutant}
    - {at: c4, player: blue, tile: medic}
  trace: [c1, c4]
  forecast: true
  caption:
    en: The Medic cancels the hit on the Mutant, and is destroyed instead.
    pl: Medyk pochłania trafienie w Mutka i ginie zamiast niego.
R9:
  format: 1
  players: [{id: red, faction: moloch, add-ons: [footballers]}, {id: blue, faction: borgo, add-ons: [footballers]}]
  board:
    - {at: b3, player: red, tile: linebacker, facing: north-east}
    - {at: d2, player: blue, tile: linebacker, facing: south-west}
  caption:
    en: When both players use Footballers, each one carries its player's marker.
    pl: Gdy obaj gracze używają Futbolistów, każdy z nich ma znacznik swojego gracza.
V4:
  format: 1
  mode: teams
  players: [{id: red, faction: moloch}, {id: blue, faction: outpost}, {id: green, faction: borgo}, {id: yellow, faction: hegemony}]
  board:
    - {at: c5, player: red, tile: hybrid}
    - {at: c4, player: green, tile: hq}
    - {at: c2, player: blue, tile: brawler, facing: south}
  trace: [c5]
  forecast: true
  caption:
    en: The shot passes over an ally's HQ, and that HQ gives the shooter +1 initiative.
    pl: Strzał mija Sztab sojusznika, a ten Sztab daje strzelcowi +1 do Inicjatywy.
