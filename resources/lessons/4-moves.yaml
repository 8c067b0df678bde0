format: 1
turn: 2
players:
  - {id: red, faction: hegemony, pile: [sniper, ganger, move, thug]}
  - {id: blue, faction: moloch}
board:
  - {at: a3, player: red, tile: hq}
  - {at: c4, player: red, tile: runner}
  - {at: c2, player: blue, tile: hq}
  - {at: a2, player: blue, tile: ripper, facing: south}
lesson:
  title: {en: Moves and instants, pl: Ruch i żetony Natychmiastowe}
  about: {en: "Use a unit's ability, play an instant, and keep a tile.", pl: "Użyj cechy jednostki, zagraj żeton Natychmiastowy i zachowaj inny."}
  steps:
    - allow: move c4 c3 north
      point: [c3]
      say:
        en: A dashed outline means that a unit can do something. Your Runner has mobility. Click it, then the marked cell, and confirm.
        pl: Przerywany obrys oznacza, że jednostka może coś zrobić. Twój Biegacz ma Mobilność. Kliknij go, potem zaznaczone pole, i zatwierdź.
    - allow: play sniper a2
      point: [a2]
      say:
        en: An instant acts at once and is discarded. Click the Sniper, then the enemy beside your HQ.
        pl: Żeton Natychmiastowy działa od razu i jest odrzucany. Kliknij Snajpera, a potem wroga obok twojego Sztabu.
    - allow: end
      say:
        en: You need not play everything. A tile that you keep means one fewer to draw next time. Keep the last one, and end your turn.
        pl: Nie musisz zagrywać wszystkiego. Zachowany żeton to o jeden mniej do dobrania następnym razem. Zachowaj ostatni i zakończ turę.
    - say:
        en: Hands are public. The Piles tab at the right shows what each player has still to draw, and the chance of a Battle.
        pl: Ręce są jawne. Zakładka Stosy po prawej pokazuje, co każdy gracz ma jeszcze do dobrania i jaka jest szansa na Bitwę.
