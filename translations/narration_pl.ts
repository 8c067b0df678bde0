<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>BalanceText</name>
    <message>
        <source>Each faction with %1</source>
        <translation>Każda Frakcja z dodatkiem „%1”</translation>
    </message>
    <message>
        <source>Measuring it as it is…</source>
        <translation>Pomiar obecnej wersji…</translation>
    </message>
    <message>
        <source>Looking for the causes…</source>
        <translation>Szukanie przyczyn…</translation>
    </message>
    <message>
        <source>Trying edits…</source>
        <translation>Sprawdzanie możliwych zmian…</translation>
    </message>
    <message>
        <source>Confirming a proposal…</source>
        <translation>Potwierdzanie propozycji…</translation>
    </message>
    <message>
        <source>It was stopped before the end.</source>
        <translation>Wyważanie zatrzymano przed końcem.</translation>
    </message>
    <message>
        <source>%1 ± %2 points</source>
        <translation>%1 ± %2 pkt</translation>
    </message>
    <message>
        <source>The cause: %1.</source>
        <translation>Przyczyna: %1.</translation>
    </message>
    <message>
        <source>The causes: %1.</source>
        <translation>Przyczyny: %1.</translation>
    </message>
    <message>
        <source>No single tile, ability or marker is measurably to blame.</source>
        <translation>Żaden pojedynczy żeton, cecha ani znacznik nie jest mierzalną przyczyną.</translation>
    </message>
    <message>
        <source>That is within %1, so it is left alone.</source>
        <translation>To mieści się w przedziale %1, więc nie ma czego zmieniać.</translation>
    </message>
    <message>
        <source>No small edits were found that bring it to %1.</source>
        <translation>Nie znaleziono drobnych zmian, które dałyby %1.</translation>
    </message>
    <message>
        <source>It may need a larger change.</source>
        <translation>Może być potrzebna większa zmiana.</translation>
    </message>
    <message>
        <source>Unlock more, or make a larger change.</source>
        <translation>Odblokuj więcej albo wprowadź większą zmianę.</translation>
    </message>
    <message>
        <source>%1 gives less than its aim</source>
        <translation>%1: dodatek daje mniej, niż powinien</translation>
    </message>
    <message>
        <source>%1 meets its aim</source>
        <translation>%1: dodatek daje tyle, ile powinien</translation>
    </message>
    <message>
        <source>%1 gives more than its aim</source>
        <translation>%1: dodatek daje więcej, niż powinien</translation>
    </message>
    <message>
        <source>%1 is too weak</source>
        <translation>%1: Frakcja za słaba</translation>
    </message>
    <message>
        <source>%1 is fair</source>
        <translation>%1: Frakcja wyważona</translation>
    </message>
    <message>
        <source>%1 is too strong</source>
        <translation>%1: Frakcja za silna</translation>
    </message>
    <message>
        <source>It changes the win rate by %1 points, to %2.</source>
        <translation>Zmienia odsetek zwycięstw o %1 pkt, do %2.</translation>
    </message>
    <message>
        <source>It wins %1 of its games.</source>
        <translation>Wygrywa %1 gier.</translation>
    </message>
    <message>
        <source>%1; proposals: %2</source>
        <translation>%1; propozycje: %2</translation>
    </message>
    <message>
        <source>Locked: %1.</source>
        <translation>Zablokowane: %1.</translation>
    </message>
    <message>
        <source>The win rate with it, less that without it, in points. The interval allows for how many were tried.</source>
        <translation>O ile punktów podnosi odsetek zwycięstw. Przedział uwzględnia liczbę wszystkich prób.</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>Przyczyny</translation>
    </message>
    <message>
        <source>What each is worth, played without it on the same draws. A bar that crosses the middle line may be chance.</source>
        <translation>Wartość każdego elementu według gier bez niego, przy tych samych dociągach. Pasek, który przecina środkową linię, może być dziełem przypadku.</translation>
    </message>
    <message>
        <source>Tile, ability or marker</source>
        <translation>Żeton, cecha lub znacznik</translation>
    </message>
    <message>
        <source>Without it</source>
        <translation>Bez tego</translation>
    </message>
    <message>
        <source>The win rate without it</source>
        <translation>Odsetek zwycięstw bez tego elementu</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Gry</translation>
    </message>
    <message>
        <source>Those that seem to matter get more</source>
        <translation>Elementy, które wydają się ważne, dostają więcej gier</translation>
    </message>
    <message>
        <source>%1: its unusual numbers</source>
        <translation>%1: nietypowe wartości</translation>
    </message>
    <message>
        <source>Proposal %1: changes the win rate by %2 points</source>
        <translation>Propozycja %1: zmienia odsetek zwycięstw o %2 pkt</translation>
    </message>
    <message>
        <source>Proposal %1: wins %2</source>
        <translation>Propozycja %1: wygrywa %2</translation>
    </message>
    <message>
        <source>By opponent: %1.</source>
        <translation>Według przeciwnika: %1.</translation>
    </message>
    <message>
        <source>%1 – %2: was %3, now %4.</source>
        <translation>%1 – %2: dotąd %3, teraz %4.</translation>
    </message>
    <message>
        <source>%1 then reads: %2</source>
        <translation>%1 po zmianie: %2</translation>
    </message>
    <message>
        <source>Your own words for it stay as they are, so look them over.</source>
        <translation>Twój własny opis pozostaje bez zmian, więc go przejrzyj.</translation>
    </message>
    <message>
        <source>%1, with whose usual numbers it wins %2</source>
        <translation>%1 – ze zwykłymi wartościami wygrywa %2</translation>
    </message>
    <message>
        <source>%1, without which it wins %2</source>
        <translation>%1 – bez tego wygrywa %2</translation>
    </message>
    <message>
        <source>This proposal brings it to %1.</source>
        <translation>Ta propozycja daje %1.</translation>
    </message>
    <message>
        <source>Each of these proposals brings it to %1 by itself, so choose one.</source>
        <translation>Każda z tych propozycji sama daje %1, więc wybierz jedną.</translation>
    </message>
    <message>
        <source>%1; stopped</source>
        <translation>%1; zatrzymano</translation>
    </message>
    <message>
        <source>Worth, in points</source>
        <translation>Wartość w pkt</translation>
    </message>
    <message numerus="yes">
        <source>Confirmed in %1 game(s) on draws that the search never saw.</source>
        <translation>
            <numerusform>Potwierdzona w %1 grze, przy dociągach nieużytych podczas szukania.</numerusform>
            <numerusform>Potwierdzona w %1 grach, przy dociągach nieużytych podczas szukania.</numerusform>
            <numerusform>Potwierdzona w %1 grach, przy dociągach nieużytych podczas szukania.</numerusform>
        </translation>
    </message>
    <message>
        <source>once</source>
        <translation>raz</translation>
    </message>
    <message>
        <source>%1 times</source>
        <translation>%1 razy</translation>
    </message>
    <message>
        <source>none</source>
        <translation>brak</translation>
    </message>
    <message>
        <source>%1 a phase</source>
        <translation>%1 na segment</translation>
    </message>
    <message>
        <source>%1 a turn</source>
        <translation>%1 na turę</translation>
    </message>
    <message>
        <source>%1 a battle</source>
        <translation>%1 na Bitwę</translation>
    </message>
    <message>
        <source>%1 a game</source>
        <translation>%1 na grę</translation>
    </message>
    <message>
        <source>%1, for all its tiles together</source>
        <translation>%1, łącznie dla wszystkich żetonów</translation>
    </message>
</context>
<context>
    <name>CaseText</name>
    <message>
        <source>a tile</source>
        <translation>żeton</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nic</translation>
    </message>
    <message>
        <source>facing</source>
        <translation>ustawienie</translation>
    </message>
    <message>
        <source>wounds</source>
        <translation>Rany</translation>
    </message>
    <message>
        <source>markers</source>
        <translation>znaczniki</translation>
    </message>
    <message>
        <source>netted</source>
        <translation>w Sieci</translation>
    </message>
    <message>
        <source>controlled by</source>
        <translation>kto kontroluje</translation>
    </message>
    <message>
        <source>foundation</source>
        <translation>żeton Podłoża</translation>
    </message>
    <message>
        <source>hand</source>
        <translation>ręka</translation>
    </message>
    <message>
        <source>pile</source>
        <translation>stos</translation>
    </message>
    <message>
        <source>reserve</source>
        <translation>rezerwa</translation>
    </message>
    <message>
        <source>discards</source>
        <translation>odrzucone</translation>
    </message>
    <message>
        <source>pool</source>
        <translation>pula</translation>
    </message>
    <message>
        <source>HQ health</source>
        <translation>Wytrzymałość Sztabu</translation>
    </message>
    <message>
        <source>points</source>
        <translation>punkty</translation>
    </message>
    <message>
        <source>out of the game</source>
        <translation>poza grą</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Czyj ruch</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tura</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>A choice is waiting</source>
        <translation>Gra czeka na wybór</translation>
    </message>
    <message>
        <source>Cell %1</source>
        <translation>Pole %1</translation>
    </message>
    <message>
        <source>the game goes on</source>
        <translation>gra trwa</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>tak</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>remis</translation>
    </message>
    <message>
        <source>a win (%1)</source>
        <translation>zwycięstwo (%1)</translation>
    </message>
    <message>
        <source>none</source>
        <translation>brak</translation>
    </message>
    <message>
        <source>%1 is destroyed</source>
        <translation>%1 ginie</translation>
    </message>
    <message numerus="yes">
        <source>%n wound(s) on %1</source>
        <translation>
            <numerusform>%n Rana na %1</numerusform>
            <numerusform>%n Rany na %1</numerusform>
            <numerusform>%n Ran na %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 arrives on %2</source>
        <translation>%1 pojawia się na %2</translation>
    </message>
    <message>
        <source>nothing happens</source>
        <translation>nic się nie dzieje</translation>
    </message>
    <message>
        <source>The battle is over by then.</source>
        <translation>Bitwa kończy się wcześniej.</translation>
    </message>
    <message>
        <source>“%1” is refused. %2</source>
        <translation>Akcja „%1” jest niedozwolona. %2</translation>
    </message>
    <message>
        <source>Nothing is refused, though it should be.</source>
        <translation>Wszystko jest dozwolone, choć nie powinno być.</translation>
    </message>
    <message>
        <source>“%1” should be legal. %2</source>
        <translation>Akcja „%1” powinna być dozwolona. %2</translation>
    </message>
    <message>
        <source>“%1” should not be legal.</source>
        <translation>Akcja „%1” nie powinna być dozwolona.</translation>
    </message>
    <message>
        <source>The battle cannot end like this: %1.</source>
        <translation>Bitwa nie może skończyć się tak: %1.</translation>
    </message>
    <message>
        <source>It can end like this, which is not listed: %1.</source>
        <translation>Może za to skończyć się tak, czego nie ma na liście: %1.</translation>
    </message>
    <message>
        <source>%1: was %2, now %3.</source>
        <translation>%1: było: %2, jest: %3.</translation>
    </message>
    <message>
        <source>%1: expected %2, found %3.</source>
        <translation>%1: miało być: %2, jest: %3.</translation>
    </message>
</context>
<context>
    <name>EventText</name>
    <message>
        <source>Referee</source>
        <translation>Sędzia</translation>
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
        <source>Turn %1: %2</source>
        <translation>Tura %1: %2</translation>
    </message>
    <message>
        <source>Initiative %1</source>
        <translation>Inicjatywa %1</translation>
    </message>
    <message>
        <source>A tie: one more turn each, and one more battle.</source>
        <translation>Remis: każdy ma dodatkową turę, a potem nastąpi Bitwa Dogrywkowa.</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Koniec gry</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %2 keep setting each other off. The chain stops after %n step(s).</source>
        <translation>
            <numerusform>%1 i %2 uruchamiają się nawzajem bez końca. Łańcuch zostaje przerwany po %n kroku.</numerusform>
            <numerusform>%1 i %2 uruchamiają się nawzajem bez końca. Łańcuch zostaje przerwany po %n krokach.</numerusform>
            <numerusform>%1 i %2 uruchamiają się nawzajem bez końca. Łańcuch zostaje przerwany po %n krokach.</numerusform>
        </translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Potyczka</translation>
    </message>
    <message>
        <source>%1: too much has been set off by one action, so the rest of what it would do is left out.</source>
        <translation>%1: jedna akcja uruchomiła zbyt wiele, więc reszta działania zostaje pominięta.</translation>
    </message>
    <message>
        <source>Cell %1 is covered, and takes no part in the battle.</source>
        <translation>Pole %1 zostaje zakryte i nie bierze udziału w Bitwie.</translation>
    </message>
    <message>
        <source>%1, but deals no wound.</source>
        <translation>%1, ale bez Ran.</translation>
    </message>
    <message>
        <source>After one more turn for the others comes the Final Battle.</source>
        <translation>Pozostali mają jeszcze po jednej turze, a potem nastąpi Ostatnia Bitwa.</translation>
    </message>
    <message>
        <source>An effect</source>
        <translation>Efekt</translation>
    </message>
    <message>
        <source>At the end of the battle</source>
        <translation>Na końcu Bitwy</translation>
    </message>
    <message>
        <source>After the battle</source>
        <translation>Po Bitwie</translation>
    </message>
</context>
<context>
    <name>FactionText</name>
    <message>
        <source>Some of this faction&apos;s values are stand-ins, not the printed ones.</source>
        <translation>Niektóre wartości tej Frakcji są zastępcze: nie pochodzą z oryginalnych żetonów.</translation>
    </message>
    <message>
        <source>Ruling: %1</source>
        <translation>Rozstrzygnięcie: %1</translation>
    </message>
    <message>
        <source>With stand-ins for what could not be found: %1.</source>
        <translation>Zastępczo, bo nie wszystko udało się znaleźć: %1.</translation>
    </message>
    <message>
        <source>Its HQ</source>
        <translation>Sztab</translation>
    </message>
</context>
<context>
    <name>GameFormat</name>
    <message>
        <source>Duel</source>
        <translation>Pojedynek</translation>
    </message>
    <message>
        <source>Deathmatch, %1 players</source>
        <translation>Każdy na każdego, %1 graczy</translation>
    </message>
    <message>
        <source>Points game, %1 players</source>
        <translation>Gra na punkty, %1 graczy</translation>
    </message>
    <message>
        <source>Two teams of two</source>
        <translation>Dwie drużyny</translation>
    </message>
    <message>
        <source>Two teams, for points</source>
        <translation>Dwie drużyny, na punkty</translation>
    </message>
    <message>
        <source>One against a team</source>
        <translation>Jeden przeciw drużynie</translation>
    </message>
    <message>
        <source>The usual game for two.</source>
        <translation>Zwykła gra dla dwóch osób.</translation>
    </message>
    <message>
        <source>Each for themselves. A player whose HQ falls is out.</source>
        <translation>Każdy gra sam. Gracz, którego Sztab padnie, odpada.</translation>
    </message>
    <message>
        <source>HQs never fall. Each wound to an enemy HQ scores a point, and 20 wins.</source>
        <translation>Sztaby nie giną. Każda Rana zadana wrogiemu Sztabowi to punkt, a kto zdobędzie 20, wygrywa.</translation>
    </message>
    <message>
        <source>Allies share their modules. A team that loses an HQ has lost.</source>
        <translation>Sojusznicy korzystają nawzajem ze swoich Modułów. Drużyna, która straci Sztab, przegrywa.</translation>
    </message>
    <message>
        <source>One player takes every other turn, against two allies with 13 health each.</source>
        <translation>Jeden gracz ma co drugą turę. Sztaby dwóch sojuszników mają po 13 punktów Wytrzymałości.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Gracz %1</translation>
    </message>
    <message>
        <source>%1, alone</source>
        <translation>%1, solo</translation>
    </message>
    <message>
        <source>%1, in the team</source>
        <translation>%1, w drużynie</translation>
    </message>
    <message>
        <source>%1, team %2</source>
        <translation>%1, drużyna %2</translation>
    </message>
    <message>
        <source>Computer, random</source>
        <translation>Komputer, losowy</translation>
    </message>
    <message>
        <source>Computer, greedy</source>
        <translation>Komputer, zachłanny</translation>
    </message>
    <message>
        <source>Computer, easy</source>
        <translation>Komputer, łatwy</translation>
    </message>
    <message>
        <source>Computer, normal</source>
        <translation>Komputer, średni</translation>
    </message>
    <message>
        <source>Computer, hard</source>
        <translation>Komputer, trudny</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Człowiek</translation>
    </message>
    <message>
        <source>Somebody at this screen.</source>
        <translation>Ktoś przy tym ekranie.</translation>
    </message>
    <message>
        <source>Plays without a plan. For your very first game: you will win.</source>
        <translation>Gra bez planu. Na pierwszą partię: łatwo z nim wygrać.</translation>
    </message>
    <message>
        <source>Does what looks best right now, one tile at a time. For a beginner.</source>
        <translation>Robi to, co w tej chwili wygląda najlepiej, żeton po żetonie. Dla początkujących.</translation>
    </message>
    <message>
        <source>Plans its whole turn, but not your reply. For someone with a few games behind them.</source>
        <translation>Planuje całą swoją turę, ale nie twoją odpowiedź. Dla tych, którzy mają za sobą kilka gier.</translation>
    </message>
    <message>
        <source>Weighs your likely replies. For someone who knows the game.</source>
        <translation>Bierze pod uwagę twoje prawdopodobne odpowiedzi. Dla tych, którzy znają grę.</translation>
    </message>
    <message>
        <source>Thinks longest, and punishes mistakes. For an experienced player.</source>
        <translation>Myśli najdłużej i wykorzystuje błędy. Dla doświadczonych graczy.</translation>
    </message>
</context>
<context>
    <name>LabTables</name>
    <message>
        <source>A draw counts half. The true win rate lies within the bar, 19 times out of 20.</source>
        <translation>Remis liczy się za pół. Prawdziwy odsetek zwycięstw mieści się w pasku w 19 przypadkach na 20.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Odsetek zwycięstw</translation>
    </message>
    <message>
        <source>With its 95% interval</source>
        <translation>Z przedziałem ufności 95%</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Wygr.</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Remisy</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Przegr.</translation>
    </message>
    <message>
        <source>First
player</source>
        <translation>Pierwszy
gracz</translation>
    </message>
    <message>
        <source>The win rate of whoever starts</source>
        <translation>Odsetek zwycięstw gracza, który zaczyna</translation>
    </message>
    <message>
        <source>HQ
margin</source>
        <translation>Przewaga
Sztabu</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tury</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Przeciwnicy</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Przeciwnik</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Razem</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Ranking</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Frakcja</translation>
    </message>
    <message>
        <source>Cross table</source>
        <translation>Tabela krzyżowa</translation>
    </message>
    <message>
        <source>The row&apos;s win rate against the column. Only measurably uneven matches are coloured.</source>
        <translation>Odsetek zwycięstw Frakcji z wiersza nad Frakcją z kolumny. Kolorem zaznaczono tylko starcia wyraźnie nierówne.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Wartości</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Wersje</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Wersja</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Zmiana</translation>
    </message>
    <message>
        <source>In points of win rate, measured on the same draws</source>
        <translation>W punktach procentowych, przy tych samych dociągach</translation>
    </message>
    <message>
        <source>A bar that crosses the middle line is no measurable difference.</source>
        <translation>Pasek, który przecina środkową linię, oznacza brak mierzalnej różnicy.</translation>
    </message>
    <message>
        <source>The change in win rate, in points, for each copy in the top third of the pile</source>
        <translation>Zmiana odsetka zwycięstw, w punktach procentowych, na każdą sztukę w górnej jednej trzeciej stosu</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Żetony</translation>
    </message>
    <message>
        <source>A tile is flagged only if chance is an unlikely cause, with all the tiles counted together.</source>
        <translation>Uwaga pojawia się tylko wtedy, gdy wynik trudno wyjaśnić przypadkiem, nawet przy tylu badanych żetonach.</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Żeton</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Zagrywany</translation>
    </message>
    <message>
        <source>How often it is played rather than discarded</source>
        <translation>Jak często jest zagrywany, a nie odrzucany</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Rany</translation>
    </message>
    <message>
        <source>Wounds dealt to enemies, for each time that it is played</source>
        <translation>Rany zadane wrogom na jedno zagranie</translation>
    </message>
    <message>
        <source>To HQ</source>
        <translation>W Sztab</translation>
    </message>
    <message>
        <source>Of those wounds, the ones dealt to an HQ</source>
        <translation>Te z Ran, które otrzymał Sztab</translation>
    </message>
    <message>
        <source>Survives</source>
        <translation>Przeżywa</translation>
    </message>
    <message>
        <source>How often it is not destroyed by the end of the game</source>
        <translation>Jak często nie zostaje zniszczony do końca gry</translation>
    </message>
    <message>
        <source>Drawn early</source>
        <translation>Wczesny dociąg</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Uwaga</translation>
    </message>
    <message>
        <source>Played: %1. Discarded: %2.</source>
        <translation>Zagrania: %1. Odrzucenia: %2.</translation>
    </message>
    <message>
        <source>A faction whose trick the computer never finds reads as weaker than it is.</source>
        <translation>Frakcja, której sztuczki komputer nie odkryje, wypada słabiej, niż powinna.</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Cecha</translation>
    </message>
    <message>
        <source>Times
a game</source>
        <translation>Razy
na grę</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Gry</translation>
    </message>
    <message>
        <source>The share of games in which it worked at least once</source>
        <translation>Odsetek gier, w których zadziałała choć raz</translation>
    </message>
    <message>
        <source>manual: left out</source>
        <translation>ręczna: pominięta</translation>
    </message>
    <message>
        <source>never used</source>
        <translation>nigdy nieużyta</translation>
    </message>
    <message>
        <source>standing effect</source>
        <translation>efekt stały</translation>
    </message>
    <message>
        <source>A draw is shared by all. The true win rate lies within the bar, 19 times out of 20.</source>
        <translation>Remis dzieli się między wszystkich. Prawdziwy odsetek zwycięstw mieści się w pasku w 19 przypadkach na 20.</translation>
    </message>
    <message>
        <source>Points
margin</source>
        <translation>Przewaga
punktów</translation>
    </message>
    <message>
        <source>Own points less the best opponent&apos;s, at the end of an average game</source>
        <translation>Własne punkty minus punkty najlepszego przeciwnika na koniec przeciętnej gry</translation>
    </message>
    <message>
        <source>Own HQ health less the best opponent&apos;s, at the end of an average game</source>
        <translation>Wytrzymałość własnego Sztabu minus Wytrzymałość Sztabu najlepszego przeciwnika na koniec przeciętnej gry</translation>
    </message>
    <message>
        <source>The length of an average game, counting every player&apos;s turns</source>
        <translation>Długość przeciętnej gry: tury wszystkich graczy łącznie</translation>
    </message>
    <message>
        <source>Abilities and markers</source>
        <translation>Cechy i znaczniki</translation>
    </message>
    <message>
        <source>A standing effect counts once a battle for each tile that has it, and a marker each time that it is put down</source>
        <translation>Stały efekt liczy się raz na Bitwę za każdy żeton, który go ma, a znacznik – za każde położenie</translation>
    </message>
    <message>
        <source>Wounds
a game</source>
        <translation>Rany
na grę</translation>
    </message>
    <message>
        <source>Wounds that it deals to enemies</source>
        <translation>Rany zadane wrogom</translation>
    </message>
    <message>
        <source>marker</source>
        <translation>znacznik</translation>
    </message>
</context>
<context>
    <name>LabText</name>
    <message>
        <source>Random</source>
        <translation>Losowy</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>Zachłanny</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Łatwy</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Średni</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Trudny</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Liczba sztuk</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Inicjatywa</translation>
    </message>
    <message>
        <source>Melee strength</source>
        <translation>Siła Ciosu</translation>
    </message>
    <message>
        <source>Shot strength</source>
        <translation>Siła Strzału</translation>
    </message>
    <message>
        <source>Piercing strength</source>
        <translation>Siła Strzału Gaussa</translation>
    </message>
    <message>
        <source>Toughness</source>
        <translation>Wytrzymałość</translation>
    </message>
    <message>
        <source>HQ health</source>
        <translation>Wytrzymałość Sztabu</translation>
    </message>
    <message>
        <source>does nothing</source>
        <translation>nic nie robi</translation>
    </message>
    <message>
        <source>seldom played</source>
        <translation>rzadko zagrywany</translation>
    </message>
    <message>
        <source>weak early</source>
        <translation>słaby na początku</translation>
    </message>
    <message>
        <source>strong early</source>
        <translation>silny na początku</translation>
    </message>
    <message>
        <source>It never dealt a wound or used an ability. At most it stands in the way.</source>
        <translation>Ani razu nie zadał Rany ani nie użył cechy. Co najwyżej stoi na drodze.</translation>
    </message>
    <message>
        <source>The computer discards it more than four times in five.</source>
        <translation>Komputer odrzuca go częściej niż cztery razy na pięć.</translation>
    </message>
    <message>
        <source>Drawing it early measurably loses games.</source>
        <translation>Jego wczesne dobranie mierzalnie zmniejsza szanse.</translation>
    </message>
    <message>
        <source>Drawing it early measurably wins games.</source>
        <translation>Jego wczesne dobranie mierzalnie zwiększa szanse.</translation>
    </message>
    <message>
        <source>%1 (now)</source>
        <translation>%1 (teraz)</translation>
    </message>
    <message numerus="yes">
        <source>%n faction(s)</source>
        <translation>
            <numerusform>%n Frakcja</numerusform>
            <numerusform>%n Frakcje</numerusform>
            <numerusform>%n Frakcji</numerusform>
        </translation>
    </message>
    <message>
        <source>Each against each: %1</source>
        <translation>Każdy z każdym: %1</translation>
    </message>
    <message>
        <source>Games: %1. Seed: %2.</source>
        <translation>Gry: %1. Ziarno: %2.</translation>
    </message>
    <message>
        <source>Games planned: %1.</source>
        <translation>Gry zaplanowane: %1.</translation>
    </message>
    <message>
        <source>Manual abilities were left out: %1.</source>
        <translation>Pominięto cechy rozstrzygane ręcznie: %1.</translation>
    </message>
    <message>
        <source>Some values are stand-ins in: %1.</source>
        <translation>Zestawy z wartościami zastępczymi: %1.</translation>
    </message>
    <message>
        <source>No game has been finished</source>
        <translation>Nie ukończono żadnej gry</translation>
    </message>
    <message>
        <source>Who starts matters: the first player wins %1.</source>
        <translation>Kolejność ma znaczenie: pierwszy gracz wygrywa %1 gier.</translation>
    </message>
    <message>
        <source>%1 is far too weak</source>
        <translation>%1: Frakcja o wiele za słaba</translation>
    </message>
    <message>
        <source>%1 is on the weak side</source>
        <translation>%1: Frakcja raczej słaba</translation>
    </message>
    <message>
        <source>%1 is fair</source>
        <translation>%1: Frakcja wyważona</translation>
    </message>
    <message>
        <source>%1: no measurable difference from an even match</source>
        <translation>%1: wynik nie odbiega mierzalnie od równych szans</translation>
    </message>
    <message>
        <source>%1 is on the strong side</source>
        <translation>%1: Frakcja raczej silna</translation>
    </message>
    <message>
        <source>%1 is far too strong</source>
        <translation>%1: Frakcja o wiele za silna</translation>
    </message>
    <message>
        <source>It wins %1 of its games.</source>
        <translation>Wygrywa %1 gier.</translation>
    </message>
    <message>
        <source>More games could still show one.</source>
        <translation>Więcej gier może jeszcze ujawnić różnicę.</translation>
    </message>
    <message>
        <source>It has the edge over: %1.</source>
        <translation>Łatwiejsi przeciwnicy: %1.</translation>
    </message>
    <message>
        <source>It struggles against: %1.</source>
        <translation>Trudniejsi przeciwnicy: %1.</translation>
    </message>
    <message>
        <source>No measurable difference between the two sides</source>
        <translation>Brak mierzalnej różnicy między stronami</translation>
    </message>
    <message>
        <source>The side at level “%1” beats the one at “%2”</source>
        <translation>Strona na poziomie „%1” wygrywa ze stroną na poziomie „%2”</translation>
    </message>
    <message>
        <source>Level “%1” wins %2 of the games.</source>
        <translation>Poziom „%1” wygrywa %2 gier.</translation>
    </message>
    <message>
        <source>The levels differ, so this does not say whether the factions are fair.</source>
        <translation>Poziomy są różne, więc wynik nie mówi, czy Frakcje są wyważone.</translation>
    </message>
    <message numerus="yes">
        <source>%n faction(s) stand(s) out</source>
        <translation>
            <numerusform>%n Frakcja odstaje od reszty</numerusform>
            <numerusform>%n Frakcje odstają od reszty</numerusform>
            <numerusform>%n Frakcji odstaje od reszty</numerusform>
        </translation>
    </message>
    <message>
        <source>Stronger than the rest: %1.</source>
        <translation>Silniejsze od reszty: %1.</translation>
    </message>
    <message>
        <source>Weaker than the rest: %1.</source>
        <translation>Słabsze od reszty: %1.</translation>
    </message>
    <message>
        <source>No measurable difference between A and B</source>
        <translation>Brak mierzalnej różnicy między A i B</translation>
    </message>
    <message>
        <source>B is stronger than A</source>
        <translation>Wersja B jest silniejsza od A</translation>
    </message>
    <message>
        <source>B is weaker than A</source>
        <translation>Wersja B jest słabsza od A</translation>
    </message>
    <message>
        <source>A wins %1 of its games, and B %2.</source>
        <translation>Wersja A wygrywa %1 gier, a wersja B %2.</translation>
    </message>
    <message>
        <source>On the same draws, the change from A to B lies between %1 and %2 points.</source>
        <translation>Przy tych samych dociągach zmiana z A na B wynosi od %1 do %2 punktu procentowego.</translation>
    </message>
    <message>
        <source>This value makes no measurable difference</source>
        <translation>Ta wartość nie robi mierzalnej różnicy</translation>
    </message>
    <message>
        <source>At %1, as it is now, the faction wins %2.</source>
        <translation>Przy obecnej wartości %1 Frakcja wygrywa %2 gier.</translation>
    </message>
    <message>
        <source>This value matters, but no other is measurably fairer than %1</source>
        <translation>Ta wartość ma znaczenie, ale żadna nie jest mierzalnie lepiej wyważona niż %1</translation>
    </message>
    <message>
        <source>%1: %2 comes nearest to an even match</source>
        <translation>%1: najbliżej równych szans jest %2</translation>
    </message>
    <message>
        <source>At %1 it wins %2.</source>
        <translation>Przy wartości %1 wygrywa %2 gier.</translation>
    </message>
    <message>
        <source>That alone does not make it fair.</source>
        <translation>Sama ta zmiana nie wystarczy, by wyważyć Frakcję.</translation>
    </message>
    <message>
        <source>Tiles to look at: %1.</source>
        <translation>Żetony warte uwagi: %1.</translation>
    </message>
    <message>
        <source>Abilities that were never used: %1.</source>
        <translation>Cechy nigdy nieużyte: %1.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1. Przeciwnicy: %2</translation>
    </message>
    <message>
        <source>No faction is measurably too strong or too weak</source>
        <translation>Żadna Frakcja nie jest mierzalnie za silna ani za słaba</translation>
    </message>
    <message>
        <source>Games in which abilities set each other off without end, and were cut short: %1.</source>
        <translation>Partie, w których cechy uruchamiały się bez końca i zostały przerwane: %1.</translation>
    </message>
    <message>
        <source>No other value was tried</source>
        <translation>Nie sprawdzono żadnej innej wartości</translation>
    </message>
    <message>
        <source>Give a wider range to see whether this value matters.</source>
        <translation>Podaj szerszy zakres, aby sprawdzić, czy ta wartość ma znaczenie.</translation>
    </message>
    <message>
        <source>%1 (ability)</source>
        <translation>%1 (cecha)</translation>
    </message>
    <message>
        <source>%1 (marker)</source>
        <translation>%1 (znacznik)</translation>
    </message>
    <message>
        <source>For linked friends: %1</source>
        <translation>Dla podłączonych przyjaznych: %1</translation>
    </message>
    <message>
        <source>For linked enemies: %1</source>
        <translation>Dla podłączonych wrogów: %1</translation>
    </message>
    <message>
        <source>Cost: %1</source>
        <translation>Koszt: %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>brak</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>tak</translation>
    </message>
    <message>
        <source>%1, %2 (with %3)</source>
        <translation>%1, %2 (sojusznik: %3)</translation>
    </message>
    <message>
        <source>%1: an even share of the wins is %2.</source>
        <translation>%1: równe szanse to %2 zwycięstw.</translation>
    </message>
    <message>
        <source>The computer played all sides, level “%1” against “%2”.</source>
        <translation>Wszystkimi stronami grał komputer: poziom „%1” przeciw poziomowi „%2”.</translation>
    </message>
    <message>
        <source>The computer played all sides at level “%1”; people may fare differently.</source>
        <translation>Wszystkimi stronami grał komputer na poziomie „%1”; ludziom może pójść inaczej.</translation>
    </message>
    <message>
        <source>The balancer can find the cause.</source>
        <translation>Wyważanie pomoże znaleźć przyczynę.</translation>
    </message>
    <message>
        <source>Try more games, a wider range or another value.</source>
        <translation>Spróbuj większej liczby gier, szerszego zakresu albo innej wartości.</translation>
    </message>
</context>
<context>
    <name>PromptText</name>
    <message>
        <source>Point at the cells to hit, and click.</source>
        <translation>Wskaż pola do trafienia i kliknij.</translation>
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
        <source>Unlucky Draw</source>
        <translation>Pechowy Dociąg</translation>
    </message>
    <message>
        <source>Player Substitution</source>
        <translation>Podmiana Zawodnika</translation>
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
        <source>No</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Gotowe</translation>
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
        <source>Then ask again.</source>
        <translation>Potem zapytaj ponownie.</translation>
    </message>
    <message>
        <source>Discard one tile (click its ×), or choose below: %1.</source>
        <translation>Odrzuć jeden żeton (kliknij jego ×) albo wybierz pod planszą: %1.</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Koniec gry</translation>
    </message>
    <message>
        <source>You may take a tile that is set aside, in place of drawing one.</source>
        <translation>Zamiast dobrać żeton, możesz wziąć jeden z odłożonych na bok.</translation>
    </message>
    <message>
        <source>Choose the tile that leaves your pile.</source>
        <translation>Wybierz żeton, który opuści twój stos.</translation>
    </message>
    <message>
        <source>Choose the tile that takes its place.</source>
        <translation>Wybierz żeton, który go zastąpi.</translation>
    </message>
    <message>
        <source>Swap a tile of the pile</source>
        <translation>Wymień żeton ze stosu</translation>
    </message>
    <message>
        <source>Draw as usual</source>
        <translation>Dobierz jak zwykle</translation>
    </message>
    <message>
        <source>Too few “%1” markers are left. Choose who gets one.</source>
        <translation>Zostało za mało znaczników „%1”. Wybierz, kto go otrzyma.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Tak</translation>
    </message>
    <message>
        <source>Let no medic take the hit</source>
        <translation>Nie używaj Medyka</translation>
    </message>
    <message>
        <source>Attack to the %1</source>
        <translation>Zaatakuj na %1</translation>
    </message>
    <message>
        <source>Let the shot fly in to the %1</source>
        <translation>Niech Strzał wleci, lecąc na %1</translation>
    </message>
    <message>
        <source>Choose: %1</source>
        <translation>Wybierz: %1</translation>
    </message>
    <message>
        <source>Choose no more</source>
        <translation>Nie wybieraj więcej</translation>
    </message>
    <message>
        <source>Declare an Unlucky Draw</source>
        <translation>Ogłoś Pechowy Dociąg</translation>
    </message>
    <message>
        <source>Play: %1</source>
        <translation>Zagraj: %1</translation>
    </message>
    <message>
        <source>You have an order to give: click an outlined unit. It is lost when your turn ends.</source>
        <translation>Masz Rozkaz do wydania: kliknij obrysowaną jednostkę. Z końcem tury Rozkaz przepada.</translation>
    </message>
    <message>
        <source>Other face (X)</source>
        <translation>Druga strona (X)</translation>
    </message>
    <message>
        <source>Choose the cell that takes no part in the battle.</source>
        <translation>Wybierz pole, które nie weźmie udziału w Bitwie.</translation>
    </message>
    <message>
        <source>Use an outlined unit or what lies beside the board, or end your turn.</source>
        <translation>Użyj obrysowanej jednostki lub tego, co leży obok planszy, albo zakończ turę.</translation>
    </message>
    <message>
        <source>Use what lies beside the board, or end your turn.</source>
        <translation>Użyj tego, co leży obok planszy, albo zakończ turę.</translation>
    </message>
    <message>
        <source>You will then discard a tile.</source>
        <translation>Potem odrzucisz jeden żeton.</translation>
    </message>
    <message>
        <source>Marker: %1</source>
        <translation>Znacznik: %1</translation>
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
    <message>
        <source>An effect forbids placing a tile on that cell.</source>
        <translation>Efekt zabrania wystawiania żetonów na tym polu.</translation>
    </message>
    <message>
        <source>An effect forbids playing instants.</source>
        <translation>Efekt zabrania zagrywania żetonów Natychmiastowych.</translation>
    </message>
    <message>
        <source>That tile cannot start on that cell.</source>
        <translation>Ten żeton nie może zacząć gry na tym polu.</translation>
    </message>
    <message>
        <source>To place that tile, you need one in hand to discard.</source>
        <translation>Aby wystawić ten żeton, musisz mieć na ręce inny do odrzucenia.</translation>
    </message>
</context>
<context>
    <name>ResultText</name>
    <message>
        <source>Game %1 of %2</source>
        <translation>Gra %1 z %2</translation>
    </message>
    <message>
        <source>The match is drawn.</source>
        <translation>Mecz kończy się remisem.</translation>
    </message>
    <message>
        <source>The match goes to %1.</source>
        <translation>Zwycięstwo w meczu: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n tura</numerusform>
            <numerusform>%n tury</numerusform>
            <numerusform>%n tur</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n battle(s)</source>
        <translation>
            <numerusform>%n Bitwa</numerusform>
            <numerusform>%n Bitwy</numerusform>
            <numerusform>%n Bitew</numerusform>
        </translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>%1 win</source>
        <translation>Wygrywają %1</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Wygrywa %1</translation>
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
        <source>It has no power.</source>
        <translation>Nie ma Zasilania.</translation>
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
    <message numerus="yes">
        <source>In a battle now, it might take %n wound(s): there are too many choices to be sure.</source>
        <translation>
            <numerusform>W Bitwie teraz może otrzymać %n Ranę: wyborów jest zbyt wiele, by mieć pewność.</numerusform>
            <numerusform>W Bitwie teraz może otrzymać %n Rany: wyborów jest zbyt wiele, by mieć pewność.</numerusform>
            <numerusform>W Bitwie teraz może otrzymać %n Ran: wyborów jest zbyt wiele, by mieć pewność.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WhyText</name>
    <message>
        <source>An effect switches it off.</source>
        <translation>Wyłącza to jeden z efektów.</translation>
    </message>
    <message>
        <source>It has been used already.</source>
        <translation>To zostało już użyte.</translation>
    </message>
    <message>
        <source>It needs an order, and you have none to give.</source>
        <translation>Potrzeba do tego Rozkazu, a nie masz żadnego do wydania.</translation>
    </message>
    <message>
        <source>No activation of an implant is left this turn.</source>
        <translation>W tej turze nie masz już aktywacji Wszczepu.</translation>
    </message>
    <message>
        <source>Its condition is not met.</source>
        <translation>Warunek nie jest spełniony.</translation>
    </message>
    <message>
        <source>Its price cannot be paid.</source>
        <translation>Nie masz czym za to zapłacić.</translation>
    </message>
    <message>
        <source>Player Substitution</source>
        <translation>Podmiana Zawodnika</translation>
    </message>
    <message>
        <source>Nobody is left in the reserve.</source>
        <translation>W rezerwie nikogo już nie ma.</translation>
    </message>
    <message numerus="yes">
        <source>It needs three instants that were just drawn, and you kept %n of these from an earlier turn.</source>
        <translation>
            <numerusform>Potrzeba trzech właśnie dobranych żetonów Natychmiastowych, a %n z nich masz z wcześniejszej tury.</numerusform>
            <numerusform>Potrzeba trzech właśnie dobranych żetonów Natychmiastowych, a %n z nich masz z wcześniejszej tury.</numerusform>
            <numerusform>Potrzeba trzech właśnie dobranych żetonów Natychmiastowych, a %n z nich masz z wcześniejszej tury.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unlucky Draw</source>
        <translation>Pechowy Dociąg</translation>
    </message>
</context>
</TS>
