<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>BalanceCommand</name>
    <message>
        <source>write the pack with the best proposal, keeping its comments</source>
        <translation>zapisz zestaw z najlepszą propozycją, zachowując komentarze</translation>
    </message>
    <message>
        <source>leave these tiles, abilities and markers as they are</source>
        <translation>nie zmieniaj tych żetonów, cech ani znaczników</translation>
    </message>
    <message>
        <source>the points of win rate that an add-on should add; 0 unless given</source>
        <translation>o ile punktów dodatek ma podnosić odsetek zwycięstw; domyślnie 0</translation>
    </message>
    <message>
        <source>find the causes, and propose nothing</source>
        <translation>znajdź przyczyny, bez propozycji</translation>
    </message>
    <message>
        <source>games that confirm a proposal, and so the effort; %1 unless given</source>
        <translation>liczba gier potwierdzających propozycję, a więc i nakład pracy; domyślnie %1</translation>
    </message>
    <message>
        <source>print the report as JSON</source>
        <translation>wypisz raport jako JSON</translation>
    </message>
    <message>
        <source>-o must name a pack&apos;s file, such as fair.yaml.</source>
        <translation>Po -o podaj plik zestawu, np. fair.yaml.</translation>
    </message>
    <message>
        <source>--causes proposes nothing, so there is nothing for -o to write.</source>
        <translation>Z --causes nie ma propozycji, więc -o nie ma czego zapisać.</translation>
    </message>
    <message>
        <source>--aim is for an add-on. A faction&apos;s aim is an even match.</source>
        <translation>--aim dotyczy dodatku. Celem Frakcji są równe szanse.</translation>
    </message>
    <message>
        <source>%1 has no tile, ability or marker “%2”.</source>
        <translation>%1 nie ma żetonu, cechy ani znacznika „%2”.</translation>
    </message>
    <message>
        <source>there is no such folder.</source>
        <translation>nie ma takiego folderu.</translation>
    </message>
    <message>
        <source>These edits cannot be made without harming the rest of the file. Make them by hand.</source>
        <translation>Tych zmian nie da się wprowadzić bez szkody dla reszty pliku. Wprowadź je ręcznie.</translation>
    </message>
    <message>
        <source>Proposal 1 was written to %1.</source>
        <translation>Propozycję 1 zapisano w pliku %1.</translation>
    </message>
    <message>
        <source>Nothing was written to %1.</source>
        <translation>W pliku %1 niczego nie zapisano.</translation>
    </message>
</context>
<context>
    <name>Battle</name>
    <message>
        <source>print every outcome, in JSON</source>
        <translation>wypisz wszystkie możliwe wyniki jako JSON</translation>
    </message>
</context>
<context>
    <name>Call</name>
    <message>
        <source>the language of the output</source>
        <translation>język wyniku</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>pokaż tę pomoc</translation>
    </message>
    <message>
        <source>Usage: hexwright %1 %2</source>
        <translation>Użycie: hexwright %1 %2</translation>
    </message>
    <message>
        <source>Try “%1”.</source>
        <translation>Spróbuj „%1”.</translation>
    </message>
    <message>
        <source>of the files that are not UTF-8, such as windows-1250</source>
        <translation>kodowanie plików, które nie są w UTF-8, na przykład windows-1250</translation>
    </message>
    <message>
        <source>replace a file that holds another pack</source>
        <translation>zastąp plik, w którym jest inny zestaw</translation>
    </message>
    <message>
        <source>There is no encoding “%1”. Usual ones are windows-1250, windows-1252 and iso-8859-2.</source>
        <translation>Nie ma kodowania „%1”. Najczęstsze to windows-1250, windows-1252 i iso-8859-2.</translation>
    </message>
    <message>
        <source>Choose another name, or give --force to replace it.</source>
        <translation>Wybierz inną nazwę albo dodaj --force, aby go zastąpić.</translation>
    </message>
    <message>
        <source>This file has no named versions.</source>
        <translation>Ten plik nie ma nazwanych wersji.</translation>
    </message>
    <message>
        <source>There is no version “%1”. There are: %2.</source>
        <translation>Nie ma wersji „%1”. Są: %2.</translation>
    </message>
    <message>
        <source>--%1 must be a whole number from %2 to %3.</source>
        <translation>--%1 musi być liczbą całkowitą od %2 do %3.</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message numerus="yes">
        <source>%n tile(s), no errors</source>
        <translation>
            <numerusform>%n żeton, bez błędów</numerusform>
            <numerusform>%n żetony, bez błędów</numerusform>
            <numerusform>%n żetonów, bez błędów</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>report every problem in packs</source>
        <translation>zgłoś wszystkie problemy w zestawach</translation>
    </message>
    <message>
        <source>print a pack&apos;s rules text, or the pack as JSON</source>
        <translation>wypisz opis działania zestawu albo zestaw jako JSON</translation>
    </message>
    <message>
        <source>Every command takes --help and --lang en|pl. --version prints the version.</source>
        <translation>Każde polecenie przyjmuje --help i --lang en|pl. --version wypisuje wersję.</translation>
    </message>
    <message>
        <source>--lang must be followed by en or pl.</source>
        <translation>Po --lang musi wystąpić en albo pl.</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>Nie ma pliku „%1”.</translation>
    </message>
    <message>
        <source>There is no command or file “%1”. Did you mean “%2”?</source>
        <translation>Nie ma polecenia ani pliku „%1”. Czy chodziło o „%2”?</translation>
    </message>
    <message>
        <source>print tile sheets at true size, or export them</source>
        <translation>wydrukuj arkusze żetonów w rozmiarze rzeczywistym lub je wyeksportuj</translation>
    </message>
    <message>
        <source>fight the battle of a position</source>
        <translation>rozegraj Bitwę w podanej pozycji</translation>
    </message>
    <message>
        <source>apply a position&apos;s actions, and print the state that is reached</source>
        <translation>wykonaj akcje z pozycji i wypisz osiągnięty stan</translation>
    </message>
    <message>
        <source>print the JSON Schema of packs, for text editors</source>
        <translation>wypisz schemat JSON zestawów dla edytorów tekstu</translation>
    </message>
    <message>
        <source>write a pack as YAML, as a spreadsheet, or as one file to share</source>
        <translation>zapisz zestaw jako YAML, arkusz kalkulacyjny lub jeden plik do udostępnienia</translation>
    </message>
    <message>
        <source>measure the balance of packs by computer play</source>
        <translation>zmierz balans zestawów w grach komputera</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Nie udało się zapisać wyniku.</translation>
    </message>
    <message>
        <source>Usage: hexwright [FILE…]             open the window
       hexwright COMMAND [OPTIONS]   run a command; it needs no display</source>
        <translation>Użycie: hexwright [PLIK…]             otwórz okno
        hexwright POLECENIE [OPCJE]   wykonaj polecenie; nie wymaga ekranu</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Za mało pamięci.</translation>
    </message>
    <message>
        <source>tell what has changed between two versions of a pack</source>
        <translation>opisz, co zmieniło się między dwiema wersjami zestawu</translation>
    </message>
    <message>
        <source>check that positions, or a pack&apos;s saved tests, end as they say</source>
        <translation>sprawdź, czy pozycje albo testy zestawu kończą się tak, jak zapisano</translation>
    </message>
    <message>
        <source>judge each turn of a game, and show where it was lost</source>
        <translation>oceń każdą turę gry i pokaż, gdzie została przegrana</translation>
    </message>
    <message>
        <source>find puzzles for a pack, and write them as positions</source>
        <translation>znajdź zadania dla zestawu i zapisz je jako pozycje</translation>
    </message>
    <message>
        <source>find why a pack is unfair, and propose edits that mend it</source>
        <translation>znajdź, czemu zestaw jest niewyważony, i zaproponuj poprawki</translation>
    </message>
    <message>
        <source>invite others to a game, and let the computer play the first seat</source>
        <translation>zaprasza innych do gry; na pierwszym miejscu gra komputer</translation>
    </message>
    <message>
        <source>accept an invitation, and let the computer play the next seat</source>
        <translation>przyjmuje zaproszenie; na kolejnym miejscu gra komputer</translation>
    </message>
    <message>
        <source>Give an invitation to “hexwright join”, or paste it under Join in the window.</source>
        <translation>Zaproszenie podaj poleceniu „hexwright join” albo wklej je w oknie, po wybraniu „Dołącz”.</translation>
    </message>
</context>
<context>
    <name>Convert</name>
    <message>
        <source>the file to write: .yaml, .xlsx, .csv, .tsv, .hexpack or, for NHex, .zip</source>
        <translation>plik do zapisania: .yaml, .xlsx, .csv, .tsv, .hexpack lub, dla NHex, .zip</translation>
    </message>
    <message>
        <source>-o must name a file that ends in .yaml, .xlsx, .csv, .tsv, .hexpack or, for NHex, .zip.</source>
        <translation>Opcja -o musi wskazywać plik z końcówką .yaml, .xlsx, .csv, .tsv, .hexpack lub, dla NHex, .zip.</translation>
    </message>
</context>
<context>
    <name>Host</name>
    <message>
        <source>such as 192.168.1.5:7000; by default all addresses, and a free port</source>
        <translation>np. 192.168.1.5:7000; domyślnie wszystkie adresy i wolny port</translation>
    </message>
    <message>
        <source>such as mqtts://user:password@host</source>
        <translation>np. mqtts://użytkownik:hasło@serwer</translation>
    </message>
    <message>
        <source>Give --listen or --broker, not both.</source>
        <translation>Podaj --listen albo --broker, nie oba naraz.</translation>
    </message>
    <message>
        <source>An invitation is for “hexwright join”.</source>
        <translation>Zaproszenie podaje się poleceniu „hexwright join”.</translation>
    </message>
</context>
<context>
    <name>Join</name>
    <message>
        <source>INVITATION</source>
        <translation>ZAPROSZENIE</translation>
    </message>
</context>
<context>
    <name>LabCall</name>
    <message>
        <source>%1; the second is the opponent&apos;s</source>
        <translation>%1; drugi to poziom przeciwnika</translation>
    </message>
    <message>
        <source>the same seed gives the same games</source>
        <translation>to samo ziarno daje te same gry</translation>
    </message>
    <message>
        <source>one for each core unless given</source>
        <translation>domyślnie jeden wątek na rdzeń</translation>
    </message>
    <message>
        <source>at one table; as few as the mode allows unless given</source>
        <translation>przy jednym stole; domyślnie najmniej, ilu dopuszcza tryb</translation>
    </message>
    <message>
        <source>PACK OPPONENT…</source>
        <translation>ZESTAW PRZECIWNIK…</translation>
    </message>
    <message>
        <source>--level must be one or two of: %1.</source>
        <translation>--level przyjmuje jeden lub dwa z poziomów: %1.</translation>
    </message>
    <message>
        <source>--mode must be one of: %1.</source>
        <translation>Po --mode podaj jeden z trybów: %1.</translation>
    </message>
    <message>
        <source>Name at least two packs.</source>
        <translation>Podaj co najmniej dwa zestawy.</translation>
    </message>
    <message>
        <source>Name the pack to measure first.</source>
        <translation>Podaj najpierw zestaw do zmierzenia.</translation>
    </message>
</context>
<context>
    <name>PrintArguments</name>
    <message>
        <source>the file or folder to write</source>
        <translation>plik lub folder do zapisania</translation>
    </message>
    <message>
        <source>print on this printer, or on “default”</source>
        <translation>drukuj na tej drukarce; „default” oznacza domyślną</translation>
    </message>
    <message>
        <source>corner to corner; by default the remembered size, or 37</source>
        <translation>między rogami; domyślnie zapamiętany rozmiar lub 37</translation>
    </message>
    <message>
        <source>the tile size, measured flat to flat</source>
        <translation>rozmiar żetonu mierzony między ściankami</translation>
    </message>
    <message>
        <source>straight (default), honeycomb or spaced</source>
        <translation>straight (proste cięcia, domyślnie), honeycomb (plaster miodu) lub spaced (z odstępami)</translation>
    </message>
    <message>
        <source>2 by default when spaced, otherwise 0</source>
        <translation>spad; domyślnie 2 w układzie spaced, w innych 0</translation>
    </message>
    <message>
        <source>none (default), long-edge, short-edge, pattern or fold</source>
        <translation>rewersy: none (domyślnie), long-edge, short-edge, pattern lub fold</translation>
    </message>
    <message>
        <source>move the backs right and down; by default the remembered offset</source>
        <translation>przesuń rewersy w prawo i w dół; domyślnie o zapamiętane wartości</translation>
    </message>
    <message>
        <source>give every tile this pack&apos;s back</source>
        <translation>daj każdemu żetonowi rewers tego zestawu</translation>
    </message>
    <message>
        <source>remember the tile size and the offset of the backs</source>
        <translation>zapamiętaj rozmiar żetonu i przesunięcie rewersów</translation>
    </message>
    <message>
        <source>only these tiles, such as hq,medic=3,borgo/mutant; or none</source>
        <translation>tylko te żetony, np. hq,medic=3,borgo/mutant; none to żaden</translation>
    </message>
    <message>
        <source>only what changed since the last print</source>
        <translation>tylko to, co zmieniło się od ostatniego wydruku</translation>
    </message>
    <message>
        <source>add blank tiles to each pack</source>
        <translation>dodaj puste żetony do każdego zestawu</translation>
    </message>
    <message>
        <source>add wound markers to each pack</source>
        <translation>dodaj znaczniki Ran do każdego zestawu</translation>
    </message>
    <message>
        <source>add net markers to each pack</source>
        <translation>dodaj znaczniki Sieci do każdego zestawu</translation>
    </message>
    <message>
        <source>add owner markers to each pack</source>
        <translation>dodaj znaczniki właściciela do każdego zestawu</translation>
    </message>
    <message>
        <source>add each pack&apos;s own markers</source>
        <translation>dodaj własne znaczniki każdego zestawu</translation>
    </message>
    <message>
        <source>add a board</source>
        <translation>dodaj planszę</translation>
    </message>
    <message>
        <source>add outlines to lay a bought tile on</source>
        <translation>dodaj kontury do przymierzenia oryginalnego żetonu</translation>
    </message>
    <message>
        <source>add a sheet that measures the offset of the backs</source>
        <translation>dodaj arkusz do zmierzenia przesunięcia rewersów</translation>
    </message>
    <message>
        <source>the resolution of a PNG; 300 by default</source>
        <translation>rozdzielczość pliku PNG; domyślnie 300</translation>
    </message>
    <message>
        <source>Name a pack to print.</source>
        <translation>Podaj zestaw do wydrukowania.</translation>
    </message>
    <message>
        <source>Give either -o FILE or --printer NAME.</source>
        <translation>Podaj albo -o PLIK, albo --printer NAZWA.</translation>
    </message>
    <message>
        <source>There is no tile “%1”. Did you mean “%2”?</source>
        <translation>Nie ma żetonu „%1”. Czy chodziło o „%2”?</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3.</source>
        <translation>Opcja --%1 przyjmuje liczbę całkowitą od %2 do %3.</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3.</source>
        <translation>Opcja --%1 przyjmuje liczbę od %2 do %3.</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>Opcja --%1 przyjmuje jedną z wartości: %2.</translation>
    </message>
    <message>
        <source>--paper takes a4, letter, a3, or millimetres such as 200x280.</source>
        <translation>Opcja --paper przyjmuje a4, letter, a3 lub milimetry, np. 200x280.</translation>
    </message>
    <message>
        <source>Give either --tile-size or --flat-size.</source>
        <translation>Podaj albo --tile-size, albo --flat-size.</translation>
    </message>
    <message>
        <source>--back-offset takes two numbers, such as 0.5,-1.</source>
        <translation>Opcja --back-offset przyjmuje dwie liczby, np. 0.5,-1.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Anulowano.</translation>
    </message>
    <message>
        <source>a4, letter, a3, or millimetres such as 200x280; by default a4, or the printer&apos;s own</source>
        <translation>a4, letter, a3 lub milimetry, np. 200x280; domyślnie a4 albo papier drukarki</translation>
    </message>
    <message>
        <source>the margin; 5 by default, and more if the printer needs it</source>
        <translation>margines; domyślnie 5, a więcej, jeśli wymaga tego drukarka</translation>
    </message>
    <message>
        <source>how much wider than a tile its cells are; 4 by default</source>
        <translation>o ile jej pola są szersze od żetonu; domyślnie 4</translation>
    </message>
    <message>
        <source>only what changed since this named version, or this other pack</source>
        <translation>tylko to, co zmieniło się od tej nazwanej wersji albo od tego zestawu</translation>
    </message>
    <message>
        <source>do not count this as the last print</source>
        <translation>nie licz tego jako ostatniego wydruku</translation>
    </message>
    <message>
        <source>--since goes with exactly one pack.</source>
        <translation>Opcja --since wymaga dokładnie jednego zestawu.</translation>
    </message>
    <message>
        <source>pdf, svg, png, tiles-svg, tiles-png, cut-svg, cut-dxf, tts, nhex, html, markdown, bbcode or overview; by default, as the file&apos;s name says</source>
        <translation>pdf, svg, png, tiles-svg, tiles-png, cut-svg, cut-dxf, tts, nhex, html, markdown, bbcode lub overview; domyślnie według nazwy pliku</translation>
    </message>
    <message>
        <source>the ink: color (default), greyscale or outline</source>
        <translation>tusz: color (kolor, domyślnie), greyscale (odcienie szarości) lub outline (kontury)</translation>
    </message>
    <message>
        <source>the language of the tiles and the rule sheet; by default the program&apos;s</source>
        <translation>język żetonów i karty zasad; domyślnie język programu</translation>
    </message>
    <message>
        <source>add each pack&apos;s rule sheet</source>
        <translation>dodaj kartę zasad każdego zestawu</translation>
    </message>
    <message>
        <source>add each pack&apos;s rule sheet in this language</source>
        <translation>dodaj kartę zasad każdego zestawu w tym języku</translation>
    </message>
    <message>
        <source>where the pictures of tts, markdown or bbcode will be hosted</source>
        <translation>adres, pod którym będą obrazy formatu tts, markdown lub bbcode</translation>
    </message>
    <message>
        <source>End the file&apos;s name in .pdf, .svg, .png, .dxf, .json, .zip, .html or .md, or give --format.</source>
        <translation>Zakończ nazwę pliku na .pdf, .svg, .png, .dxf, .json, .zip, .html lub .md albo podaj --format.</translation>
    </message>
</context>
<context>
    <name>PuzzleCall</name>
    <message>
        <source>the folder to write them to</source>
        <translation>folder, w którym zostaną zapisane</translation>
    </message>
    <message>
        <source>how many to find; %1 unless given</source>
        <translation>ile zadań znaleźć; domyślnie %1</translation>
    </message>
    <message>
        <source>the same seed finds the same puzzles</source>
        <translation>to samo ziarno daje te same zadania</translation>
    </message>
    <message>
        <source>win in one turn (default), or survive the battle</source>
        <translation>wygrana w jednej turze (domyślnie) albo przetrwanie Bitwy</translation>
    </message>
    <message>
        <source>PACK -o FOLDER</source>
        <translation>ZESTAW -o FOLDER</translation>
    </message>
    <message>
        <source>--goal must be win or survive.</source>
        <translation>--goal musi mieć wartość win albo survive.</translation>
    </message>
    <message>
        <source>Name the folder with -o FOLDER.</source>
        <translation>Podaj folder opcją -o FOLDER.</translation>
    </message>
</context>
<context>
    <name>RemoteCall</name>
    <message>
        <source>of the computer that plays this seat: random, greedy, easy, normal or hard</source>
        <translation>poziom komputera, który gra na tym miejscu: random, greedy, easy, normal lub hard</translation>
    </message>
    <message>
        <source>keep the game in this file, from which it can go on</source>
        <translation>zapisuje grę w tym pliku, z którego można ją wznowić</translation>
    </message>
    <message>
        <source>--level must be random, greedy, easy, normal or hard.</source>
        <translation>Po --level musi stać random, greedy, easy, normal lub hard.</translation>
    </message>
    <message>
        <source>A game cannot be saved there: that is a folder, or its folder does not exist.</source>
        <translation>Nie można tam zapisać gry: to jest folder albo taki folder nie istnieje.</translation>
    </message>
    <message>
        <source>This is not a game that was joined. Give the invitation.</source>
        <translation>To nie jest gra, do której dołączono. Podaj zaproszenie.</translation>
    </message>
    <message>
        <source>This is a guest&apos;s game. Go on with “hexwright join”.</source>
        <translation>To jest gra gościa. Wznów ją poleceniem „hexwright join”.</translation>
    </message>
    <message>
        <source>This is the host&apos;s game. Go on with “hexwright host”.</source>
        <translation>To jest gra gospodarza. Wznów ją poleceniem „hexwright host”.</translation>
    </message>
    <message>
        <source>This game goes by files, which only the window can exchange.</source>
        <translation>Ta gra toczy się przez pliki, a te można wymieniać tylko w oknie.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>print the review as JSON</source>
        <translation>wypisz analizę jako JSON</translation>
    </message>
    <message>
        <source>GAME</source>
        <translation>GRA</translation>
    </message>
</context>
<context>
    <name>Run</name>
    <message>
        <source>print the state that is reached, in JSON</source>
        <translation>wypisz osiągnięty stan jako JSON</translation>
    </message>
    <message>
        <source>write it as a saved game too</source>
        <translation>zapisz go także jako zapisaną grę</translation>
    </message>
</context>
<context>
    <name>Show</name>
    <message>
        <source>print the pack as loaded, in JSON</source>
        <translation>wypisz wczytany zestaw jako JSON</translation>
    </message>
    <message>
        <source>Marker: %1</source>
        <translation>Znacznik: %1</translation>
    </message>
</context>
<context>
    <name>Simulation</name>
    <message>
        <source>games for each pair of packs; %1 unless given</source>
        <translation>liczba gier dla każdej pary zestawów; domyślnie %1</translation>
    </message>
    <message>
        <source>play each pack against each; @base and @all stand for built-in factions</source>
        <translation>każdy z każdym; @base i @all oznaczają wbudowane Frakcje</translation>
    </message>
    <message>
        <source>measure this version too, on the first pack&apos;s draws</source>
        <translation>zmierz też tę wersję, przy dociągach pierwszego zestawu</translation>
    </message>
    <message>
        <source>print the report as JSON</source>
        <translation>wypisz raport jako JSON</translation>
    </message>
    <message>
        <source>print the report as CSV</source>
        <translation>wypisz raport jako CSV</translation>
    </message>
    <message>
        <source>--%1 and --%2 cannot be used together.</source>
        <translation>Nie można użyć naraz --%1 i --%2.</translation>
    </message>
    <message>
        <source>--sweep is written like this: %1</source>
        <translation>--sweep zapisuje się tak: %1</translation>
    </message>
    <message>
        <source>The range must rise, and lie within %1..%2.</source>
        <translation>Zakres musi rosnąć i mieścić się w %1..%2.</translation>
    </message>
    <message>
        <source>try a value of a tile, an ability or a marker, such as count or supply</source>
        <translation>wypróbuj wartość żetonu, cechy lub znacznika, np. count albo supply</translation>
    </message>
    <message>
        <source>add figures for the first pack&apos;s tiles, abilities and markers</source>
        <translation>dodaj wyniki żetonów, cech i znaczników pierwszego zestawu</translation>
    </message>
    <message>
        <source>%1 has no tile “%2”, and no such ability or marker with a number.</source>
        <translation>%1 nie ma żetonu „%2” ani tak nazwanej cechy czy znacznika z liczbą.</translation>
    </message>
    <message>
        <source>The values of “%1” are: %2.</source>
        <translation>„%1” ma wartości: %2.</translation>
    </message>
</context>
<context>
    <name>TestRun</name>
    <message>
        <source>No position in this folder has “outcomes” or “expect”.</source>
        <translation>Żadna pozycja w tym folderze nie ma klucza „outcomes” ani „expect”.</translation>
    </message>
    <message>
        <source>This pack has no saved tests.</source>
        <translation>Ten zestaw nie ma zapisanych testów.</translation>
    </message>
    <message>
        <source>Passed: %1. Failed: %2.</source>
        <translation>Zaliczone: %1. Niezaliczone: %2.</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>test niezaliczony</translation>
    </message>
    <message>
        <source>“%1” failed</source>
        <translation>test „%1” niezaliczony</translation>
    </message>
</context>
<context>
    <name>Vigil</name>
    <message>
        <source>Not every player has confirmed the end. If one lacks it, run this command again on the saved game.</source>
        <translation>Nie wszyscy gracze potwierdzili koniec gry. Jeśli do kogoś nie dotarł, uruchom to polecenie ponownie z zapisaną grą.</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <translation>Wszystkie miejsca są zajęte.</translation>
    </message>
    <message>
        <source>%1 has left the game.</source>
        <translation>%1 opuszcza grę.</translation>
    </message>
    <message>
        <source>The broker has no game for this invitation.</source>
        <translation>Broker nie ma gry dla tego zaproszenia.</translation>
    </message>
</context>
</TS>
