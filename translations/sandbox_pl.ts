<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>TestMaker</name>
    <message>
        <source>Battle</source>
        <translation>Bitwa</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tura</translation>
    </message>
</context>
<context>
    <name>hexwright::Sandbox</name>
    <message>
        <source>A marker or an effect that the packs no longer have has been taken off.</source>
        <translation>Zdjęto znacznik lub efekt, którego nie ma już w zestawach.</translation>
    </message>
</context>
<context>
    <name>hexwright::SandboxBoard</name>
    <message>
        <source>Turn left (Q)</source>
        <translation>Obróć w lewo (Q)</translation>
    </message>
    <message>
        <source>Turn right (E)</source>
        <translation>Obróć w prawo (E)</translation>
    </message>
    <message>
        <source>Wound</source>
        <translation>Zadaj Ranę</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Ulecz</translation>
    </message>
    <message>
        <source>Change its side</source>
        <translation>Zmień właściciela</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Undo (Ctrl+Z)</source>
        <translation>Cofnij (Ctrl+Z)</translation>
    </message>
    <message>
        <source>%1: play it now, or put it in the hand.</source>
        <translation>%1: zagraj teraz albo dodaj na rękę.</translation>
    </message>
    <message>
        <source>%1: click a cell for it. The wheel turns it.</source>
        <translation>%1: kliknij pole. Kółko myszy obraca żeton.</translation>
    </message>
    <message>
        <source>%1: click a side at the right. Esc puts it away.</source>
        <translation>%1: kliknij stronę po prawej. Esc odkłada znacznik.</translation>
    </message>
    <message>
        <source>%1: click a unit. Esc puts it away.</source>
        <translation>%1: kliknij jednostkę. Esc odkłada znacznik.</translation>
    </message>
    <message>
        <source>%1: click a foundation. Esc puts it away.</source>
        <translation>%1: kliknij żeton Podłoża. Esc odkłada znacznik.</translation>
    </message>
    <message>
        <source>%1: click a cell. Esc puts it away.</source>
        <translation>%1: kliknij pole. Esc odkłada znacznik.</translation>
    </message>
    <message>
        <source>Click a cell or a side to take its markers off.</source>
        <translation>Kliknij pole albo stronę, aby zdjąć znaczniki.</translation>
    </message>
    <message>
        <source>Turn the tile with the wheel, or click an empty cell to move it.</source>
        <translation>Obróć żeton kółkiem myszy albo kliknij wolne pole, aby go przenieść.</translation>
    </message>
    <message>
        <source>Pick any tile at the left, and put it on the board.</source>
        <translation>Wybierz po lewej dowolny żeton i połóż go na planszy.</translation>
    </message>
    <message>
        <source>Red marks show what a battle would do now.</source>
        <translation>Czerwone znaki pokazują, co zrobiłaby teraz Bitwa.</translation>
    </message>
</context>
<context>
    <name>hexwright::SandboxPalette</name>
    <message>
        <source>Tiles</source>
        <translation>Żetony</translation>
    </message>
    <message>
        <source>Markers and control</source>
        <translation>Znaczniki i kontrola</translation>
    </message>
    <message>
        <source>Put it in the hand</source>
        <translation>Dodaj na rękę</translation>
    </message>
    <message>
        <source>Play it now</source>
        <translation>Zagraj teraz</translation>
    </message>
    <message>
        <source>Put it elsewhere</source>
        <translation>Połóż gdzie indziej</translation>
    </message>
    <message>
        <source>As in a turn, so that an instant acts, and so does an ability that waits to be placed.</source>
        <translation>Tak jak w turze: zadziała żeton Natychmiastowy, a także cecha wywoływana wystawieniem.</translation>
    </message>
    <message>
        <source>Put it in the pile</source>
        <translation>Dodaj do stosu</translation>
    </message>
    <message>
        <source>Put it in the pool</source>
        <translation>Dodaj do puli</translation>
    </message>
    <message>
        <source>Put it in the discards</source>
        <translation>Dodaj do odrzuconych</translation>
    </message>
    <message>
        <source>Take markers off</source>
        <translation>Zdejmij znaczniki</translation>
    </message>
</context>
<context>
    <name>hexwright::SandboxPlay</name>
    <message>
        <source>Back to the sandbox</source>
        <translation>Wróć na Poligon</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>Obejrzyj ponownie</translation>
    </message>
    <message>
        <source>Keep this result</source>
        <translation>Zachowaj ten wynik</translation>
    </message>
    <message>
        <source>Lay this board out</source>
        <translation>Przenieś na Poligon</translation>
    </message>
    <message>
        <source>This is right</source>
        <translation>Tak ma być</translation>
    </message>
    <message>
        <source>This is right: %1</source>
        <translation>Tak ma być: %1</translation>
    </message>
    <message>
        <source>It is now a test of “%1”, and is saved with that pack.</source>
        <translation>To teraz test zestawu „%1”. Zapisze się razem z nim.</translation>
    </message>
    <message>
        <source>This could not be kept as a test.</source>
        <translation>Nie udało się zachować tego jako testu.</translation>
    </message>
</context>
<context>
    <name>hexwright::SandboxView</name>
    <message>
        <source>Clear</source>
        <translation>Wyczyść</translation>
    </message>
    <message>
        <source>Save position…</source>
        <translation>Zapisz pozycję…</translation>
    </message>
    <message>
        <source>Save picture…</source>
        <translation>Zapisz obraz…</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Graj dalej</translation>
    </message>
    <message>
        <source>Fight the battle</source>
        <translation>Stocz Bitwę</translation>
    </message>
    <message>
        <source>Open position…</source>
        <translation>Otwórz pozycję…</translation>
    </message>
    <message>
        <source>The last layout cannot be brought back. Its file is kept as “%1”.</source>
        <translation>Nie można przywrócić ostatniego układu. Jego plik zachowano jako „%1”.</translation>
    </message>
    <message>
        <source>This layout cannot be kept for the next start: %1</source>
        <translation>Nie można zachować tego układu do następnego uruchomienia: %1</translation>
    </message>
    <message>
        <source>Play a turn</source>
        <translation>Rozegraj turę</translation>
    </message>
    <message>
        <source>Play the tiles in the hand and use abilities, with no draw.</source>
        <translation>Zagrywaj żetony z ręki i używaj cech, bez dobierania.</translation>
    </message>
    <message>
        <source>“%1” has changed since. The board follows the pack as it is now.</source>
        <translation>Zestaw „%1” zmienił się od tamtej pory. Na planszy obowiązuje obecna wersja.</translation>
    </message>
    <message>
        <source>“%1” no longer has all these tiles, so the board follows the pack as it was.</source>
        <translation>W zestawie „%1” brakuje już części tych żetonów, więc na planszy obowiązuje dawna wersja.</translation>
    </message>
    <message>
        <source>Make a puzzle</source>
        <translation>Utwórz zadanie</translation>
    </message>
</context>
<context>
    <name>hexwright::SideList</name>
    <message>
        <source>New tiles go to</source>
        <translation>Nowe żetony otrzymuje</translation>
    </message>
    <message>
        <source>Two sides</source>
        <translation>Dwie strony</translation>
    </message>
    <message>
        <source>Three sides</source>
        <translation>Trzy strony</translation>
    </message>
    <message>
        <source>Four sides</source>
        <translation>Cztery strony</translation>
    </message>
    <message>
        <source>Two teams of two</source>
        <translation>Dwie drużyny</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Strony</translation>
    </message>
    <message>
        <source>Whose turn it is</source>
        <translation>Czyja tura</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Ręka</translation>
    </message>
    <message>
        <source>Pile, from the top</source>
        <translation>Stos, od góry</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pula</translation>
    </message>
    <message>
        <source>Discards</source>
        <translation>Odrzucone</translation>
    </message>
    <message>
        <source>Markers: %1</source>
        <translation>Znaczniki: %1</translation>
    </message>
    <message>
        <source>Click a tile to take it out.</source>
        <translation>Kliknij żeton, aby go usunąć.</translation>
    </message>
    <message>
        <source>Turn: %1</source>
        <translation>Tura: %1</translation>
    </message>
</context>
</TS>
