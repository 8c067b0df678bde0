<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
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
    <message>
        <source>Or drop a PNG, JPEG, WebP or SVG on the tile.</source>
        <translation>Możesz też upuścić na żeton plik PNG, JPEG, WebP lub SVG.</translation>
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
        <source>Other</source>
        <translation>Inny</translation>
    </message>
    <message>
        <source>Add an ability…</source>
        <translation>Dodaj cechę…</translation>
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
    <message>
        <source>Other face</source>
        <translation>Druga strona</translation>
    </message>
    <message>
        <source>First face</source>
        <translation>Pierwsza strona</translation>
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
    <message>
        <source>Two faces</source>
        <translation>Dwie strony</translation>
    </message>
    <message>
        <source>Change faces</source>
        <translation>Zmiana stron żetonu</translation>
    </message>
    <message>
        <source>Each face has its own initiative and edges. The player picks one when placing the tile, and an ability can flip it.</source>
        <translation>Każda strona ma własną Inicjatywę i ścianki. Gracz wybiera jedną, wystawiając żeton, a cecha może go odwrócić.</translation>
    </message>
    <message>
        <source>Edit the first face</source>
        <translation>Edytuj pierwszą stronę</translation>
    </message>
    <message>
        <source>Edit the other face</source>
        <translation>Edytuj drugą stronę</translation>
    </message>
    <message>
        <source>Change whose it is</source>
        <translation>Zmiana przynależności</translation>
    </message>
    <message>
        <source>The unit is</source>
        <translation>Jednostka jest</translation>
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
</TS>
