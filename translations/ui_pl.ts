<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>DesignerProblems</name>
    <message>
        <source>In “%1”, “%2” does not go with “%3”.</source>
        <translation>W cesze „%1” nie można łączyć „%2” z „%3”.</translation>
    </message>
    <message>
        <source>“%1” does nothing yet. Add a step, or let the players carry it out by hand.</source>
        <translation>Cecha „%1” jeszcze nic nie robi. Dodaj krok albo niech gracze rozstrzygają ją ręcznie.</translation>
    </message>
</context>
<context>
    <name>Workbench</name>
    <message>
        <source>Choose a picture</source>
        <translation>Wybierz ilustrację</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Ilustracje</translation>
    </message>
    <message>
        <source>Set picture</source>
        <translation>Ustawienie ilustracji</translation>
    </message>
</context>
<context>
    <name>hexwright::AbilityComposer</name>
    <message>
        <source>Compose a marker</source>
        <translation>Tworzenie znacznika</translation>
    </message>
    <message>
        <source>Compose an ability</source>
        <translation>Tworzenie cechy</translation>
    </message>
    <message>
        <source>New marker…</source>
        <translation>Nowy znacznik…</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Ikona</translation>
    </message>
    <message>
        <source>What it does, in English</source>
        <translation>Działanie po angielsku</translation>
    </message>
    <message>
        <source>What it does, in Polish</source>
        <translation>Działanie po polsku</translation>
    </message>
    <message>
        <source>Your own text</source>
        <translation>Własny tekst</translation>
    </message>
    <message>
        <source>Players carry it out by hand</source>
        <translation>Gracze rozstrzygają ją ręcznie</translation>
    </message>
    <message>
        <source>An instant&apos;s or implant&apos;s action needs “%1: %2”.</source>
        <translation>Akcja żetonu Natychmiastowego lub Wszczepu wymaga ustawienia „%1: %2”.</translation>
    </message>
    <message>
        <source>Throw away what you have composed?</source>
        <translation>Porzucić wprowadzone zmiany?</translation>
    </message>
</context>
<context>
    <name>hexwright::AbilityPicker</name>
    <message>
        <source>Ability library</source>
        <translation>Biblioteka cech</translation>
    </message>
    <message>
        <source>Search by name or by what it does</source>
        <translation>Szukaj po nazwie lub działaniu</translation>
    </message>
    <message>
        <source>Compose new…</source>
        <translation>Utwórz nową…</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Użyj</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>No ability fits. Try other words, or compose your own.</source>
        <translation>Żadna cecha nie pasuje. Spróbuj innych słów albo utwórz własną.</translation>
    </message>
    <message>
        <source>this pack</source>
        <translation>ten zestaw</translation>
    </message>
    <message>
        <source>standard</source>
        <translation>standardowa</translation>
    </message>
    <message>
        <source>Add ability</source>
        <translation>Dodanie cechy</translation>
    </message>
</context>
<context>
    <name>hexwright::AbilitySlot</name>
    <message>
        <source>Compose new…</source>
        <translation>Utwórz nową…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wybierz…</translation>
    </message>
    <message>
        <source>Add from library…</source>
        <translation>Dodaj z biblioteki…</translation>
    </message>
    <message>
        <source>Make your own version</source>
        <translation>Utwórz własną wersję</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Zmień</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Remove ability</source>
        <translation>Usunięcie cechy</translation>
    </message>
</context>
<context>
    <name>hexwright::ArtForm</name>
    <message>
        <source>Set picture</source>
        <translation>Ustawienie ilustracji</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>Ilustracja…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Wklej</translation>
    </message>
    <message>
        <source>There is no picture on the clipboard.</source>
        <translation>W schowku nie ma ilustracji.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Remove picture</source>
        <translation>Usunięcie ilustracji</translation>
    </message>
    <message>
        <source>Adjust picture</source>
        <translation>Dopasowanie ilustracji</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Skala</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Obrót</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>W poziomie</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>W pionie</translation>
    </message>
    <message>
        <source>A finished picture: draw nothing over it</source>
        <translation>Gotowa grafika: niczego na niej nie rysuj</translation>
    </message>
    <message>
        <source>Your own picture</source>
        <translation>Własna ilustracja</translation>
    </message>
    <message>
        <source>Or drop a PNG, JPEG or SVG on the tile.</source>
        <translation>Możesz też upuścić na żeton plik PNG, JPEG lub SVG.</translation>
    </message>
    <message>
        <source>Change emblem</source>
        <translation>Zmiana emblematu</translation>
    </message>
    <message>
        <source>Emblem</source>
        <translation>Emblemat</translation>
    </message>
    <message>
        <source>No emblem</source>
        <translation>Bez emblematu</translation>
    </message>
    <message>
        <source>Reset the discs</source>
        <translation>Przywróć układ</translation>
    </message>
    <message>
        <source>Put everything that you dragged back in its usual place.</source>
        <translation>Odkłada wszystkie przeciągnięte elementy na zwykłe miejsca.</translation>
    </message>
</context>
<context>
    <name>hexwright::BoundForm</name>
    <message>
        <source>In English</source>
        <translation>Po angielsku</translation>
    </message>
    <message>
        <source>In Polish</source>
        <translation>Po polsku</translation>
    </message>
</context>
<context>
    <name>hexwright::ChangesPane</name>
    <message>
        <source>The version last saved or opened</source>
        <translation>Wersja ostatnio zapisana lub otwarta</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>Porównanie z</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>Plik…</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Porównaj z</translation>
    </message>
    <message>
        <source>%1 cannot be read as a pack. Open it to see why.</source>
        <translation>Pliku %1 nie da się odczytać jako zestawu. Otwórz go, aby poznać przyczynę.</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Nic się nie zmieniło.</translation>
    </message>
</context>
<context>
    <name>hexwright::ClauseForm</name>
    <message>
        <source>Add a condition, cost, limit…</source>
        <translation>Dodaj warunek, koszt, limit…</translation>
    </message>
    <message>
        <source>Refine…</source>
        <translation>Doprecyzuj…</translation>
    </message>
    <message>
        <source>Remove all of this</source>
        <translation>Usuń całość</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>Dodaj kolejny</translation>
    </message>
    <message>
        <source>Add a step…</source>
        <translation>Dodaj krok…</translation>
    </message>
    <message>
        <source>A lasting effect</source>
        <translation>Efekt trwały</translation>
    </message>
    <message>
        <source>Something that happens once</source>
        <translation>Działanie jednorazowe</translation>
    </message>
    <message>
        <source>A change to the hit</source>
        <translation>Zmiana trafienia</translation>
    </message>
    <message>
        <source>A change to the attack</source>
        <translation>Zmiana ataku</translation>
    </message>
</context>
<context>
    <name>hexwright::DefinitionList</name>
    <message>
        <source>Change…</source>
        <translation>Zmień…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>The abilities and markers that this pack brings to the game. Give an ability to a tile on the Tile tab.</source>
        <translation>Cechy i znaczniki, które ten zestaw wnosi do gry. Cechę nadasz żetonowi na karcie Żeton.</translation>
    </message>
    <message>
        <source>New ability…</source>
        <translation>Nowa cecha…</translation>
    </message>
    <message>
        <source>New marker…</source>
        <translation>Nowy znacznik…</translation>
    </message>
    <message>
        <source>%1 (marker)</source>
        <translation>%1 (znacznik)</translation>
    </message>
    <message>
        <source>%1 – untranslated</source>
        <translation>%1 – bez tłumaczenia</translation>
    </message>
</context>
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
        <source>Apply the value</source>
        <translation>Zastosowanie wartości</translation>
    </message>
</context>
<context>
    <name>hexwright::EmblemGallery</name>
    <message>
        <source>Search emblems: skull, wolf, gun…</source>
        <translation>Szukaj emblematu: czaszka, wilk, broń…</translation>
    </message>
    <message>
        <source>Emblems</source>
        <translation>Emblematy</translation>
    </message>
    <message>
        <source>This build has no emblems.</source>
        <translation>Ta wersja programu nie zawiera emblematów.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wybierz…</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Użyj</translation>
    </message>
    <message>
        <source>Your own picture…</source>
        <translation>Własna ilustracja…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Bez emblematu</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
</context>
<context>
    <name>hexwright::GalleryPanel</name>
    <message>
        <source>Search</source>
        <translation>Szukaj</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtr</translation>
    </message>
    <message>
        <source>All tiles</source>
        <translation>Wszystkie</translation>
    </message>
    <message>
        <source>Untranslated</source>
        <translation>Bez tłumaczenia</translation>
    </message>
    <message>
        <source>With problems</source>
        <translation>Z problemami</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 z %2</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n żeton</numerusform>
            <numerusform>%n żetony</numerusform>
            <numerusform>%n żetonów</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a tile</source>
        <translation>Dodaj żeton</translation>
    </message>
</context>
<context>
    <name>hexwright::MakeUpChart</name>
    <message>
        <source>Warriors: %1, modules: %2, instants: %3</source>
        <translation>Wojownicy: %1, Moduły: %2, żetony Natychmiastowe: %3</translation>
    </message>
    <message>
        <source>Warriors</source>
        <translation>Wojownicy</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Moduły</translation>
    </message>
    <message>
        <source>Instants</source>
        <translation>Natychmiastowe</translation>
    </message>
    <message>
        <source>Battle tiles</source>
        <translation>Żetony Bitwy</translation>
    </message>
    <message>
        <source>Other tiles</source>
        <translation>Inne żetony</translation>
    </message>
    <message>
        <source>Three instants drawn</source>
        <translation>Pechowy Dociąg</translation>
    </message>
    <message>
        <source>Bars: this pack. Dots and ranges: built-in factions.</source>
        <translation>Słupki: ten zestaw. Kropki i zakresy: wbudowane Frakcje.</translation>
    </message>
    <message>
        <source>Warriors by initiative</source>
        <translation>Wojownicy wg Inicjatywy</translation>
    </message>
</context>
<context>
    <name>hexwright::MarkPalette</name>
    <message>
        <source>MSPANL</source>
        <comment>the keys of melee, shot, piercing, armor, net and link; not D</comment>
        <translation>CSGPIL</translation>
    </message>
    <message>
        <source>An ability that works from one edge, such as a shotgun</source>
        <translation>Cecha działająca z jednej ścianki, na przykład Strzelba</translation>
    </message>
    <message>
        <source>From the library…</source>
        <translation>Z biblioteki…</translation>
    </message>
    <message>
        <source>Compose new…</source>
        <translation>Utwórz nową…</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Inny</translation>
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
        <source>Changes</source>
        <translation>Zmiany</translation>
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
</context>
<context>
    <name>hexwright::PackForm</name>
    <message>
        <source>The player&apos;s own abilities</source>
        <translation>Cechy gracza</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Zmień nazwę</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Rodzaj</translation>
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
        <source>Change kind</source>
        <translation>Zmiana rodzaju</translation>
    </message>
    <message>
        <source>Join the pile</source>
        <translation>Trafiają do stosu</translation>
    </message>
    <message>
        <source>Wait beside the pile</source>
        <translation>Czekają obok stosu</translation>
    </message>
    <message>
        <source>Change how it enters</source>
        <translation>Zmiana sposobu wejścia do gry</translation>
    </message>
    <message>
        <source>In the pile, each tile may replace one of the faction&apos;s: see Replaces on the Tile tab. Beside the pile, they are taken by Player Substitution, as the Footballers are.</source>
        <translation>W stosie każdy żeton może zastąpić jeden z żetonów Frakcji: zobacz pole Zastępuje na karcie Żeton. Żetony obok stosu bierze się przez Podmianę Zawodnika, tak jak Futbolistów.</translation>
    </message>
    <message>
        <source>Its tiles</source>
        <translation>Jego żetony</translation>
    </message>
    <message>
        <source>Change how many to pick</source>
        <translation>Zmiana liczby żetonów do wyboru</translation>
    </message>
    <message>
        <source>all</source>
        <translation>wszystkie</translation>
    </message>
    <message>
        <source>A player picks</source>
        <translation>Gracz wybiera</translation>
    </message>
    <message>
        <source>Banned with</source>
        <translation>Zakazany dla</translation>
    </message>
    <message>
        <source>Change the ban</source>
        <translation>Zmiana zakazu</translation>
    </message>
    <message>
        <source>Change colour</source>
        <translation>Zmiana koloru</translation>
    </message>
    <message>
        <source>Any colour…</source>
        <translation>Dowolny kolor…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Kolor</translation>
    </message>
    <message>
        <source>Change emblem</source>
        <translation>Zmiana emblematu</translation>
    </message>
    <message>
        <source>Emblem</source>
        <translation>Emblemat</translation>
    </message>
    <message>
        <source>The back of the tiles</source>
        <translation>Rewers żetonów</translation>
    </message>
    <message>
        <source>Other emblem</source>
        <translation>Inny emblemat</translation>
    </message>
    <message>
        <source>About the pack</source>
        <translation>O zestawie</translation>
    </message>
    <message>
        <source>Change text</source>
        <translation>Zmiana tekstu</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Wersja</translation>
    </message>
    <message>
        <source>Change version</source>
        <translation>Zmiana wersji</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Change author</source>
        <translation>Zmiana autora</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licencja</translation>
    </message>
    <message>
        <source>Change licence</source>
        <translation>Zmiana licencji</translation>
    </message>
    <message>
        <source>Change id</source>
        <translation>Zmiana identyfikatora</translation>
    </message>
    <message>
        <source>Its name in files and commands. A pack with the id of a built-in one is offered in its place.</source>
        <translation>Nazwa używana w plikach i poleceniach. Zestaw o identyfikatorze wbudowanego zajmuje jego miejsce.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Identyfikator</translation>
    </message>
    <message>
        <source>All its values are stand-ins</source>
        <translation>Wszystkie wartości są zastępcze</translation>
    </message>
    <message>
        <source>Mark as stand-in</source>
        <translation>Oznaczenie wartości zastępczych</translation>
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
</context>
<context>
    <name>hexwright::ProblemList</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Wiersz %1: %2</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>Brak problemów.</translation>
    </message>
</context>
<context>
    <name>hexwright::TileCanvas</name>
    <message>
        <source>The tile&apos;s edges</source>
        <translation>Ścianki żetonu</translation>
    </message>
    <message>
        <source>The arrows move it, Delete puts it back, D goes on to the next.</source>
        <translation>Strzałki przesuwają element, Delete go odkłada, D przechodzi do następnego.</translation>
    </message>
    <message>
        <source>Drag it where it looks best. A right-click puts it back.</source>
        <translation>Przeciągnij tam, gdzie wygląda najlepiej. Prawy przycisk odkłada na miejsce.</translation>
    </message>
    <message>
        <source>Drag to move the picture. The wheel zooms it; with Shift, turns it.</source>
        <translation>Przeciągnij, aby przesunąć ilustrację. Kółko zmienia skalę, a z Shiftem obraca.</translation>
    </message>
    <message>
        <source>The back of the tiles. You can drop a picture on it.</source>
        <translation>Rewers żetonów. Możesz upuścić na niego ilustrację.</translation>
    </message>
    <message>
        <source>Add a tile to begin.</source>
        <translation>Dodaj żeton, aby zacząć.</translation>
    </message>
    <message>
        <source>A tile of this type cannot have this mark.</source>
        <translation>Żeton tego typu nie może mieć tego symbolu.</translation>
    </message>
    <message>
        <source>Arrows choose an edge, Space adds “%1”, Delete removes, D picks a disc.</source>
        <translation>Strzałki wybierają ściankę, Spacja dodaje „%1”, Delete usuwa, D wybiera krążek.</translation>
    </message>
    <message>
        <source>Click an edge to add “%1”, right-click to remove. With Shift: all six.</source>
        <translation>Kliknij ściankę, aby dodać „%1”; prawy przycisk usuwa. Z Shiftem: wszystkie.</translation>
    </message>
    <message>
        <source>no marks</source>
        <translation>bez symboli</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Odłożenie na miejsce</translation>
    </message>
    <message>
        <source>Change edge</source>
        <translation>Zmiana ścianki</translation>
    </message>
    <message>
        <source>Move a disc</source>
        <translation>Przesunięcie krążka</translation>
    </message>
    <message>
        <source>Adjust picture</source>
        <translation>Dopasowanie ilustracji</translation>
    </message>
    <message>
        <source>Set picture</source>
        <translation>Ustawienie ilustracji</translation>
    </message>
</context>
<context>
    <name>hexwright::TileForm</name>
    <message>
        <source>For linked friends</source>
        <translation>Dla podłączonych własnych</translation>
    </message>
    <message>
        <source>For linked enemies</source>
        <translation>Dla podłączonych wrogich</translation>
    </message>
    <message numerus="yes">
        <source>Changing %n tile(s) together</source>
        <translation>
            <numerusform>Zmieniasz %n żeton</numerusform>
            <numerusform>Zmieniasz %n żetony naraz</numerusform>
            <numerusform>Zmieniasz %n żetonów naraz</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Change type</source>
        <translation>Zmiana typu</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Liczba sztuk</translation>
    </message>
    <message>
        <source>Change copies</source>
        <translation>Zmiana liczby sztuk</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Inicjatywa</translation>
    </message>
    <message>
        <source>HQ health</source>
        <translation>Wytrzymałość Sztabu</translation>
    </message>
    <message>
        <source>Change HQ health</source>
        <translation>Zmiana Wytrzymałości Sztabu</translation>
    </message>
    <message>
        <source>Change toughness</source>
        <translation>Zmiana Wytrzymałości</translation>
    </message>
    <message>
        <source>The extra wounds that it survives.</source>
        <translation>Liczba dodatkowych Ran, które wytrzymuje.</translation>
    </message>
    <message>
        <source>Toughness</source>
        <translation>Wytrzymałość</translation>
    </message>
    <message>
        <source>Replaces</source>
        <translation>Zastępuje</translation>
    </message>
    <message>
        <source>Attacks in phase %1</source>
        <translation>Atakuje w segmencie Inicjatywy %1</translation>
    </message>
    <message>
        <source>Change initiative</source>
        <translation>Zmiana Inicjatywy</translation>
    </message>
    <message>
        <source>Each copy takes the place of one such tile in the faction&apos;s pile.</source>
        <translation>Każda sztuka zajmuje miejsce jednego takiego żetonu w stosie Frakcji.</translation>
    </message>
    <message>
        <source>Nothing: it joins the pile</source>
        <translation>Nic: dochodzi do stosu</translation>
    </message>
    <message>
        <source>Change what it replaces</source>
        <translation>Zmiana zastępowanego żetonu</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Akcja</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Cechy</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Cios</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Strzał</translation>
    </message>
    <message>
        <source>Change bonus</source>
        <translation>Zmiana premii</translation>
    </message>
    <message>
        <source>Your own text</source>
        <translation>Własny tekst</translation>
    </message>
    <message>
        <source>Change text</source>
        <translation>Zmiana tekstu</translation>
    </message>
    <message>
        <source>Change tags</source>
        <translation>Zmiana etykiet</translation>
    </message>
    <message>
        <source>words that abilities can look for</source>
        <translation>słowa, których mogą szukać cechy</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etykiety</translation>
    </message>
    <message>
        <source>Change id</source>
        <translation>Zmiana identyfikatora</translation>
    </message>
    <message>
        <source>Its name in files and commands. No two tiles of a pack share one.</source>
        <translation>Nazwa używana w plikach i poleceniach. Każdy żeton zestawu ma inną.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Identyfikator</translation>
    </message>
    <message>
        <source>The values are stand-ins</source>
        <translation>Wartości są zastępcze</translation>
    </message>
    <message>
        <source>Mark as stand-in</source>
        <translation>Oznaczenie wartości zastępczych</translation>
    </message>
</context>
<context>
    <name>hexwright::TileGallery</name>
    <message>
        <source>Tiles</source>
        <translation>Żetony</translation>
    </message>
    <message>
        <source>No tiles yet.</source>
        <translation>Nie ma jeszcze żetonów.</translation>
    </message>
    <message>
        <source>No tile fits the search and the filter.</source>
        <translation>Żaden żeton nie pasuje do wyszukiwania i filtra.</translation>
    </message>
</context>
<context>
    <name>hexwright::YamlPane</name>
    <message>
        <source>Whole file</source>
        <translation>Cały plik</translation>
    </message>
    <message>
        <source>Edit YAML</source>
        <translation>Edycja YAML</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Wiersz %1: %2</translation>
    </message>
</context>
</TS>
