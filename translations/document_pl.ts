<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>PackChanges</name>
    <message>
        <source>The pack</source>
        <translation>Zestaw</translation>
    </message>
    <message>
        <source>The colour, emblem or tile back has changed.</source>
        <translation>Zmienił się kolor, emblemat lub rewers.</translation>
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
        <source>Piercing</source>
        <translation>Gauss</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Pancerz</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Sieć</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Połączenie</translation>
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
        <source>“%1”</source>
        <translation>„%1”</translation>
    </message>
    <message>
        <source>English name</source>
        <translation>Nazwa angielska</translation>
    </message>
    <message>
        <source>Polish name</source>
        <translation>Nazwa polska</translation>
    </message>
    <message>
        <source>English text</source>
        <translation>Tekst angielski</translation>
    </message>
    <message>
        <source>Polish text</source>
        <translation>Tekst polski</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Inicjatywa</translation>
    </message>
    <message>
        <source>Toughness</source>
        <translation>Wytrzymałość</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Żetony</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Rodzaj</translation>
    </message>
    <message>
        <source>faction</source>
        <translation>Frakcja</translation>
    </message>
    <message>
        <source>add-on</source>
        <translation>dodatek</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Wersja</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licencja</translation>
    </message>
    <message>
        <source>Stand-in values</source>
        <translation>Wartości zastępcze</translation>
    </message>
    <message>
        <source>Tiles to pick</source>
        <translation>Żetony do wyboru</translation>
    </message>
    <message>
        <source>all</source>
        <translation>wszystkie</translation>
    </message>
    <message>
        <source>Banned with</source>
        <translation>Zakazany dla</translation>
    </message>
    <message>
        <source>The player&apos;s abilities</source>
        <translation>Cechy gracza</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Liczba sztuk</translation>
    </message>
    <message>
        <source>HQ health</source>
        <translation>Wytrzymałość Sztabu</translation>
    </message>
    <message>
        <source>For linked friends</source>
        <translation>Dla podłączonych własnych</translation>
    </message>
    <message>
        <source>For linked enemies</source>
        <translation>Dla podłączonych wrogich</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Cechy</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Akcja</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etykiety</translation>
    </message>
    <message>
        <source>Replaces</source>
        <translation>Zastępuje</translation>
    </message>
    <message>
        <source>Edge (%1)</source>
        <translation>Ścianka (%1)</translation>
    </message>
    <message>
        <source>none</source>
        <translation>brak</translation>
    </message>
    <message>
        <source>%1 – %2: was %3, now %4.</source>
        <translation>%1 – %2: wcześniej %3, teraz %4.</translation>
    </message>
    <message>
        <source>New tile: %1 ×%2.</source>
        <translation>Nowy żeton: %1 ×%2.</translation>
    </message>
    <message>
        <source>%1 looks different.</source>
        <translation>Żeton „%1” wygląda inaczej.</translation>
    </message>
    <message>
        <source>Removed tile: %1 ×%2.</source>
        <translation>Usunięty żeton: %1 ×%2.</translation>
    </message>
    <message>
        <source>New marker: %1. %2</source>
        <translation>Nowy znacznik: %1. %2</translation>
    </message>
    <message>
        <source>New ability: %1. %2</source>
        <translation>Nowa cecha: %1. %2</translation>
    </message>
    <message>
        <source>Removed marker: %1.</source>
        <translation>Usunięty znacznik: %1.</translation>
    </message>
    <message>
        <source>Removed ability: %1.</source>
        <translation>Usunięta cecha: %1.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Identyfikator</translation>
    </message>
    <message>
        <source>The tile style has changed.</source>
        <translation>Zmienił się styl żetonów.</translation>
    </message>
    <message>
        <source>The story, advice, rulings or credits have changed.</source>
        <translation>Zmieniła się opowieść, porady, rozstrzygnięcia lub podziękowania.</translation>
    </message>
    <message>
        <source>Enters play</source>
        <translation>Wchodzi do gry</translation>
    </message>
    <message>
        <source>Belongs to the whole table</source>
        <translation>Należy do całego stołu</translation>
    </message>
    <message>
        <source>The forms of Polish names have changed.</source>
        <translation>Zmieniła się odmiana polskich nazw.</translation>
    </message>
    <message>
        <source>%1 is worded differently.</source>
        <translation>%1: zmienił się własny opis.</translation>
    </message>
    <message>
        <source>Most players</source>
        <translation>Najwyżej graczy</translation>
    </message>
    <message>
        <source>any number</source>
        <translation>dowolnie wielu</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Trudność</translation>
    </message>
    <message>
        <source>English idea</source>
        <translation>Pomysł po angielsku</translation>
    </message>
    <message>
        <source>Polish idea</source>
        <translation>Pomysł po polsku</translation>
    </message>
    <message>
        <source>The unit is</source>
        <translation>Jednostka jest</translation>
    </message>
    <message>
        <source>Two faces</source>
        <translation>Dwie strony</translation>
    </message>
    <message>
        <source>Initiative of the other face</source>
        <translation>Inicjatywa drugiej strony</translation>
    </message>
    <message>
        <source>Edge of the other face (%1)</source>
        <translation>Ścianka drugiej strony (%1)</translation>
    </message>
    <message>
        <source>%1 works differently.</source>
        <translation>„%1” działa inaczej.</translation>
    </message>
    <message>
        <source>%1 (%2) works differently.</source>
        <translation>„%1” (%2) działa inaczej.</translation>
    </message>
    <message>
        <source>Was: %1</source>
        <translation>Wcześniej: %1</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Teraz: %1</translation>
    </message>
</context>
<context>
    <name>PackExchange</name>
    <message>
        <source>The pack has errors. Correct them first, so that nothing is left out.</source>
        <translation>Zestaw zawiera błędy. Najpierw je popraw, aby nic nie zostało pominięte.</translation>
    </message>
    <message>
        <source>The picture “%1” is missing from the pack&apos;s folder.</source>
        <translation>W folderze zestawu brakuje ilustracji „%1”.</translation>
    </message>
    <message>
        <source>The pictures are too large to share: the limit is %1 MB for one and %2 MB for all.</source>
        <translation>Ilustracje są zbyt duże, by je udostępnić: limit to %1 MB na jedną i %2 MB na wszystkie.</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in .yaml, .xlsx, .csv, .tsv, .hexpack or, for NHex, .zip.</source>
        <translation>Nazwa pliku musi kończyć się na .yaml, .xlsx, .csv, .tsv, .hexpack lub, dla NHex, .zip.</translation>
    </message>
    <message>
        <source>There are no PNG, JPEG, WebP or SVG pictures in this folder.</source>
        <translation>W tym folderze nie ma ilustracji PNG, JPEG, WebP ani SVG.</translation>
    </message>
    <message>
        <source>“%1” cannot be shared: a picture must be a .png, .jpg, .webp or .svg file.</source>
        <translation>Nie można udostępnić pliku „%1”: ilustracja musi być plikiem .png, .jpg, .webp lub .svg.</translation>
    </message>
</context>
<context>
    <name>PackPictures</name>
    <message>
        <source>The picture cannot be read.</source>
        <translation>Nie można odczytać ilustracji.</translation>
    </message>
    <message>
        <source>“%1” is not a picture inside the pack&apos;s folder.</source>
        <translation>„%1” nie jest ilustracją w folderze zestawu.</translation>
    </message>
    <message>
        <source>A different picture is already at %1. Choose another folder, or rename one of them.</source>
        <translation>Plik %1 zawiera już inną ilustrację. Wybierz inny folder albo zmień nazwę jednej z nich.</translation>
    </message>
    <message>
        <source>The picture cannot be copied to %1: %2</source>
        <translation>Nie można skopiować ilustracji do pliku %1: %2</translation>
    </message>
    <message>
        <source>The picture “%1” is missing from the pack&apos;s folder.</source>
        <translation>W folderze zestawu brakuje ilustracji „%1”.</translation>
    </message>
    <message>
        <source>The picture is too coarse to print well: %1 dpi, where %2 is needed. Use a larger one, or zoom out.</source>
        <translation>Ilustracja ma za małą rozdzielczość do druku: %1 dpi zamiast co najmniej %2. Użyj większej albo zmniejsz skalę.</translation>
    </message>
    <message>
        <source>There is no emblem “%1”.</source>
        <translation>Nie ma emblematu „%1”.</translation>
    </message>
</context>
<context>
    <name>Recipes</name>
    <message>
        <source>Attack</source>
        <translation>Atak</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Obrona</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Ruch</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Kontrola</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Znaczniki</translation>
    </message>
    <message>
        <source>Hand and pile</source>
        <translation>Ręka i stos</translation>
    </message>
</context>
<context>
    <name>Templates</name>
    <message>
        <source>New faction</source>
        <translation>Nowa Frakcja</translation>
    </message>
    <message>
        <source>New add-on</source>
        <translation>Nowy dodatek</translation>
    </message>
    <message>
        <source>New marker</source>
        <translation>Nowy znacznik</translation>
    </message>
</context>
<context>
    <name>TileCommands</name>
    <message>
        <source>Add tile</source>
        <translation>Dodanie żetonu</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Powielenie</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usunięcie</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Zmiana kolejności</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Obrót</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Odbicie lustrzane</translation>
    </message>
    <message>
        <source>Change copies</source>
        <translation>Zmiana liczby sztuk</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Zmiana nazwy</translation>
    </message>
    <message>
        <source>Confirm values</source>
        <translation>Potwierdzenie wartości</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Wklejenie</translation>
    </message>
</context>
<context>
    <name>VersionChanges</name>
    <message>
        <source>The picture “%1” has changed.</source>
        <translation>Zmieniła się ilustracja „%1”.</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Nic się nie zmieniło.</translation>
    </message>
    <message>
        <source>Restore a version</source>
        <translation>Przywróć wersję</translation>
    </message>
    <message>
        <source>Restore a tile</source>
        <translation>Przywróć żeton</translation>
    </message>
</context>
<context>
    <name>hexwright::PackDocument</name>
    <message>
        <source>This change cannot be made without harming the rest of the file. Make it in the YAML pane.</source>
        <translation>Tej zmiany nie da się wprowadzić bez szkody dla reszty pliku. Wprowadź ją na karcie YAML.</translation>
    </message>
    <message>
        <source>The safety copy of your unsaved work cannot be written, so save often. %1</source>
        <translation>Nie można zapisać kopii bezpieczeństwa niezapisanej pracy, więc zapisuj często. %1</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Ponowne wczytanie</translation>
    </message>
    <message>
        <source>This version could not be added to the pack&apos;s history: %1</source>
        <translation>Nie udało się dodać tej wersji do historii zestawu: %1</translation>
    </message>
</context>
</TS>
