format: 1
players:
  - {id: red, faction: borgo, add-ons: [footballers], pile: [battle, move, move, mutant, mutant, claws]}
  - {id: blue, faction: moloch}
board:
  - {at: a2, player: red, tile: hq}
  - {at: e2, player: blue, tile: hq}
lesson:
  title: {en: The Footballers, pl: Futboliści}
  about: {en: "Turn a hand of instants into a unit.", pl: "Zamień rękę żetonów Natychmiastowych na jednostkę."}
  steps:
    - say:
        en: The three Footballers lie face up beside your pile, under Reserve at the left. Their values here are stand-ins for the printed ones.
        pl: Trzej Futboliści leżą odkryci obok twojego stosu, w Rezerwie po lewej. Ich wartości są tu zastępcze, a nie z wydrukowanych żetonów.
    - allow: substitute move linebacker
      say:
        en: You have just drawn three instants. You could draw again with Unlucky Draw. Instead, make a Player Substitution, with a Move for the Linebacker.
        pl: "Masz na ręce trzy właśnie dobrane żetony Natychmiastowe. Zamiast Pechowego Dociągu wykonaj Podmianę Zawodnika: Ruch za Liniowego."
    - allow: discard move
      say:
        en: You still hold three tiles, so you still owe a discard. Discard the other Move.
        pl: Nadal masz trzy żetony, więc nadal musisz jeden odrzucić. Odrzuć drugi Ruch.
    - allow: place linebacker d2 south-east
      point: [d2]
      say:
        en: A Footballer is your unit like any other. Place it on the marked cell, facing the enemy HQ.
        pl: Futbolista to twoja jednostka jak każda inna. Wystaw go na zaznaczone pole, w stronę wrogiego Sztabu.
    - allow: play battle
      say: {en: Now play the Battle., pl: Teraz zagraj Bitwę.}
    - say:
        en: Its toughness let it survive a wound. Each Footballer can be taken once. Players of Dancer, Mephisto and Death Breath may not use them.
        pl: Dzięki Wytrzymałości przeżył Ranę. Każdego Futbolistę można wziąć raz. Nie mogą ich używać gracze Frakcji Dancer, Mephisto i Death Breath.
