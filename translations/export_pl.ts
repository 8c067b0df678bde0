<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>CutFiles</name>
    <message>
        <source>%1: check that the cut lines measure %2 × %3 mm, and centre them on the picture, which measures %4 × %5 mm.</source>
        <translation>%1: sprawdź, czy linie cięcia mają wymiary %2 × %3 mm, i wyśrodkuj je na obrazie o wymiarach %4 × %5 mm.</translation>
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
    <message>
        <source>There is not enough memory. Close other programs, or choose fewer tiles or a lower resolution.</source>
        <translation>Za mało pamięci. Zamknij inne programy albo wybierz mniej żetonów lub niższą rozdzielczość.</translation>
    </message>
    <message>
        <source>An army in NHex may have up to 100 tokens, 10 bases and 100 markers, so the rest is in: %1</source>
        <translation>Armia w NHex może mieć najwyżej 100 żetonów, 10 Sztabów i 100 znaczników, więc reszta jest tutaj: %1</translation>
    </message>
    <message>
        <source>%1 has too many tiles for one picture.</source>
        <translation>Zestaw %1 ma za dużo żetonów na jeden obraz.</translation>
    </message>
    <message>
        <source>A forum shows only pictures that are online. Upload those in %1, and export again with their address.</source>
        <translation>Forum pokaże tylko obrazy, które są w sieci. Wyślij na serwer te z folderu %1 i wyeksportuj ponownie, podając ich adres.</translation>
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
        <source>The number of “%1” was changed from %2 to %3, to be within a pack&apos;s limits.</source>
        <translation>Liczbę sztuk „%1” zmieniono z %2 na %3, aby mieściła się w dozwolonym zakresie.</translation>
    </message>
    <message>
        <source>A picture was left out. %1</source>
        <translation>Pominięto ilustrację. %1</translation>
    </message>
    <message>
        <source>A tile is cut from past the picture&apos;s edge, so that part of it is empty.</source>
        <translation>Wycinek żetonu wykracza poza ilustrację, więc ta jego część jest pusta.</translation>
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
    <message>
        <source>A pack has no place for “%1”, so it was left out.</source>
        <translation>W zestawie nie ma miejsca na „%1”, więc to pominięto.</translation>
    </message>
    <message>
        <source>“%1” was cut to %2 letters.</source>
        <translation>„%1” skrócono do %2 znaków.</translation>
    </message>
    <message>
        <source>“%1” is secret in NHex. A pack has no secret pieces, so it lies face up.</source>
        <translation>„%1” jest w NHex zakryty. Zestaw nie ma zakrytych elementów, więc będzie leżał odkryty.</translation>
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
</TS>
