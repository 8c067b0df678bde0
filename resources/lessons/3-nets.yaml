format: 1
turn: 2
players:
  - {id: red, faction: borgo, pile: [net-fighter, battle, claws, move]}
  - {id: blue, faction: moloch}
board:
  - {at: c4, player: red, tile: hq}
  - {at: a1, player: red, tile: mutant}
  - {at: a2, player: red, tile: medic}
  - {at: e1, player: blue, tile: hq}
  - {at: c3, player: blue, tile: ripper, facing: south}
  - {at: c1, player: blue, tile: hybrid, facing: south-west}
lesson:
  title: {en: Nets and modules, pl: Sieci i Moduły}
  about: {en: "Hold an enemy, speed a friend up, and save another.", pl: "Unieruchom wroga, przyspiesz swoją jednostkę i ocal inną."}
  steps:
    - allow: place net-fighter b3 north-west
      point: [b3]
      say:
        en: A netted unit does nothing at all. Place your Net Fighter on the marked cell, with its mesh towards the enemy that threatens your HQ.
        pl: Zasieciowana jednostka nie robi zupełnie nic. Wystaw Sieciarza na zaznaczone pole, Siecią w stronę wroga, który zagraża twojemu Sztabowi.
    - point: [b3, c4]
      say:
        en: Modules and HQs give effects along their links. Your HQ gives +1 initiative. Point at the Net Fighter, and its card shows the sum.
        pl: Moduły i Sztaby dają efekty przez swoje połączenia. Twój Sztab daje +1 do Inicjatywy. Wskaż Sieciarza, a jego karta pokaże rachunek.
    - point: [a1, a2, c1]
      say:
        en: The enemy at the top will shoot your Mutant. A linked Medic takes one hit in its place, and is destroyed instead.
        pl: Wróg u góry strzeli do twojego Mutka. Podłączony Medyk pochłonie jedno trafienie i zginie zamiast niego.
    - allow: play battle
      say: {en: "Play the Battle, and watch for the green cross.", pl: Zagraj Bitwę i wypatruj zielonego krzyża.}
    - say:
        en: Your HQ is untouched and the Mutant lives. Point at a line of the log to see the tiles that it speaks of.
        pl: Twój Sztab jest cały, a Mutek żyje. Wskaż wiersz dziennika, aby zobaczyć żetony, o których mówi.
