format: 1
turn: 2
players:
  - {id: red, faction: moloch, pile: [hybrid, battle, guard, medic]}
  - {id: blue, faction: borgo}
board:
  - {at: a3, player: red, tile: hq}
  - {at: c1, player: red, tile: hybrid, facing: south}
  - {at: e1, player: blue, tile: hq}
  - {at: b3, player: blue, tile: brawler, facing: south-west}
  - {at: c3, player: blue, tile: super-mutant}
lesson:
  title: {en: Initiative and shots, pl: Inicjatywa i Strzały}
  about: {en: "Who strikes first, and what armor stops.", pl: "Kto uderza pierwszy i co zatrzymuje Pancerz."}
  steps:
    - point: [b3]
      say:
        en: The number in a dark disc is initiative. A battle runs from the highest down to 0, so this enemy will strike your HQ in phase 2.
        pl: Liczba w ciemnym kółku to Inicjatywa. Bitwa biegnie od najwyższej do 0, więc ten wróg uderzy w twój Sztab w segmencie 2.
    - allow: place hybrid b1 south
      point: [b1]
      say:
        en: A long, thin wedge is a shot. It hits the first enemy in its line. Place your Hybrid, with initiative 3, on the marked cell and aim it down.
        pl: Długi, wąski klin to Strzał. Trafia pierwszego wroga w linii. Wystaw Cyborga (Inicjatywa 3) na zaznaczone pole i wyceluj w dół.
    - point: [c1, c3]
      say:
        en: Point at your other Hybrid to see its line of fire. The pale band on its target is armor, which takes 1 off a shot from that side.
        pl: Wskaż drugiego Cyborga, aby zobaczyć jego linię strzału. Jasny pas na celu to Pancerz, który osłabia o 1 Strzał z tej strony.
    - allow: play battle
      say: {en: Play the Battle. Space pauses it at any moment., pl: Zagraj Bitwę. Spacja zatrzymuje ją w dowolnej chwili.}
    - say:
        en: The enemy fell in phase 3, before it could strike. Press B to go back to the battle, and step through it with the arrows under the log.
        pl: Wróg zginął w segmencie 3, zanim zdążył uderzyć. Naciśnij B, aby wrócić do Bitwy, i przejdź ją krok po kroku strzałkami pod dziennikiem.
