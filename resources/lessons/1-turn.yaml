# A position, and under `lesson` its steps. `allow` is a regular expression for the actions that complete a step.
format: 1
players:
  - {id: red, faction: borgo, pile: [brawler, battle, move, mutant, mutant, claws]}
  - {id: blue, faction: moloch}
board:
  - {at: a2, player: red, tile: hq}
  - {at: e2, player: blue, tile: hq}
lesson:
  title: {en: A turn, pl: Tura}
  about: {en: "Draw, discard, place a unit and fight a battle.", pl: "Dobierz, odrzuć, wystaw jednostkę i stocz Bitwę."}
  steps:
    - point: [a2, e2]
      say:
        en: You play Borgo, at the left. Each HQ starts with 20 health, and you win by leaving the enemy's with less than yours.
        pl: Grasz Borgo, po lewej. Każdy Sztab ma na początku 20 punktów Wytrzymałości. Wygrasz, jeśli wrogiemu zostanie ich mniej niż twojemu.
    - allow: discard move
      say:
        en: "Each turn you draw up to three tiles, and must discard one of them. Discard Move: click the × at its corner."
        pl: "W każdej turze dobierasz do trzech żetonów i jeden z nich musisz odrzucić. Odrzuć Ruch: kliknij × w jego rogu."
    - allow: place brawler d2 south-east
      point: [d2]
      say:
        en: Click the Brawler, then the marked cell. Turn it until its wedges point at the enemy HQ, and confirm.
        pl: Kliknij Siłacza na ręce, a potem zaznaczone pole. Obróć go klinami w stronę wrogiego Sztabu i zatwierdź.
    - point: [d2, e2]
      say:
        en: "Units attack only in a battle. The red marks forecast one: the HQ would take 2 wounds, and then strike your unit down."
        pl: "Jednostki atakują tylko w Bitwie. Czerwone znaki to jej prognoza: Sztab otrzyma 2 Rany, a potem zniszczy twoją jednostkę."
    - allow: play battle
      say:
        en: "Play the Battle: click it, then the button below the board. You can also drag it onto the board."
        pl: "Zagraj Bitwę: kliknij ją, a potem przycisk pod planszą. Możesz też przeciągnąć ją na planszę."
    - say:
        en: Wounds stay, and a battle ends your turn. The game ends when an HQ falls, or with a Final Battle once a pile has run out.
        pl: Rany zostają, a Bitwa kończy twoją turę. Gra kończy się, gdy padnie Sztab, albo Ostatnią Bitwą po wyczerpaniu stosu.
