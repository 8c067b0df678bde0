<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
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
    <message>
        <source>in the editor</source>
        <translation>w edytorze</translation>
    </message>
    <message>
        <source>This add-on is the whole table&apos;s: every player gets it.</source>
        <translation>To dodatek dla całego stołu: dostaje go każdy gracz.</translation>
    </message>
    <message>
        <source>Another add-on…</source>
        <translation>Kolejny dodatek…</translation>
    </message>
</context>
<context>
    <name>hexwright::BalanceForm</name>
    <message>
        <source>The pack to edit</source>
        <translation>Zestaw do zmiany</translation>
    </message>
    <message>
        <source>The points of win rate that the add-on should add</source>
        <translation>O ile punktów dodatek ma podnosić odsetek zwycięstw</translation>
    </message>
    <message>
        <source>Should add, in points:</source>
        <translation>Ma dodawać punktów:</translation>
    </message>
    <message>
        <source>Locked tiles, abilities and markers</source>
        <translation>Zablokowane żetony, cechy i znaczniki</translation>
    </message>
    <message>
        <source>The balancer leaves these alone. A locked tile keeps its abilities as they are, too.</source>
        <translation>Wyważanie ich nie zmieni. Zablokowany żeton zachowuje bez zmian także swoje cechy.</translation>
    </message>
    <message>
        <source>Nothing is locked</source>
        <translation>Nic nie jest zablokowane</translation>
    </message>
    <message>
        <source>Locked: %1</source>
        <translation>Zablokowane: %1</translation>
    </message>
    <message>
        <source>Tick what must not change. A tile locks its abilities too.</source>
        <translation>Zaznacz, czego nie wolno zmienić. Żeton blokuje też swoje cechy.</translation>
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
    <message>
        <source>The range holds only today&apos;s value.</source>
        <translation>Zakres obejmuje tylko obecną wartość.</translation>
    </message>
    <message>
        <source>The two versions are ready</source>
        <translation>Obie wersje są gotowe</translation>
    </message>
    <message>
        <source>Choose the opponents and the number of games at the left, and press “Measure”.</source>
        <translation>Wybierz po lewej przeciwników i liczbę gier, po czym naciśnij „Zmierz”.</translation>
    </message>
    <message>
        <source>This run cannot be opened</source>
        <translation>Tego pomiaru nie da się otworzyć</translation>
    </message>
    <message>
        <source>Its file is damaged, or comes from a later release.</source>
        <translation>Jego plik jest uszkodzony albo pochodzi z nowszego wydania programu.</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Wyważ</translation>
    </message>
    <message>
        <source>Games at most: %1</source>
        <translation>Najwyższa liczba gier: %1</translation>
    </message>
    <message>
        <source>up to %1 s left</source>
        <translation>jeszcze do %1 s</translation>
    </message>
    <message>
        <source>up to %1 min left</source>
        <translation>jeszcze do %1 min</translation>
    </message>
    <message>
        <source>Another release of Hexwright played these games, and this one may play them otherwise. Measure again to watch one.</source>
        <translation>Te gry rozegrało inne wydanie Hexwright, a obecne może grać inaczej. Aby którąś obejrzeć, powtórz pomiar.</translation>
    </message>
    <message>
        <source>Apply the proposal</source>
        <translation>Zastosowanie propozycji</translation>
    </message>
    <message>
        <source>Apply the value</source>
        <translation>Zastosowanie wartości</translation>
    </message>
    <message>
        <source>Pick the packs at the left, and press “Balance”. It takes a few minutes.</source>
        <translation>Wybierz po lewej zestawy i naciśnij „Wyważ”. Zajmie to kilka minut.</translation>
    </message>
    <message>
        <source>%1 has changed too much since this run for that proposal. Balance it again.</source>
        <translation>Zestaw „%1” zmienił się od tego pomiaru tak bardzo, że ta propozycja już do niego nie pasuje. Wyważ go ponownie.</translation>
    </message>
    <message>
        <source>You have changed %1 since this run, so the proposal&apos;s win rate may no longer hold. Apply it all the same?</source>
        <translation>Zestaw „%1” zmienił się od tego pomiaru, więc propozycja może dać inny odsetek zwycięstw. Zastosować ją mimo to?</translation>
    </message>
</context>
<context>
    <name>hexwright::ProposalCard</name>
    <message>
        <source>Apply in the editor</source>
        <translation>Zastosuj w edytorze</translation>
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
    <message>
        <source>Find the cause, and balance it</source>
        <translation>Znajdź przyczynę i wyważ</translation>
    </message>
</context>
<context>
    <name>hexwright::RunBar</name>
    <message>
        <source>Forget this run</source>
        <translation>Usuń ten pomiar</translation>
    </message>
    <message>
        <source>Earlier runs</source>
        <translation>Wcześniejsze pomiary</translation>
    </message>
    <message>
        <source>%1 has changed since this run: %2</source>
        <translation>Zestaw „%1” zmienił się od tego pomiaru: %2</translation>
    </message>
    <message>
        <source>This run could not be kept: %1</source>
        <translation>Nie udało się zachować tego pomiaru: %1</translation>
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
    <message>
        <source>Try several values of one tile, ability or marker</source>
        <translation>Wypróbuj kilka wartości jednego żetonu, cechy lub znacznika</translation>
    </message>
    <message>
        <source>Balance it</source>
        <translation>Znajdź przyczynę i wyważ</translation>
    </message>
    <message>
        <source>Find why it is unfair, and the fewest small edits that mend it</source>
        <translation>Znajdź, czemu zestaw jest niewyważony, i jak najmniej drobnych zmian, które to naprawią</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gra</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>Opponents&apos; level</source>
        <translation>Poziom rywali</translation>
    </message>
    <message>
        <source>Games to confirm</source>
        <translation>Gry kontrolne</translation>
    </message>
    <message>
        <source>The games that confirm a proposal. The whole search grows and shrinks with them.</source>
        <translation>Gry, które potwierdzają propozycję. Od ich liczby zależy długość całego wyważania.</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>Taki sam</translation>
    </message>
    <message>
        <source>Edits and locks</source>
        <translation>Zmiany i blokady</translation>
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
    <message>
        <source>Tile, ability or marker</source>
        <translation>Żeton, cecha lub znacznik</translation>
    </message>
</context>
</TS>
