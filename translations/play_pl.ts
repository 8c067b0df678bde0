<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>EventText</name>
    <message>
        <source>Referee</source>
        <translation>Sędzia</translation>
    </message>
    <message>
        <source>%1 strikes and shoots %2</source>
        <translation>%1 zadaje Cios i strzela → %2</translation>
    </message>
    <message>
        <source>%1 strikes %2</source>
        <translation>%1 zadaje Cios → %2</translation>
    </message>
    <message>
        <source>%1 shoots %2</source>
        <translation>%1 strzela → %2</translation>
    </message>
    <message>
        <source>%1 blasts %2</source>
        <translation>%1 razi eksplozją → %2</translation>
    </message>
    <message>
        <source>%1 hits %2</source>
        <translation>%1 trafia → %2</translation>
    </message>
    <message>
        <source>%1, but an HQ does not wound an HQ.</source>
        <translation>%1, ale Sztab nie rani Sztabu.</translation>
    </message>
    <message>
        <source>%1, but it is immune.</source>
        <translation>%1, ale cel jest odporny.</translation>
    </message>
    <message>
        <source>%1: a lethal hit.</source>
        <translation>%1: trafienie śmiertelne.</translation>
    </message>
    <message>
        <source>%1, but its armor stops the shot.</source>
        <translation>%1, ale Pancerz zatrzymuje Strzał.</translation>
    </message>
    <message>
        <source>%1 bonus</source>
        <translation>premia %1</translation>
    </message>
    <message>
        <source>%1 armor</source>
        <translation>Pancerz %1</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n wound(s)</source>
        <translation>
            <numerusform>%1: %n Rana</numerusform>
            <numerusform>%1: %n Rany</numerusform>
            <numerusform>%1: %n Ran</numerusform>
        </translation>
    </message>
    <message>
        <source>Battle: the board is full</source>
        <translation>Bitwa z zapełnienia planszy</translation>
    </message>
    <message>
        <source>The Final Battle</source>
        <translation>Ostatnia Bitwa</translation>
    </message>
    <message>
        <source>The tie-break battle</source>
        <translation>Bitwa Dogrywkowa</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Bitwa</translation>
    </message>
    <message>
        <source>%1 turns to face %2.</source>
        <translation>%1 obraca się przodem na %2.</translation>
    </message>
    <message>
        <source>%1 is pushed from %2 to %3.</source>
        <translation>Odepchnięcie: %1 trafia z %2 na %3.</translation>
    </message>
    <message>
        <source>%1 is pulled from %2 to %3.</source>
        <translation>Przyciągnięcie: %1 trafia z %2 na %3.</translation>
    </message>
    <message>
        <source>%1 moves from %2 to %3.</source>
        <translation>%1 przechodzi z %2 na %3.</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>Tura %1: %2</translation>
    </message>
    <message>
        <source>%1 draws: %2.</source>
        <translation>%1 dobiera: %2.</translation>
    </message>
    <message>
        <source>%1 discards: %2.</source>
        <translation>%1 odrzuca: %2.</translation>
    </message>
    <message>
        <source>%1 declares an Unlucky Draw.</source>
        <translation>%1 ogłasza Pechowy Dociąg.</translation>
    </message>
    <message>
        <source>Player Substitution: %1 leaves the hand and %2 joins it.</source>
        <translation>Podmiana Zawodnika: z ręki schodzi %1, a wchodzi %2.</translation>
    </message>
    <message>
        <source>%1 places: %2.</source>
        <translation>%1 wystawia: %2.</translation>
    </message>
    <message>
        <source>%1 plays: %2.</source>
        <translation>%1 zagrywa: %2.</translation>
    </message>
    <message>
        <source>%1 uses: %2.</source>
        <translation>%1 używa cechy: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n wound(s) as the price.</source>
        <translation>
            <numerusform>%1 otrzymuje %n Ranę jako koszt.</numerusform>
            <numerusform>%1 otrzymuje %n Rany jako koszt.</numerusform>
            <numerusform>%1 otrzymuje %n Ran jako koszt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 have changed places.</source>
        <translation>%1 i %2 zamieniają się miejscami.</translation>
    </message>
    <message>
        <source>Initiative %1</source>
        <translation>Inicjatywa %1</translation>
    </message>
    <message>
        <source>%1 is held, and cannot attack.</source>
        <translation>%1 nie może zaatakować.</translation>
    </message>
    <message>
        <source>%1 converts an attack: %2.</source>
        <translation>%1 zamienia atak: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 breaks free of %n net(s).</source>
        <translation>
            <numerusform>%1 wyrywa się z %n Sieci.</numerusform>
            <numerusform>%1 wyrywa się z %n Sieci.</numerusform>
            <numerusform>%1 wyrywa się z %n Sieci.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not hit after all, thanks to: %2.</source>
        <translation>%1 unika trafienia dzięki cesze: %2.</translation>
    </message>
    <message>
        <source>%1: the hit changes by %2, through: %3.</source>
        <translation>%1: trafienie zmienia się o %2 przez cechę: %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes the hit, so %2 is spared %n wound(s).</source>
        <translation>
            <numerusform>%1 pochłania trafienie, więc %2 unika %n Rany.</numerusform>
            <numerusform>%1 pochłania trafienie, więc %2 unika %n Ran.</numerusform>
            <numerusform>%1 pochłania trafienie, więc %2 unika %n Ran.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n wound(s).</source>
        <translation>
            <numerusform>%1 otrzymuje %n Ranę.</numerusform>
            <numerusform>%1 otrzymuje %n Rany.</numerusform>
            <numerusform>%1 otrzymuje %n Ran.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 heals %n wound(s).</source>
        <translation>
            <numerusform>%1 leczy %n Ranę.</numerusform>
            <numerusform>%1 leczy %n Rany.</numerusform>
            <numerusform>%1 leczy %n Ran.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is destroyed.</source>
        <translation>%1 ginie.</translation>
    </message>
    <message>
        <source>%1 leaves the board.</source>
        <translation>%1 schodzi z planszy.</translation>
    </message>
    <message>
        <source>%1 returns to the hand.</source>
        <translation>%1 wraca na rękę.</translation>
    </message>
    <message>
        <source>%1 returns to the top of the pile.</source>
        <translation>%1 wraca na wierzch stosu.</translation>
    </message>
    <message>
        <source>%1 goes to the pool.</source>
        <translation>%1 trafia do puli.</translation>
    </message>
    <message>
        <source>%1 gets: %2.</source>
        <translation>%1 otrzymuje: %2.</translation>
    </message>
    <message>
        <source>%1 loses: %2.</source>
        <translation>%1 traci: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n point(s).</source>
        <translation>
            <numerusform>%1 traci %n punkt.</numerusform>
            <numerusform>%1 traci %n punkty.</numerusform>
            <numerusform>%1 traci %n punktów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 scores %n point(s).</source>
        <translation>
            <numerusform>%1 zdobywa %n punkt.</numerusform>
            <numerusform>%1 zdobywa %n punkty.</numerusform>
            <numerusform>%1 zdobywa %n punktów.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 draws the last tile. After one more turn for the others comes the Final Battle.</source>
        <translation>%1 dobiera ostatni żeton. Pozostali mają jeszcze po jednej turze, a potem nastąpi Ostatnia Bitwa.</translation>
    </message>
    <message>
        <source>A tie: one more turn each, and one more battle.</source>
        <translation>Remis: każdy ma dodatkową turę, a potem nastąpi Bitwa Dogrywkowa.</translation>
    </message>
    <message>
        <source>%1 is out of the game.</source>
        <translation>%1 odpada z gry.</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Koniec gry</translation>
    </message>
    <message>
        <source>To be carried out by hand: %1, %2.</source>
        <translation>Do rozstrzygnięcia ręcznie: %1, %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %2 keep setting each other off. The chain stops after %n step(s).</source>
        <translation>
            <numerusform>%1 i %2 uruchamiają się nawzajem bez końca. Łańcuch zostaje przerwany po %n kroku.</numerusform>
            <numerusform>%1 i %2 uruchamiają się nawzajem bez końca. Łańcuch zostaje przerwany po %n krokach.</numerusform>
            <numerusform>%1 i %2 uruchamiają się nawzajem bez końca. Łańcuch zostaje przerwany po %n krokach.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>“%1” cannot be saved: %2</source>
        <translation>Nie można zapisać pliku „%1”: %2</translation>
    </message>
    <message>
        <source>A position cannot hold a battle or a choice that is under way. A saved game can.</source>
        <translation>Pozycja nie może zawierać trwającej Bitwy ani nierozstrzygniętego wyboru. Zapisana gra może.</translation>
    </message>
    <message>
        <source>Save the position</source>
        <translation>Zapisz pozycję</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Pozycje</translation>
    </message>
    <message>
        <source>Save a picture of the board</source>
        <translation>Zapisz obraz planszy</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Obrazy</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Otwórz grę</translation>
    </message>
    <message>
        <source>Saved games and positions</source>
        <translation>Zapisane gry i pozycje</translation>
    </message>
    <message>
        <source>“%1” cannot be opened as a game. The file has been left as it is.</source>
        <translation>Pliku „%1” nie można otworzyć jako gry. Plik pozostał bez zmian.</translation>
    </message>
</context>
<context>
    <name>PromptText</name>
    <message>
        <source>Point at the cells to hit, and click.</source>
        <translation>Wskaż pola do trafienia i kliknij.</translation>
    </message>
    <message>
        <source>Use it now?</source>
        <translation>Użyć teraz?</translation>
    </message>
    <message>
        <source>Choose one of your units.</source>
        <translation>Wybierz własną jednostkę.</translation>
    </message>
    <message>
        <source>Choose the first of the two.</source>
        <translation>Wybierz pierwszą z dwóch jednostek.</translation>
    </message>
    <message>
        <source>Choose a player.</source>
        <translation>Wybierz gracza.</translation>
    </message>
    <message>
        <source>Choose a target, or finish.</source>
        <translation>Wybierz cel albo zakończ wybór.</translation>
    </message>
    <message>
        <source>Choose a target.</source>
        <translation>Wybierz cel.</translation>
    </message>
    <message>
        <source>The unit, or the foundation under it?</source>
        <translation>Jednostka czy żeton Podłoża pod nią?</translation>
    </message>
    <message>
        <source>Choose what happens.</source>
        <translation>Wybierz działanie.</translation>
    </message>
    <message>
        <source>Choose the cell to go to.</source>
        <translation>Wybierz pole docelowe.</translation>
    </message>
    <message>
        <source>Your unit is pushed back. Choose where it goes.</source>
        <translation>Twoja jednostka zostaje odepchnięta. Wybierz, dokąd.</translation>
    </message>
    <message>
        <source>Choose the unit that goes to %1.</source>
        <translation>Wybierz jednostkę, która trafi na %1.</translation>
    </message>
    <message>
        <source>%1: turn it with the wheel, a drag or Q and E, then confirm.</source>
        <translation>%1: obróć kółkiem myszy, przeciągnięciem lub klawiszami Q i E. Zatwierdź.</translation>
    </message>
    <message>
        <source>Choose the direction of the attack.</source>
        <translation>Wybierz kierunek ataku.</translation>
    </message>
    <message>
        <source>Choose the side from which the shot arrives.</source>
        <translation>Wybierz stronę, z której nadleci Strzał.</translation>
    </message>
    <message>
        <source>Choose the tile to place.</source>
        <translation>Wybierz żeton do wystawienia.</translation>
    </message>
    <message>
        <source>Choose a tile to discard.</source>
        <translation>Wybierz żeton do odrzucenia.</translation>
    </message>
    <message>
        <source>Choose which hit a medic takes.</source>
        <translation>Wybierz trafienie, które pochłonie Medyk.</translation>
    </message>
    <message>
        <source>Choose which ally decides.</source>
        <translation>Wybierz sojusznika, który zdecyduje.</translation>
    </message>
    <message>
        <source>Too few markers are left. Choose who gets one: %1.</source>
        <translation>Zostało za mało znaczników. Wybierz, kto otrzyma znacznik: %1.</translation>
    </message>
    <message>
        <source>You have wounded your own side&apos;s HQ. Choose the opponent who gets the point.</source>
        <translation>Ranisz własny lub sojuszniczy Sztab. Wybierz przeciwnika, który otrzyma punkt.</translation>
    </message>
    <message>
        <source>Choose the opponent who loses a point.</source>
        <translation>Wybierz przeciwnika, który straci punkt.</translation>
    </message>
    <message>
        <source>Choose.</source>
        <translation>Wybierz.</translation>
    </message>
    <message>
        <source>%1: choose what to do, below the board.</source>
        <translation>%1: wybierz działanie pod planszą.</translation>
    </message>
    <message>
        <source>Referee: click a unit or a cell to change it.</source>
        <translation>Sędzia: kliknij jednostkę lub pole, aby je zmienić.</translation>
    </message>
    <message>
        <source>Discard one tile first: click its ×.</source>
        <translation>Najpierw odrzuć jeden żeton: kliknij jego ×.</translation>
    </message>
    <message>
        <source>The unit may go one step further: click it again. Or do something else.</source>
        <translation>Jednostka może przejść o pole dalej: kliknij ją ponownie. Albo zrób coś innego.</translation>
    </message>
    <message>
        <source>Play a tile, use an outlined unit, or end your turn.</source>
        <translation>Zagraj żeton, użyj obrysowanej jednostki albo zakończ turę.</translation>
    </message>
    <message>
        <source>Use an outlined unit, or end your turn.</source>
        <translation>Użyj obrysowanej jednostki albo zakończ turę.</translation>
    </message>
    <message>
        <source>Play a tile from your hand, or end your turn.</source>
        <translation>Zagraj żeton z ręki albo zakończ turę.</translation>
    </message>
    <message>
        <source>End your turn when you are ready.</source>
        <translation>Możesz zakończyć turę.</translation>
    </message>
    <message>
        <source>%1: choose a highlighted cell for it.</source>
        <translation>%1: wybierz jedno z podświetlonych pól.</translation>
    </message>
    <message>
        <source>%1: choose a cell, or its own cell to turn it.</source>
        <translation>%1: wybierz pole albo zostań w miejscu, aby wykonać Obrót.</translation>
    </message>
    <message>
        <source>Player Substitution: choose the instant to discard.</source>
        <translation>Podmiana Zawodnika: wybierz żeton Natychmiastowy do odrzucenia.</translation>
    </message>
    <message>
        <source>Player Substitution: choose the tile to take.</source>
        <translation>Podmiana Zawodnika: wybierz żeton, który bierzesz.</translation>
    </message>
    <message>
        <source>Referee: choose the tile to draw.</source>
        <translation>Sędzia: wybierz żeton do dobrania.</translation>
    </message>
    <message>
        <source>Referee: choose the marker.</source>
        <translation>Sędzia: wybierz znacznik.</translation>
    </message>
    <message>
        <source>Discard: %1</source>
        <translation>Odrzuć: %1</translation>
    </message>
    <message>
        <source>Unlucky Draw</source>
        <translation>Pechowy Dociąg</translation>
    </message>
    <message>
        <source>Player Substitution</source>
        <translation>Podmiana Zawodnika</translation>
    </message>
    <message>
        <source>Place: %1</source>
        <translation>Wystaw: %1</translation>
    </message>
    <message>
        <source>Play: %1</source>
        <translation>Zagraj: %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Ruch</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Zakończ turę</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wybierz</translation>
    </message>
    <message>
        <source>Yes, use it</source>
        <translation>Tak, użyj</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>%1 saves %2</source>
        <translation>%1 ratuje: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n wound(s)</source>
        <translation>
            <numerusform>%n Rana</numerusform>
            <numerusform>%n Rany</numerusform>
            <numerusform>%n Ran</numerusform>
        </translation>
    </message>
    <message>
        <source>Wound</source>
        <translation>Zadaj Ranę</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Ulecz</translation>
    </message>
    <message>
        <source>Move or turn</source>
        <translation>Przesuń lub obróć</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Put a marker</source>
        <translation>Połóż znacznik</translation>
    </message>
    <message>
        <source>Take a marker off</source>
        <translation>Zdejmij znacznik</translation>
    </message>
    <message>
        <source>Draw a chosen tile</source>
        <translation>Dobierz wybrany żeton</translation>
    </message>
    <message>
        <source>The unit</source>
        <translation>Jednostka</translation>
    </message>
    <message>
        <source>The foundation</source>
        <translation>Żeton Podłoża</translation>
    </message>
    <message>
        <source>Placing the HQs</source>
        <translation>Wystawianie Sztabów</translation>
    </message>
    <message>
        <source>Last turn before the Final Battle</source>
        <translation>Ostatnia tura przed Ostatnią Bitwą</translation>
    </message>
    <message>
        <source>Tie-break turn</source>
        <translation>Dodatkowa tura</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Tura %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Wygrywa %1</translation>
    </message>
    <message>
        <source>%1 win</source>
        <translation>Wygrywają %1</translation>
    </message>
    <message>
        <source>An HQ has fallen.</source>
        <translation>Padł Sztab.</translation>
    </message>
    <message>
        <source>The health of the HQs decides.</source>
        <translation>Rozstrzyga Wytrzymałość Sztabów.</translation>
    </message>
    <message>
        <source>The points decide.</source>
        <translation>Rozstrzygają punkty.</translation>
    </message>
    <message>
        <source>Nothing can change any more, so the game is scored as it stands.</source>
        <translation>Nic już nie może się zmienić, więc liczy się obecny stan.</translation>
    </message>
    <message>
        <source>Then ask again.</source>
        <translation>Potem zapytaj ponownie.</translation>
    </message>
    <message>
        <source>Discard one tile (click its ×), or choose below: %1.</source>
        <translation>Odrzuć jeden żeton (kliknij jego ×) albo wybierz pod planszą: %1.</translation>
    </message>
    <message>
        <source>Turn: %1</source>
        <translation>Obróć: %1</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Koniec gry</translation>
    </message>
</context>
<context>
    <name>RefusalText</name>
    <message>
        <source>The game is over.</source>
        <translation>Gra się zakończyła.</translation>
    </message>
    <message>
        <source>There is a choice to make first.</source>
        <translation>Najpierw trzeba dokonać wyboru.</translation>
    </message>
    <message>
        <source>There is no choice to make now.</source>
        <translation>Teraz nie ma nic do wybrania.</translation>
    </message>
    <message>
        <source>That is not one of the options.</source>
        <translation>Tego nie ma wśród możliwości.</translation>
    </message>
    <message>
        <source>The HQs are placed before anything else is done.</source>
        <translation>Najpierw wystawia się Sztaby.</translation>
    </message>
    <message>
        <source>A player with a full hand must discard one tile before doing anything else.</source>
        <translation>Gracz z pełną ręką musi odrzucić jeden żeton, zanim zrobi cokolwiek innego.</translation>
    </message>
    <message>
        <source>That tile is not in the hand.</source>
        <translation>Tego żetonu nie ma na ręce.</translation>
    </message>
    <message>
        <source>No more tiles may leave the hand this turn.</source>
        <translation>W tej turze nie można już zagrać ani odrzucić więcej żetonów.</translation>
    </message>
    <message>
        <source>That cell is taken.</source>
        <translation>To pole jest zajęte.</translation>
    </message>
    <message>
        <source>An enemy&apos;s effect forbids placing units this turn.</source>
        <translation>Wrogi efekt zabrania w tej turze wystawiania jednostek.</translation>
    </message>
    <message>
        <source>An instant is played, not placed on the board.</source>
        <translation>Żetony Natychmiastowe zagrywa się z ręki, a nie wystawia na planszę.</translation>
    </message>
    <message>
        <source>That tile is placed on the board, not played.</source>
        <translation>Ten żeton wystawia się na planszę, a nie zagrywa.</translation>
    </message>
    <message>
        <source>That can be done only straight after drawing.</source>
        <translation>To można zrobić tylko zaraz po dobraniu żetonów.</translation>
    </message>
    <message>
        <source>That needs a hand of nothing but instants.</source>
        <translation>To wymaga ręki z samych żetonów Natychmiastowych.</translation>
    </message>
    <message>
        <source>The pile is empty.</source>
        <translation>Stos jest pusty.</translation>
    </message>
    <message>
        <source>This faction may not use Unlucky Draw.</source>
        <translation>Ta Frakcja nie może korzystać z Pechowego Dociągu.</translation>
    </message>
    <message>
        <source>Player Substitution needs a whole hand of instants, all just drawn.</source>
        <translation>Podmiana Zawodnika wymaga pełnej ręki właśnie dobranych żetonów Natychmiastowych.</translation>
    </message>
    <message>
        <source>That tile is not in the reserve.</source>
        <translation>Tego żetonu nie ma w rezerwie.</translation>
    </message>
    <message>
        <source>No Battle can be played once a player has drawn their last tile.</source>
        <translation>Nie można zagrać Bitwy, gdy któryś gracz dobrał już ostatni żeton.</translation>
    </message>
    <message>
        <source>There is no unit on that cell.</source>
        <translation>Na tym polu nie ma jednostki.</translation>
    </message>
    <message>
        <source>That unit is another player&apos;s.</source>
        <translation>To jednostka innego gracza.</translation>
    </message>
    <message>
        <source>That unit is netted.</source>
        <translation>Ta jednostka jest zasieciowana.</translation>
    </message>
    <message>
        <source>That unit has no mobility, or has used it this turn.</source>
        <translation>Ta jednostka nie ma Mobilności albo już jej użyła w tej turze.</translation>
    </message>
    <message>
        <source>That would change nothing: move the unit or turn it.</source>
        <translation>To niczego nie zmieni: przesuń jednostkę lub ją obróć.</translation>
    </message>
    <message>
        <source>That cell is too far away.</source>
        <translation>To pole jest za daleko.</translation>
    </message>
    <message>
        <source>That cannot be used now.</source>
        <translation>Tego nie można teraz użyć.</translation>
    </message>
    <message>
        <source>There is nothing that it could be used on.</source>
        <translation>Nie ma na czym tego użyć.</translation>
    </message>
    <message>
        <source>It cannot be used on that.</source>
        <translation>To nie jest dozwolony cel.</translation>
    </message>
</context>
<context>
    <name>Transcript</name>
    <message>
        <source>points %1</source>
        <translation>punkty: %1</translation>
    </message>
    <message>
        <source>HQ health %1</source>
        <translation>Wytrzymałość Sztabu %1</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) in the pile</source>
        <translation>
            <numerusform>%n żeton w stosie</numerusform>
            <numerusform>%n żetony w stosie</numerusform>
            <numerusform>%n żetonów w stosie</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand: %1</source>
        <translation>Ręka: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n wound(s)</source>
        <translation>
            <numerusform>%n Rana</numerusform>
            <numerusform>%n Rany</numerusform>
            <numerusform>%n Ran</numerusform>
        </translation>
    </message>
    <message>
        <source>To move: %1</source>
        <translation>Decyduje: %1</translation>
    </message>
    <message>
        <source>Outcome %1 of %2, by the players&apos; choices</source>
        <translation>Wynik %1 z %2, zależnie od wyborów graczy</translation>
    </message>
</context>
<context>
    <name>UnitText</name>
    <message>
        <source>%1 from %2</source>
        <translation>%1 [%2]</translation>
    </message>
    <message>
        <source>It has no power.</source>
        <translation>Nie ma Zasilania.</translation>
    </message>
    <message>
        <source>Netted by: %1.</source>
        <translation>Zasieciowana przez: %1.</translation>
    </message>
    <message>
        <source>%1, from %2.</source>
        <translation>%1, źródło: %2.</translation>
    </message>
    <message>
        <source>Health: %1 of %2.</source>
        <translation>Wytrzymałość Sztabu: %1 z %2.</translation>
    </message>
    <message numerus="yes">
        <source>It has %n wound(s).</source>
        <translation>
            <numerusform>Ma %n Ranę.</numerusform>
            <numerusform>Ma %n Rany.</numerusform>
            <numerusform>Ma %n Ran.</numerusform>
        </translation>
    </message>
    <message>
        <source>In a battle now, it would fall.</source>
        <translation>Jeśli Bitwa zacznie się teraz, zginie.</translation>
    </message>
    <message>
        <source>In a battle now, it might fall: that depends on a choice.</source>
        <translation>Jeśli Bitwa zacznie się teraz, może zginąć: to zależy od wyboru.</translation>
    </message>
    <message numerus="yes">
        <source>In a battle now, it would take from %1 to %n wound(s), depending on a choice.</source>
        <translation>
            <numerusform>Jeśli Bitwa zacznie się teraz, otrzyma od %1 do %n Rany, zależnie od wyboru.</numerusform>
            <numerusform>Jeśli Bitwa zacznie się teraz, otrzyma od %1 do %n Ran, zależnie od wyboru.</numerusform>
            <numerusform>Jeśli Bitwa zacznie się teraz, otrzyma od %1 do %n Ran, zależnie od wyboru.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In a battle now, it would take %n wound(s).</source>
        <translation>
            <numerusform>Jeśli Bitwa zacznie się teraz, otrzyma %n Ranę.</numerusform>
            <numerusform>Jeśli Bitwa zacznie się teraz, otrzyma %n Rany.</numerusform>
            <numerusform>Jeśli Bitwa zacznie się teraz, otrzyma %n Ran.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its phases, with every effect: %1.</source>
        <translation>Segmenty Inicjatywy po uwzględnieniu efektów: %1.</translation>
    </message>
</context>
<context>
    <name>hexwright::GameTable</name>
    <message>
        <source>Game</source>
        <translation>Gra</translation>
    </message>
    <message>
        <source>Undo (Ctrl+Z)</source>
        <translation>Cofnij (Ctrl+Z)</translation>
    </message>
    <message>
        <source>Hint (H)</source>
        <translation>Podpowiedź (H)</translation>
    </message>
    <message>
        <source>Forecast: what a battle would do now (F)</source>
        <translation>Prognoza: co zrobiłaby teraz Bitwa (F)</translation>
    </message>
    <message>
        <source>Referee&apos;s tools (R)</source>
        <translation>Narzędzia sędziego (R)</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Dziennik</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>Stosy</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>Log, piles and rules</source>
        <translation>Dziennik, stosy i zasady</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Kto gra</translation>
    </message>
    <message>
        <source>Polish and English together</source>
        <translation>Po polsku i po angielsku naraz</translation>
    </message>
    <message>
        <source>Animate the tiles</source>
        <translation>Animuj żetony</translation>
    </message>
    <message>
        <source>An earlier moment of the game.</source>
        <translation>Wcześniejszy moment gry.</translation>
    </message>
    <message>
        <source>The battle is over.</source>
        <translation>Koniec Bitwy.</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 myśli…</translation>
    </message>
    <message>
        <source>Paused: Space runs on, End returns to the present.</source>
        <translation>Pauza: Spacja wznawia, End wraca do bieżącej chwili.</translation>
    </message>
    <message>
        <source>Space pauses, End skips.</source>
        <translation>Spacja zatrzymuje, End pomija.</translation>
    </message>
    <message>
        <source>Follow the hint</source>
        <translation>Zastosuj podpowiedź</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Back to the present</source>
        <translation>Wróć do bieżącej chwili</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pomiń</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Graj dalej od tego miejsca</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Zakończ turę</translation>
    </message>
    <message>
        <source>Looking for a good move…</source>
        <translation>Szukam dobrego zagrania…</translation>
    </message>
    <message>
        <source>The rules allow that, but this lesson asks for something else.</source>
        <translation>Zasady na to pozwalają, ale w tej lekcji trzeba zrobić coś innego.</translation>
    </message>
    <message>
        <source>This is how the computer would play it.</source>
        <translation>Tak zagrałby komputer.</translation>
    </message>
    <message>
        <source>Only the first step</source>
        <translation>Tylko pierwszy krok</translation>
    </message>
    <message>
        <source>Hide the hint</source>
        <translation>Ukryj podpowiedź</translation>
    </message>
    <message>
        <source>Move now</source>
        <translation>Zagraj od razu</translation>
    </message>
</context>
<context>
    <name>hexwright::LogView</name>
    <message>
        <source>Log</source>
        <translation>Dziennik</translation>
    </message>
</context>
<context>
    <name>hexwright::PlayView</name>
    <message>
        <source>Rematch</source>
        <translation>Rewanż</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nowa gra…</translation>
    </message>
    <message>
        <source>Watch the replay</source>
        <translation>Obejrzyj powtórkę</translation>
    </message>
    <message>
        <source>The game could not be saved automatically: %1</source>
        <translation>Nie udało się automatycznie zapisać gry: %1</translation>
    </message>
    <message>
        <source>No game is on the table</source>
        <translation>Na stole nie ma żadnej gry</translation>
    </message>
    <message>
        <source>Quick game</source>
        <translation>Szybka gra</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Otwórz…</translation>
    </message>
    <message>
        <source>Earlier games…</source>
        <translation>Wcześniejsze gry…</translation>
    </message>
    <message>
        <source>Save the game…</source>
        <translation>Zapisz grę…</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Zapisz grę</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Zapisane gry</translation>
    </message>
    <message>
        <source>Save the position…</source>
        <translation>Zapisz pozycję…</translation>
    </message>
    <message>
        <source>Save a picture…</source>
        <translation>Zapisz obraz…</translation>
    </message>
    <message>
        <source>Copy the board to the sandbox</source>
        <translation>Skopiuj planszę na Poligon</translation>
    </message>
    <message>
        <source>This game cannot be started.</source>
        <translation>Nie można rozpocząć tej gry.</translation>
    </message>
    <message>
        <source>The pack has errors, so it cannot be played yet.</source>
        <translation>Zestaw ma błędy, więc nie można nim jeszcze grać.</translation>
    </message>
    <message>
        <source>The game is shown up to an action that the rules do not allow.</source>
        <translation>Grę wczytano tylko do pierwszego zagrania, na które zasady nie pozwalają.</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>Zapisano jako „%1”.</translation>
    </message>
    <message>
        <source>%1, turn %2</source>
        <translation>%1, tura %2</translation>
    </message>
    <message>
        <source>Save it somewhere else?</source>
        <translation>Zapisać ją w innym miejscu?</translation>
    </message>
    <message>
        <source>This game is open in another window too. Here it goes on as a copy.</source>
        <translation>Ta gra jest otwarta także w innym oknie. Tutaj toczy się dalej jako kopia.</translation>
    </message>
</context>
<context>
    <name>hexwright::PlayerPanel</name>
    <message>
        <source>Out of the game</source>
        <translation>Poza grą</translation>
    </message>
    <message>
        <source>Pile %1 · Discards %2</source>
        <translation>Stos %1 · Odrzucone %2</translation>
    </message>
    <message>
        <source>Ally: %1</source>
        <translation>Sojusznik: %1</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Ręka</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Rezerwa</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pula</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Punkty: %1</translation>
    </message>
    <message>
        <source>HQ health: %1</source>
        <translation>Wytrzymałość Sztabu: %1</translation>
    </message>
</context>
<context>
    <name>hexwright::TileCard</name>
    <message>
        <source>Marker “%1”</source>
        <translation>Znacznik „%1”</translation>
    </message>
    <message>
        <source>The tile pointed at</source>
        <translation>Wskazany żeton</translation>
    </message>
    <message>
        <source>Point at a tile to read its rules.</source>
        <translation>Wskaż żeton, aby przeczytać jego opis.</translation>
    </message>
    <message>
        <source>Rules (F1):</source>
        <translation>Zasady (F1):</translation>
    </message>
</context>
<context>
    <name>hexwright::TrackerView</name>
    <message>
        <source>Piles</source>
        <translation>Stosy</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n tile(s) left</source>
        <translation>
            <numerusform>%1: został %n żeton</numerusform>
            <numerusform>%1: zostały %n żetony</numerusform>
            <numerusform>%1: zostało %n żetonów</numerusform>
        </translation>
    </message>
    <message>
        <source>Chance of drawing a Battle next turn: %1%</source>
        <translation>Szansa na dobranie Bitwy w następnej turze: %1%</translation>
    </message>
    <message>
        <source>Discards: %1</source>
        <translation>Odrzucone: %1</translation>
    </message>
</context>
<context>
    <name>hexwright::TransportBar</name>
    <message>
        <source>Pause or run (Space)</source>
        <translation>Zatrzymaj lub wznów (Spacja)</translation>
    </message>
    <message>
        <source>Step on (.)</source>
        <translation>Krok naprzód (.)</translation>
    </message>
    <message>
        <source>Skip to the present (End)</source>
        <translation>Przejdź do bieżącej chwili (End)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Back to the last battle (B)</source>
        <translation>Wróć do poprzedniej Bitwy (B)</translation>
    </message>
    <message>
        <source>Step back (,)</source>
        <translation>Krok wstecz (,)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Oś czasu</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Powoli</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normalnie</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Szybko</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Od razu</translation>
    </message>
</context>
</TS>
