<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>hexwright::SandboxView</name>
    <message>
        <source>The hand. Click a tile to take it out.</source>
        <translation>Ręka. Kliknij żeton, aby go usunąć.</translation>
    </message>
    <message>
        <source>Turn: %1</source>
        <translation>Tura: %1</translation>
    </message>
    <message>
        <source>%1: click a cell for it. The wheel turns it.</source>
        <translation>%1: kliknij pole. Kółko myszy obraca żeton.</translation>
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
        <source>Put it in the hand</source>
        <translation>Dodaj na rękę</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Żetony</translation>
    </message>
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
        <source>Clear</source>
        <translation>Wyczyść</translation>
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
        <source>New tiles go to</source>
        <translation>Nowe żetony otrzymuje</translation>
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
</context>
</TS>
