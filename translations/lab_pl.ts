<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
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
        <source>Own HQ health less the opponent&apos;s, at the end of an average game</source>
        <translation>Wytrzymałość własnego Sztabu minus Wytrzymałość Sztabu przeciwnika na koniec przeciętnej gry</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tury</translation>
    </message>
    <message>
        <source>The length of an average game, counting both players&apos; turns</source>
        <translation>Długość przeciętnej gry: tury obu graczy łącznie</translation>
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
        <source>Abilities</source>
        <translation>Cechy</translation>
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
        <source>A standing effect counts once a battle for each tile that has it</source>
        <translation>Efekt stały liczy się raz na Bitwę za każdy żeton, który go ma</translation>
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
        <source>The computer played both sides, level “%1” against “%2”.</source>
        <translation>Obiema stronami grał komputer: poziom „%1” przeciw poziomowi „%2”.</translation>
    </message>
    <message>
        <source>The computer played both sides at level “%1”; people may fare differently.</source>
        <translation>Obiema stronami grał komputer na poziomie „%1”; ludziom może pójść inaczej.</translation>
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
        <source>Try more games, a wider range or another tile.</source>
        <translation>Spróbuj większej liczby gier, szerszego zakresu lub innego żetonu.</translation>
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
</context>
<context>
    <name>hexwright::ArmyChooser</name>
    <message>
        <source>%1 (has errors)</source>
        <translation>%1 (ma błędy)</translation>
    </message>
    <message>
        <source>%1 (in the editor)</source>
        <translation>%1 (w edytorze)</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Frakcja</translation>
    </message>
    <message>
        <source>Add-on</source>
        <translation>Dodatek</translation>
    </message>
    <message>
        <source>No add-on</source>
        <translation>Bez dodatku</translation>
    </message>
</context>
<context>
    <name>hexwright::FigureView</name>
    <message>
        <source>Click to watch a game behind this figure.</source>
        <translation>Kliknij, aby obejrzeć jedną z gier, które dały ten wynik.</translation>
    </message>
</context>
<context>
    <name>hexwright::LabView</name>
    <message>
        <source>Save the report…</source>
        <translation>Zapisz raport…</translation>
    </message>
    <message>
        <source>Is your faction fair?</source>
        <translation>Czy twoja Frakcja jest wyważona?</translation>
    </message>
    <message>
        <source>The computer plays it hundreds of times, from both seats, and tells you how often it wins, which tiles pull their weight, and what a change would do.</source>
        <translation>Komputer rozegra nią setki gier, jako pierwszy i jako drugi gracz, i powie, jak często wygrywa, które żetony się przydają i co dałaby zmiana.</translation>
    </message>
    <message>
        <source>Pick a question and the packs at the left, and press “Measure”. Then click any figure to watch a game behind it.</source>
        <translation>Wybierz po lewej pytanie i zestawy, po czym naciśnij „Zmierz”. Potem kliknij dowolny wynik, aby obejrzeć jedną z gier, które go dały.</translation>
    </message>
    <message>
        <source>To measure a pack that you have not saved, press “Measure” in the editor.</source>
        <translation>Aby zmierzyć niezapisany zestaw, naciśnij „Zmierz” w edytorze.</translation>
    </message>
    <message>
        <source>These games cannot be played</source>
        <translation>Tych gier nie da się rozegrać</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Zatrzymaj</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Zmierz</translation>
    </message>
    <message>
        <source>Games in all: %1</source>
        <translation>Gry łącznie: %1</translation>
    </message>
    <message>
        <source>Tick more factions.</source>
        <translation>Zaznacz więcej Frakcji.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 z %2</translation>
    </message>
    <message>
        <source>about %1 s left</source>
        <translation>jeszcze ok. %1 s</translation>
    </message>
    <message>
        <source>about %1 min left</source>
        <translation>jeszcze ok. %1 min</translation>
    </message>
    <message>
        <source>Playing that game again…</source>
        <translation>Odtwarzanie tej gry…</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Tekst (*.txt)</translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation>Arkusz kalkulacyjny (*.csv)</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Zapisz raport</translation>
    </message>
</context>
<context>
    <name>hexwright::ReportCard</name>
    <message>
        <source>Save as a picture…</source>
        <translation>Zapisz jako obraz…</translation>
    </message>
</context>
<context>
    <name>hexwright::ReportPane</name>
    <message>
        <source>Apply in the editor</source>
        <translation>Zastosuj w edytorze</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Komputer gra…</translation>
    </message>
    <message>
        <source>The figures settle as the games come in. The verdict follows at the end.</source>
        <translation>Wyniki ustalają się z każdą grą. Werdykt pojawi się na końcu.</translation>
    </message>
</context>
<context>
    <name>hexwright::StudyForm</name>
    <message>
        <source>Version B</source>
        <translation>Wersja B</translation>
    </message>
    <message>
        <source>Value to try</source>
        <translation>Badana wartość</translation>
    </message>
    <message>
        <source>Is it fair?</source>
        <translation>Czy wyważona?</translation>
    </message>
    <message>
        <source>One faction against the opponents that you tick</source>
        <translation>Jedna Frakcja przeciw zaznaczonym przeciwnikom</translation>
    </message>
    <message>
        <source>Cross table</source>
        <translation>Tabela krzyżowa</translation>
    </message>
    <message>
        <source>Each ticked faction against each other one</source>
        <translation>Każda zaznaczona Frakcja przeciw każdej innej</translation>
    </message>
    <message>
        <source>A against B</source>
        <translation>A kontra B</translation>
    </message>
    <message>
        <source>Two versions of a pack, or a faction with and without an add-on, on the same draws</source>
        <translation>Dwie wersje zestawu albo Frakcja z dodatkiem i bez niego, przy tych samych dociągach</translation>
    </message>
    <message>
        <source>What to change?</source>
        <translation>Co zmienić?</translation>
    </message>
    <message>
        <source>Try several values of one tile</source>
        <translation>Wypróbuj kilka wartości jednego żetonu</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Podstawa</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Wszyscy</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nikt</translation>
    </message>
    <message>
        <source>Computer&apos;s level</source>
        <translation>Poziom komputera</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Ziarno losowania</translation>
    </message>
    <message>
        <source>Version A</source>
        <translation>Wersja A</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Frakcja</translation>
    </message>
    <message>
        <source>Factions</source>
        <translation>Frakcje</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Przeciwnicy</translation>
    </message>
    <message>
        <source>Games per pair</source>
        <translation>Gry na parę</translation>
    </message>
</context>
<context>
    <name>hexwright::SweepChart</name>
    <message>
        <source>fair</source>
        <translation>wyważona</translation>
    </message>
</context>
<context>
    <name>hexwright::SweepForm</name>
    <message>
        <source>Tile</source>
        <translation>Żeton</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wartość</translation>
    </message>
    <message>
        <source>Lowest value</source>
        <translation>Najniższa wartość</translation>
    </message>
    <message>
        <source>Highest value</source>
        <translation>Najwyższa wartość</translation>
    </message>
</context>
</TS>
