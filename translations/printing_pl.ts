<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>ExportForm</name>
    <message>
        <source>Pages as SVG</source>
        <translation>Strony jako SVG</translation>
    </message>
    <message>
        <source>Pages as PNG</source>
        <translation>Strony jako PNG</translation>
    </message>
    <message>
        <source>Single tiles as SVG</source>
        <translation>Pojedyncze żetony jako SVG</translation>
    </message>
    <message>
        <source>Single tiles as PNG</source>
        <translation>Pojedyncze żetony jako PNG</translation>
    </message>
    <message>
        <source>Cut lines as SVG</source>
        <translation>Linie cięcia jako SVG</translation>
    </message>
    <message>
        <source>Cut lines as DXF</source>
        <translation>Linie cięcia jako DXF</translation>
    </message>
    <message>
        <source>NHex online table</source>
        <translation>Stół internetowy NHex</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Rozdzielczość</translation>
    </message>
    <message>
        <source>Leave empty to play on this computer</source>
        <translation>Zostaw puste, aby grać na tym komputerze</translation>
    </message>
    <message>
        <source>Address of the images</source>
        <translation>Adres obrazów</translation>
    </message>
    <message>
        <source>A folder with one file for each tile, marker and back.</source>
        <translation>Folder z osobnym plikiem dla każdego żetonu, znacznika i rewersu.</translation>
    </message>
    <message>
        <source>For a cutting machine: the spaced layout&apos;s outlines, and a PNG of the same size to print.</source>
        <translation>Do plotera tnącego: kontury w układzie z odstępami oraz plik PNG tej samej wielkości do wydruku.</translation>
    </message>
    <message>
        <source>An object for the game&apos;s Saved Objects folder, with its images.</source>
        <translation>Obiekt do folderu Saved Objects tej gry, wraz z obrazami.</translation>
    </message>
    <message>
        <source>A zip of pictures, with the chosen packs as one army.</source>
        <translation>Archiwum zip z obrazami; wybrane zestawy tworzą jedną armię.</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Zapisz jako</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Eksport</translation>
    </message>
    <message>
        <source>Where you will upload them, if anywhere</source>
        <translation>Gdzie je umieścisz (można pominąć)</translation>
    </message>
    <message>
        <source>One file for each page of the preview, rule sheets and the board included.</source>
        <translation>Osobny plik dla każdej strony podglądu, także dla kart zasad i planszy.</translation>
    </message>
    <message>
        <source>Saving puts the pictures in a folder beside the text. A copy shows them only if you give their address; otherwise it gives the tiles in words.</source>
        <translation>Przy zapisie obrazy trafiają do folderu obok tekstu. Kopia pokaże je tylko wtedy, gdy podasz ich adres; bez niego opisze żetony słowami.</translation>
    </message>
    <message>
        <source>Rule sheet for a website (HTML)</source>
        <translation>Karta zasad na stronę WWW (HTML)</translation>
    </message>
    <message>
        <source>One file, with the pictures inside it.</source>
        <translation>Jeden plik z obrazami w środku.</translation>
    </message>
    <message>
        <source>Rule sheet for a repository (Markdown)</source>
        <translation>Karta zasad do repozytorium (Markdown)</translation>
    </message>
    <message>
        <source>Rule sheet for a forum (BBCode)</source>
        <translation>Karta zasad na forum (BBCode)</translation>
    </message>
    <message>
        <source>Overview picture (PNG)</source>
        <translation>Obraz zbiorczy (PNG)</translation>
    </message>
    <message>
        <source>All the tiles of a pack, with their counts.</source>
        <translation>Wszystkie żetony zestawu z liczbą sztuk.</translation>
    </message>
    <message>
        <source>Show it online</source>
        <translation>Pokaż w sieci</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Zapisz…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiuj</translation>
    </message>
</context>
<context>
    <name>Printer</name>
    <message>
        <source>None of the chosen pages exists.</source>
        <translation>Żadna z wybranych stron nie istnieje.</translation>
    </message>
    <message>
        <source>The printer reported an error.</source>
        <translation>Drukarka zgłosiła błąd.</translation>
    </message>
    <message>
        <source>No printer is installed.</source>
        <translation>Nie zainstalowano żadnej drukarki.</translation>
    </message>
    <message>
        <source>There is no such printer. Try: %1</source>
        <translation>Nie ma takiej drukarki. Dostępne: %1</translation>
    </message>
    <message>
        <source>This printer does not take %1 paper, so the pages were laid out for %2.</source>
        <translation>Ta drukarka nie przyjmuje papieru %1, więc strony ułożono na formacie %2.</translation>
    </message>
    <message>
        <source>The printer prints on one side only, so faces and backs are on separate sheets. Glue them together, or print the odd pages, turn the stack over and print the even ones.</source>
        <translation>Drukarka drukuje tylko jednostronnie, więc awersy i rewersy są na osobnych arkuszach. Sklej je albo wydrukuj strony nieparzyste, odwróć plik kartek i wydrukuj parzyste.</translation>
    </message>
    <message>
        <source>The printer is stopped. The job waits until it is started again.</source>
        <translation>Drukarka jest zatrzymana. Wydruk poczeka na jej wznowienie.</translation>
    </message>
    <message>
        <source>The printer did not take the job: %1</source>
        <translation>Drukarka nie przyjęła wydruku: %1</translation>
    </message>
</context>
<context>
    <name>hexwright::ContentsForm</name>
    <message>
        <source>For each pack, add</source>
        <translation>Dodaj do każdego zestawu</translation>
    </message>
    <message>
        <source>Blank tiles</source>
        <translation>Puste żetony</translation>
    </message>
    <message>
        <source>Wound markers</source>
        <translation>Znaczniki Ran</translation>
    </message>
    <message>
        <source>Net markers</source>
        <translation>Znaczniki Sieci</translation>
    </message>
    <message>
        <source>Owner markers</source>
        <translation>Znaczniki właściciela</translation>
    </message>
    <message>
        <source>None</source>
        <comment>card</comment>
        <translation>Bez karty</translation>
    </message>
    <message>
        <source>The pack&apos;s own markers</source>
        <translation>Własne znaczniki zestawu</translation>
    </message>
    <message>
        <source>Add a board</source>
        <translation>Dodaj planszę</translation>
    </message>
    <message>
        <source>How much wider than a tile a cell is, corner to corner</source>
        <translation>O ile pole jest szersze od żetonu, od rogu do rogu</translation>
    </message>
    <message>
        <source>Gap in the cells</source>
        <translation>Luz na polach</translation>
    </message>
    <message>
        <source>Only changes</source>
        <translation>Tylko zmiany</translation>
    </message>
    <message>
        <source>As the tiles</source>
        <translation>Jak żetony</translation>
    </message>
    <message>
        <source>Rule sheet</source>
        <translation>Karta zasad</translation>
    </message>
</context>
<context>
    <name>hexwright::PackPicker</name>
    <message>
        <source>Packs and tiles</source>
        <translation>Zestawy i żetony</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Sztuki</translation>
    </message>
</context>
<context>
    <name>hexwright::PagePreview</name>
    <message>
        <source>Print preview</source>
        <translation>Podgląd wydruku</translation>
    </message>
    <message>
        <source>faces</source>
        <translation>awersy</translation>
    </message>
    <message>
        <source>backs</source>
        <translation>rewersy</translation>
    </message>
    <message>
        <source>board</source>
        <translation>plansza</translation>
    </message>
    <message>
        <source>fit test</source>
        <translation>test rozmiaru</translation>
    </message>
    <message>
        <source>registration test</source>
        <translation>test pasowania</translation>
    </message>
    <message>
        <source>left blank</source>
        <translation>pusta</translation>
    </message>
    <message>
        <source>Page %1 of %2: %3</source>
        <translation>Strona %1 z %2: %3</translation>
    </message>
    <message>
        <source>cards</source>
        <translation>karty</translation>
    </message>
    <message>
        <source>rule sheet</source>
        <translation>karta zasad</translation>
    </message>
    <message>
        <source>what to take out</source>
        <translation>co wyjąć z pudełka</translation>
    </message>
</context>
<context>
    <name>hexwright::PrintView</name>
    <message>
        <source>All tiles</source>
        <translation>Wszystkie żetony</translation>
    </message>
    <message>
        <source>No tiles</source>
        <translation>Bez żetonów</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Powiększenie</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Zapisz jako PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drukuj…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Eksportuj…</translation>
    </message>
    <message>
        <source>Tick the packs or tiles to print.</source>
        <translation>Zaznacz zestawy lub żetony do wydrukowania.</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n strona</numerusform>
            <numerusform>%n strony</numerusform>
            <numerusform>%n stron</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n żeton</numerusform>
            <numerusform>%n żetony</numerusform>
            <numerusform>%n żetonów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n marker(s)</source>
        <translation>
            <numerusform>%n znacznik</numerusform>
            <numerusform>%n znaczniki</numerusform>
            <numerusform>%n znaczników</numerusform>
        </translation>
    </message>
    <message>
        <source>…and %1 more</source>
        <translation>…i jeszcze %1</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>Anulowano. Niczego nie zapisano.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Wysłano do drukarki.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Zapisano %1</translation>
    </message>
    <message numerus="yes">
        <source>Saved %1 and %n other file(s)</source>
        <translation>
            <numerusform>Zapisano %1 i %n inny plik</numerusform>
            <numerusform>Zapisano %1 i %n inne pliki</numerusform>
            <numerusform>Zapisano %1 i %n innych plików</numerusform>
        </translation>
    </message>
    <message>
        <source>I have printed this PDF</source>
        <translation>Ten PDF jest już wydrukowany</translation>
    </message>
    <message>
        <source>“Only changes” then leaves out what it holds.</source>
        <translation>Opcja „Tylko zmiany” pominie odtąd jego zawartość.</translation>
    </message>
    <message>
        <source>a list of what to take out</source>
        <translation>lista do wyjęcia z pudełka</translation>
    </message>
    <message>
        <source>Show it online…</source>
        <translation>Pokaż w sieci…</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>Skopiowano do schowka.</translation>
    </message>
    <message numerus="yes">
        <source>%n other face(s) to glue on</source>
        <translation>
            <numerusform>%n druga strona do doklejenia</numerusform>
            <numerusform>%n drugie strony do doklejenia</numerusform>
            <numerusform>%n drugich stron do doklejenia</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n karta</numerusform>
            <numerusform>%n karty</numerusform>
            <numerusform>%n kart</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, a set for each player</source>
        <translation>%1, po komplecie dla każdego gracza</translation>
    </message>
</context>
<context>
    <name>hexwright::SheetForm</name>
    <message>
        <source>Tile size</source>
        <translation>Rozmiar żetonu</translation>
    </message>
    <message>
        <source>Corner to corner</source>
        <translation>Między rogami</translation>
    </message>
    <message>
        <source>Flat to flat</source>
        <translation>Między ściankami</translation>
    </message>
    <message>
        <source>The usual %1 mm is unconfirmed: check it against a bought tile.</source>
        <translation>Domyślne %1 mm to wartość niepotwierdzona: porównaj ją z oryginalnym żetonem.</translation>
    </message>
    <message>
        <source>Fit test</source>
        <translation>Test rozmiaru</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Arkusz</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Własny</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Size in mm</source>
        <translation>Wymiary w mm</translation>
    </message>
    <message>
        <source>Margins</source>
        <translation>Marginesy</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Kolor</translation>
    </message>
    <message>
        <source>Greyscale</source>
        <translation>Odcienie szarości</translation>
    </message>
    <message>
        <source>Outlines, to save ink</source>
        <translation>Oszczędne kontury</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Druk</translation>
    </message>
    <message>
        <source>Straight cuts</source>
        <translation>Proste cięcia</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Plaster miodu</translation>
    </message>
    <message>
        <source>Spaced</source>
        <translation>Z odstępami</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Układ</translation>
    </message>
    <message>
        <source>Bleed</source>
        <translation>Spad</translation>
    </message>
    <message>
        <source>Backs</source>
        <translation>Rewersy</translation>
    </message>
    <message>
        <source>No backs</source>
        <translation>Bez rewersów</translation>
    </message>
    <message>
        <source>Double-sided, flip on the long edge</source>
        <translation>Dwustronnie, wzdłuż długiej krawędzi</translation>
    </message>
    <message>
        <source>Double-sided, flip on the short edge</source>
        <translation>Dwustronnie, wzdłuż krótkiej krawędzi</translation>
    </message>
    <message>
        <source>A pattern over the whole page</source>
        <translation>Deseń na całej stronie</translation>
    </message>
    <message>
        <source>Fold-over pairs</source>
        <translation>Pary do złożenia</translation>
    </message>
    <message>
        <source>Each pack&apos;s own</source>
        <translation>Z danego zestawu</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Ilustracja</translation>
    </message>
    <message>
        <source>Offset right</source>
        <translation>Przesuń w prawo</translation>
    </message>
    <message>
        <source>Offset down</source>
        <translation>Przesuń w dół</translation>
    </message>
    <message>
        <source>Registration test</source>
        <translation>Test pasowania</translation>
    </message>
    <message>
        <source>Every cut runs across the sheet, for a knife and a ruler.</source>
        <translation>Każde cięcie biegnie przez cały arkusz: wystarczą nóż i linijka.</translation>
    </message>
    <message>
        <source>Uses the least paper; cut it with scissors.</source>
        <translation>Zużywa najmniej papieru; tnie się go nożyczkami.</translation>
    </message>
    <message>
        <source>With bleed and crop marks, for print shops and stickers.</source>
        <translation>Ze spadem i znacznikami cięcia, do drukarni i na naklejki.</translation>
    </message>
    <message>
        <source>Print double-sided, on the long edge. A slip will not show.</source>
        <translation>Drukuj dwustronnie, wzdłuż długiej krawędzi. Przesunięcia nie będzie widać.</translation>
    </message>
    <message>
        <source>Fold the sheet round the card, glue it, then cut.</source>
        <translation>Złóż arkusz wokół tektury, sklej, a potem wytnij.</translation>
    </message>
    <message>
        <source>As the program</source>
        <translation>Jak program</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Język</translation>
    </message>
</context>
<context>
    <name>hexwright::SinceChooser</name>
    <message>
        <source>Since the last print</source>
        <translation>Od ostatniego wydruku</translation>
    </message>
    <message>
        <source>Since: %1</source>
        <translation>Od: %1</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Od</translation>
    </message>
</context>
<context>
    <name>hexwright::TaskBar</name>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
</context>
</TS>
