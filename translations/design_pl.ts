<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>hexwright::DesignMenus</name>
    <message>
        <source>Undo: %1</source>
        <translation>Cofnij: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Ponów: %1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ponów</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Plik</translation>
    </message>
    <message>
        <source>New faction</source>
        <translation>Nowa Frakcja</translation>
    </message>
    <message>
        <source>New add-on</source>
        <translation>Nowy dodatek</translation>
    </message>
    <message>
        <source>New from a copy of</source>
        <translation>Nowy z kopii zestawu</translation>
    </message>
    <message>
        <source>New from a folder of pictures…</source>
        <translation>Nowy z folderu ilustracji…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Otwórz…</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Ostatnie pliki</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Zapisz jako…</translation>
    </message>
    <message>
        <source>Share as one file…</source>
        <translation>Udostępnij jako jeden plik…</translation>
    </message>
    <message>
        <source>Export a spreadsheet…</source>
        <translation>Eksportuj arkusz kalkulacyjny…</translation>
    </message>
    <message>
        <source>Update from a spreadsheet…</source>
        <translation>Zaktualizuj z arkusza kalkulacyjnego…</translation>
    </message>
    <message>
        <source>Export for NHex…</source>
        <translation>Eksportuj do NHex…</translation>
    </message>
    <message>
        <source>Close the pack</source>
        <translation>Zamknij zestaw</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>E&amp;dycja</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Wytnij</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiuj</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Wklej</translation>
    </message>
    <message>
        <source>Select all tiles</source>
        <translation>Zaznacz wszystkie żetony</translation>
    </message>
    <message>
        <source>Previous tile</source>
        <translation>Poprzedni żeton</translation>
    </message>
    <message>
        <source>Next tile</source>
        <translation>Następny żeton</translation>
    </message>
    <message>
        <source>Go to the gallery</source>
        <translation>Przejdź do galerii</translation>
    </message>
    <message>
        <source>Go to the edges</source>
        <translation>Przejdź do ścianek</translation>
    </message>
    <message>
        <source>&amp;Tile</source>
        <translation>Że&amp;ton</translation>
    </message>
    <message>
        <source>Add a tile</source>
        <translation>Dodaj żeton</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Zmień nazwę</translation>
    </message>
    <message>
        <source>Rotate right</source>
        <translation>Obróć w prawo</translation>
    </message>
    <message>
        <source>Rotate left</source>
        <translation>Obróć w lewo</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Odbij lustrzanie</translation>
    </message>
    <message>
        <source>One copy more</source>
        <translation>O sztukę więcej</translation>
    </message>
    <message>
        <source>One copy fewer</source>
        <translation>O sztukę mniej</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>Przesuń wcześniej</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>Przesuń dalej</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Powiel</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>&amp;Pack</source>
        <translation>Zesta&amp;w</translation>
    </message>
    <message>
        <source>Name, colour and back</source>
        <translation>Nazwa, kolor i rewers</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemy</translation>
    </message>
    <message>
        <source>Try the tile</source>
        <translation>Wypróbuj żeton</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drukuj</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Gra testowa</translation>
    </message>
    <message>
        <source>There is no tile or picture on the clipboard.</source>
        <translation>W schowku nie ma żetonu ani ilustracji.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Zmierz</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Eksportuj jako CSV…</translation>
    </message>
    <message>
        <source>New add-on…</source>
        <translation>Nowy dodatek…</translation>
    </message>
    <message>
        <source>How do its tiles enter play?</source>
        <translation>Jak jego żetony wchodzą do gry?</translation>
    </message>
    <message>
        <source>You can change this later, on the Pack tab.</source>
        <translation>Możesz to później zmienić na karcie Zestaw.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Find puzzles</source>
        <translation>Znajdź zadania</translation>
    </message>
</context>
<context>
    <name>hexwright::DesignStart</name>
    <message>
        <source>Your packs</source>
        <translation>Twoje zestawy</translation>
    </message>
    <message>
        <source>Design a faction or an add-on</source>
        <translation>Zaprojektuj Frakcję lub dodatek</translation>
    </message>
    <message>
        <source>Click marks onto tiles. The rules text, the game and the printed sheets follow from them.</source>
        <translation>Nanoś symbole na żetony. Opis działania, gra i arkusze do druku powstaną z nich same.</translation>
    </message>
    <message>
        <source>Or start from a copy</source>
        <translation>Albo zacznij od kopii</translation>
    </message>
</context>
<context>
    <name>hexwright::DesignView</name>
    <message>
        <source>Close the pack</source>
        <translation>Zamknij zestaw</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Jeszcze nie zapisano</translation>
    </message>
    <message>
        <source>The pack has errors. Correct them first: a click on each leads to its place.</source>
        <translation>Zestaw zawiera błędy. Najpierw je popraw: kliknięcie błędu prowadzi do jego miejsca.</translation>
    </message>
    <message>
        <source>Keep a test</source>
        <translation>Zachowaj test</translation>
    </message>
</context>
<context>
    <name>hexwright::PackEditor</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Żeton</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>Grafika</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Zestaw</translation>
    </message>
    <message>
        <source>Own abilities</source>
        <translation>Własne cechy</translation>
    </message>
    <message>
        <source>Rules text</source>
        <translation>Opis działania</translation>
    </message>
    <message>
        <source>Make-up</source>
        <translation>Skład</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemy</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Problemy (%1)</translation>
    </message>
    <message>
        <source>Load the new version</source>
        <translation>Wczytaj nową wersję</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Zachowaj moją</translation>
    </message>
    <message>
        <source>Another program has changed %1. Loading it can be undone.</source>
        <translation>Inny program zmienił plik %1. Wczytanie go można cofnąć.</translation>
    </message>
    <message>
        <source>%1 is no longer on the disk. Save to bring it back.</source>
        <translation>Pliku %1 nie ma już na dysku. Zapisz, aby go przywrócić.</translation>
    </message>
    <message>
        <source>This tile is right</source>
        <translation>Ten żeton się zgadza</translation>
    </message>
    <message>
        <source>Save and use my values</source>
        <translation>Zapisz i używaj moich wartości</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) still with stand-in values. Make each like your printed tile, or confirm it. Once saved, this copy is the one that games offer.</source>
        <translation>
            <numerusform>Jeszcze %n żeton ma wartości zastępcze. Popraw go według oryginalnego żetonu albo potwierdź. Po zapisaniu w grze będzie dostępna ta kopia.</numerusform>
            <numerusform>Jeszcze %n żetony mają wartości zastępcze. Popraw każdy według oryginalnego żetonu albo potwierdź. Po zapisaniu w grze będzie dostępna ta kopia.</numerusform>
            <numerusform>Jeszcze %n żetonów ma wartości zastępcze. Popraw każdy według oryginalnego żetonu albo potwierdź. Po zapisaniu w grze będzie dostępna ta kopia.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every tile is confirmed. Save, and games will offer this copy.</source>
        <translation>Wszystkie żetony są potwierdzone. Zapisz, a w grze będzie dostępna ta kopia.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Żetony</translation>
    </message>
    <message>
        <source>All rules text</source>
        <translation>Wszystkie opisy</translation>
    </message>
    <message>
        <source>Versions and changes</source>
        <translation>Wersje i zmiany</translation>
    </message>
</context>
<context>
    <name>hexwright::PackShelf</name>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (kopia)</translation>
    </message>
    <message>
        <source>%1 cannot be opened.
%2</source>
        <translation>Nie można otworzyć pliku %1.
%2</translation>
    </message>
    <message>
        <source>This pack is now among your own, and new games offer it.</source>
        <translation>Ten zestaw jest teraz wśród twoich i można go wybrać w nowej grze.</translation>
    </message>
    <message>
        <source>Unsaved work was found, but it is damaged. What is left of it is in %1.</source>
        <translation>Znaleziono niezapisaną pracę, ale jest uszkodzona. To, co z niej zostało, jest w folderze %1.</translation>
    </message>
    <message>
        <source>Recover unsaved work</source>
        <translation>Odzyskanie niezapisanej pracy</translation>
    </message>
    <message>
        <source>Hexwright did not close properly. This is your work as it was then; it is not saved yet.</source>
        <translation>Hexwright nie został poprawnie zamknięty. Oto twoja praca z tamtej chwili; nie jest jeszcze zapisana.</translation>
    </message>
    <message>
        <source>Another program has changed %1 since you opened it. Save yours over it?</source>
        <translation>Od chwili otwarcia inny program zmienił plik %1. Zastąpić go twoją wersją?</translation>
    </message>
    <message>
        <source>Save the pack</source>
        <translation>Zapisz zestaw</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Zestawy</translation>
    </message>
    <message>
        <source>That file is open in another tab.</source>
        <translation>Ten plik jest otwarty na innej karcie.</translation>
    </message>
    <message>
        <source>%1 could not be saved.
%2

Nothing is lost: your work is still open, and any earlier file is as it was. Try Save as, in another folder.</source>
        <translation>Nie udało się zapisać pliku %1.
%2

Nic nie przepadło: twoja praca jest nadal otwarta, a wcześniejszy plik pozostał bez zmian. Spróbuj polecenia Zapisz jako, w innym folderze.</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Zapisać zmiany w zestawie „%1”?</translation>
    </message>
    <message>
        <source>Packs, shared packs and spreadsheets</source>
        <translation>Zestawy, udostępnione zestawy i arkusze kalkulacyjne</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Wszystkie pliki</translation>
    </message>
    <message>
        <source>Open a pack</source>
        <translation>Otwórz zestaw</translation>
    </message>
    <message>
        <source>A folder with a picture for each tile</source>
        <translation>Folder z ilustracją każdego żetonu</translation>
    </message>
    <message>
        <source>Export the pack</source>
        <translation>Eksportuj zestaw</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Pliki</translation>
    </message>
    <message>
        <source>Written to %1.</source>
        <translation>Zapisano w pliku %1.</translation>
    </message>
    <message>
        <source>%1 could not be written.
%2</source>
        <translation>Nie udało się zapisać pliku %1.
%2</translation>
    </message>
    <message>
        <source>Update from a spreadsheet</source>
        <translation>Aktualizacja z arkusza kalkulacyjnego</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>Arkusze kalkulacyjne</translation>
    </message>
    <message>
        <source>This file is also open in another Hexwright window. When one saves it, the other offers to load it.</source>
        <translation>Ten plik jest otwarty także w innym oknie programu Hexwright. Gdy jedno go zapisze, drugie zaproponuje jego wczytanie.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>It is not a spreadsheet.</source>
        <translation>To nie jest arkusz kalkulacyjny.</translation>
    </message>
    <message>
        <source>%1 would put errors into the pack, so nothing has been changed.
%2</source>
        <translation>Plik %1 wprowadziłby do zestawu błędy, więc nic nie zostało zmienione.
%2</translation>
    </message>
    <message>
        <source>Save this pack to turn it into UTF-8, and you will not be asked again.</source>
        <translation>Zapisz ten zestaw, aby zamienić go na UTF-8, a pytanie już się nie powtórzy.</translation>
    </message>
    <message>
        <source>A pack is saved as .yaml. For the other formats, share or export it.</source>
        <translation>Zestaw zapisuje się jako .yaml. Aby uzyskać inny format, udostępnij go lub wyeksportuj.</translation>
    </message>
</context>
<context>
    <name>hexwright::UpdateDialog</name>
    <message>
        <source>Update the pack</source>
        <translation>Zaktualizuj zestaw</translation>
    </message>
    <message>
        <source>Update from a spreadsheet</source>
        <translation>Aktualizacja z arkusza</translation>
    </message>
    <message>
        <source>What %1 will change:</source>
        <translation>Co zmieni plik %1:</translation>
    </message>
    <message>
        <source>These tiles have no row, and stay as they are. Tick any to remove:</source>
        <translation>Te żetony nie mają wiersza w arkuszu i zostają bez zmian. Zaznacz te, które chcesz usunąć:</translation>
    </message>
    <message>
        <source>A missing column changes nothing. An empty cell clears its value.</source>
        <translation>Brakująca kolumna niczego nie zmienia. Pusta komórka usuwa wartość.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>none</source>
        <translation>brak</translation>
    </message>
    <message>
        <source>The pack</source>
        <translation>Zestaw</translation>
    </message>
    <message>
        <source>%1 – %2: was %3, now %4.</source>
        <translation>%1 – %2: wcześniej %3, teraz %4.</translation>
    </message>
    <message>
        <source>Nothing. The pack already says the same.</source>
        <translation>Nic. Zestaw już zgadza się z arkuszem.</translation>
    </message>
</context>
</TS>
