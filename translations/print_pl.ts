<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>BoardPages</name>
    <message>
        <source>HQ health</source>
        <translation>Wytrzymałość Sztabu</translation>
    </message>
    <message>
        <source>Board for tiles of %1 mm</source>
        <translation>Plansza do żetonów %1 mm</translation>
    </message>
    <message>
        <source>row %1, column %2: trim, and overlap the next by %3 mm</source>
        <translation>rząd %1, kolumna %2: przytnij i sklej na zakładkę %3 mm</translation>
    </message>
</context>
<context>
    <name>CardPages</name>
    <message>
        <source>Marker: %1</source>
        <translation>Znacznik: %1</translation>
    </message>
    <message numerus="yes">
        <source>Faction of %n tile(s)</source>
        <translation>
            <numerusform>Frakcja: %n żeton</numerusform>
            <numerusform>Frakcja: %n żetony</numerusform>
            <numerusform>Frakcja: %n żetonów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add-on of %n tile(s)</source>
        <translation>
            <numerusform>Dodatek: %n żeton</numerusform>
            <numerusform>Dodatek: %n żetony</numerusform>
            <numerusform>Dodatek: %n żetonów</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CutFiles</name>
    <message>
        <source>%1: check that the cut lines measure %2 × %3 mm, and centre them on the picture, which measures %4 × %5 mm.</source>
        <translation>%1: sprawdź, czy linie cięcia mają wymiary %2 × %3 mm, i wyśrodkuj je na obrazie o wymiarach %4 × %5 mm.</translation>
    </message>
</context>
<context>
    <name>CutMarks</name>
    <message>
        <source>fold here</source>
        <translation>zegnij tutaj</translation>
    </message>
</context>
<context>
    <name>Cutout</name>
    <message>
        <source>Blank tile</source>
        <translation>Pusty żeton</translation>
    </message>
    <message>
        <source>Wound</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Sieć</translation>
    </message>
    <message>
        <source>A PNG of this size can have %1 dpi at most.</source>
        <translation>Plik PNG tej wielkości może mieć najwyżej %1 dpi.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>The printer or the file did not accept the pages.</source>
        <translation>Nie udało się wysłać stron do drukarki lub pliku.</translation>
    </message>
    <message>
        <source>There are no tiles to export.</source>
        <translation>Nie ma żetonów do wyeksportowania.</translation>
    </message>
</context>
<context>
    <name>NhexImport</name>
    <message>
        <source>“%1” has a back of its own, which a pack cannot hold.</source>
        <translation>Żeton „%1” ma własny rewers, którego nie można zapisać w zestawie.</translation>
    </message>
    <message>
        <source>NHex holds no rules: give each tile its type and marks before you play.</source>
        <translation>NHex nie przechowuje zasad: przed grą nadaj każdemu żetonowi typ i symbole.</translation>
    </message>
    <message>
        <source>This is not an NHex army: it has no info.json that can be read.</source>
        <translation>To nie jest armia NHex: brak pliku info.json, który można odczytać.</translation>
    </message>
    <message>
        <source>It is larger than %1 MB.</source>
        <translation>Plik zajmuje więcej niż %1 MB.</translation>
    </message>
    <message>
        <source>The supply of “%1” was lowered to %2.</source>
        <translation>Liczbę znaczników „%1” zmniejszono do %2.</translation>
    </message>
    <message>
        <source>The picture is damaged.</source>
        <translation>Ilustracja jest uszkodzona.</translation>
    </message>
    <message>
        <source>A tile is to be cut from outside the picture.</source>
        <translation>Wycinek żetonu wykracza poza ilustrację.</translation>
    </message>
</context>
<context>
    <name>NhexInfo</name>
    <message>
        <source>It lists no tiles.</source>
        <translation>Plik nie wymienia żadnych żetonów.</translation>
    </message>
    <message>
        <source>It lists more than %1 tiles and markers.</source>
        <translation>Liczba żetonów i znaczników przekracza %1.</translation>
    </message>
    <message>
        <source>It must hold one army, in braces.</source>
        <translation>Plik musi zawierać jedną armię, w nawiasach klamrowych.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON: %2.</source>
        <translation>Wiersz %1 nie jest poprawnym zapisem JSON: %2.</translation>
    </message>
    <message>
        <source>It is not a text file.</source>
        <translation>To nie jest plik tekstowy.</translation>
    </message>
    <message>
        <source>The key “%1” is unknown, and was left out.</source>
        <translation>Pominięto nieznany klucz „%1”.</translation>
    </message>
    <message>
        <source>“%1” must be text.</source>
        <translation>Wartość „%1” musi być tekstem.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>Wartość „%1” musi być liczbą całkowitą od %2 do %3.</translation>
    </message>
    <message>
        <source>“%1” must be a list.</source>
        <translation>Wartość „%1” musi być listą.</translation>
    </message>
    <message>
        <source>Entry %1 of “%2”: </source>
        <translation>Pozycja %1 listy „%2”: </translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Brakuje klucza „%1”.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Print at 100%, without fitting to the page.</source>
        <translation>Drukuj w skali 100%, bez dopasowania do strony.</translation>
    </message>
</context>
<context>
    <name>PrintHistory</name>
    <message>
        <source>Nothing has changed since the last print.</source>
        <translation>Od ostatniego wydruku nic się nie zmieniło.</translation>
    </message>
</context>
<context>
    <name>PrintPlan</name>
    <message>
        <source>The picture will look coarse: it prints at %1 dpi.</source>
        <translation>Ilustracja będzie nieostra: na wydruku ma %1 dpi.</translation>
    </message>
    <message>
        <source>The margins leave too little of the paper to print on.</source>
        <translation>Marginesy zostawiają za mało miejsca na wydruk.</translation>
    </message>
    <message>
        <source>A tile of %1 mm does not fit on this paper. The largest that fits is %2 mm corner to corner.</source>
        <translation>Żeton %1 mm nie mieści się na tym papierze. Największy, jaki się zmieści, ma %2 mm między rogami.</translation>
    </message>
    <message>
        <source>The fit test needs larger paper.</source>
        <translation>Test rozmiaru wymaga większego papieru.</translation>
    </message>
    <message>
        <source>There is nothing to print.</source>
        <translation>Nie ma nic do wydrukowania.</translation>
    </message>
</context>
<context>
    <name>StagedFiles</name>
    <message>
        <source>Cannot write “%1”: %2</source>
        <translation>Nie można zapisać „%1”: %2</translation>
    </message>
    <message>
        <source>it is a folder or a device.</source>
        <translation>to folder lub urządzenie.</translation>
    </message>
    <message>
        <source>it is read-only.</source>
        <translation>plik jest tylko do odczytu.</translation>
    </message>
    <message>
        <source>there is not enough memory.</source>
        <translation>za mało pamięci.</translation>
    </message>
</context>
<context>
    <name>Tabletop</name>
    <message>
        <source>The images will show only on this computer. To play online, host them and give their address.</source>
        <translation>Obrazy będą widoczne tylko na tym komputerze. Aby grać przez internet, umieść je na serwerze i podaj ich adres.</translation>
    </message>
    <message>
        <source>Upload the files of “%1” to %2</source>
        <translation>Prześlij pliki z folderu „%1” pod adres %2</translation>
    </message>
</context>
<context>
    <name>TestPages</name>
    <message>
        <source>Fit test</source>
        <translation>Test rozmiaru</translation>
    </message>
    <message>
        <source>First check the ruler at the foot of the page against a real one. Then lay a bought tile on each outline. The one whose line just shows all round it gives the tile size to set.</source>
        <translation>Najpierw porównaj linijkę u dołu strony z prawdziwą. Potem kładź oryginalny żeton na kolejnych konturach. Ten, którego linia ledwie wystaje z każdej strony, podaje rozmiar do ustawienia.</translation>
    </message>
    <message>
        <source>corner to corner</source>
        <translation>między rogami</translation>
    </message>
    <message>
        <source>%1 mm flat to flat</source>
        <translation>%1 mm między ściankami</translation>
    </message>
    <message>
        <source>Registration test: back</source>
        <translation>Test pasowania: tył</translation>
    </message>
    <message>
        <source>Registration test: front</source>
        <translation>Test pasowania: przód</translation>
    </message>
    <message>
        <source>Hold the sheet up to a light with this side towards you. Read where the middle cross meets the two scales, and add those figures to the offset of the backs, which is now %1 mm to the right and %2 mm down.</source>
        <translation>Spójrz na arkusz pod światło, trzymając go tą stroną do siebie. Odczytaj, gdzie środkowy krzyż przecina obie podziałki, i dodaj te liczby do przesunięcia rewersów, które wynosi teraz %1 mm w prawo i %2 mm w dół.</translation>
    </message>
    <message>
        <source>Print this page and the next on the two sides of one sheet.</source>
        <translation>Wydrukuj tę i następną stronę po dwóch stronach jednego arkusza.</translation>
    </message>
</context>
<context>
    <name>TileSheets</name>
    <message>
        <source>%1 mm corner to corner</source>
        <translation>%1 mm między rogami</translation>
    </message>
</context>
</TS>
