<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>hexwright::StyleDialog</name>
    <message>
        <source>Delete my style</source>
        <translation>Usuń mój styl</translation>
    </message>
    <message>
        <source>Tile style</source>
        <translation>Styl żetonów</translation>
    </message>
    <message>
        <source>Styles</source>
        <translation>Style</translation>
    </message>
    <message>
        <source>Save as my style…</source>
        <translation>Zapisz jako mój styl…</translation>
    </message>
    <message>
        <source>Change style</source>
        <translation>Zmiana stylu</translation>
    </message>
    <message>
        <source>Save as my style</source>
        <translation>Zapisz jako mój styl</translation>
    </message>
    <message>
        <source>It will be offered for all your packs, under this name:</source>
        <translation>Będzie dostępny we wszystkich twoich zestawach pod nazwą:</translation>
    </message>
    <message>
        <source>Replace your style “%1”?</source>
        <translation>Zastąpić twój styl „%1”?</translation>
    </message>
    <message>
        <source>Delete your style “%1”? Packs that use it keep their look.</source>
        <translation>Usunąć twój styl „%1”? Zestawy, które go używają, zachowają swój wygląd.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be deleted.</source>
        <translation>Nie można usunąć folderu %1.</translation>
    </message>
    <message>
        <source>%1, adjusted</source>
        <translation>%1, ze zmianami</translation>
    </message>
</context>
<context>
    <name>hexwright::StyleForm</name>
    <message>
        <source>Classic</source>
        <translation>Klasyczny</translation>
    </message>
    <message>
        <source>Wasteland</source>
        <translation>Pustkowia</translation>
    </message>
    <message>
        <source>Circuit</source>
        <translation>Obwody</translation>
    </message>
    <message>
        <source>Dossier</source>
        <translation>Akta</translation>
    </message>
    <message>
        <source>Ink saver</source>
        <translation>Oszczędny</translation>
    </message>
    <message>
        <source>Plain rim</source>
        <translation>Gładki brzeg</translation>
    </message>
    <message>
        <source>Riveted steel</source>
        <translation>Nitowana stal</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>Neon</translation>
    </message>
    <message>
        <source>Ruled band</source>
        <translation>Pas z linią</translation>
    </message>
    <message>
        <source>Thin line</source>
        <translation>Cienka linia</translation>
    </message>
    <message>
        <source>My picture…</source>
        <translation>Moja ilustracja…</translation>
    </message>
    <message>
        <source>Your own picture covers the whole tile, so leave its middle transparent. If it is not, only its border is used.</source>
        <translation>Własna ilustracja pokrywa cały żeton, więc jej środek powinien być przezroczysty. Jeśli nie jest, zostanie użyty tylko jej brzeg.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Ramka</translation>
    </message>
    <message>
        <source>Frame colour</source>
        <translation>Kolor ramki</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Tło</translation>
    </message>
    <message>
        <source>Soft light</source>
        <translation>Miękkie światło</translation>
    </message>
    <message>
        <source>Rusty paint</source>
        <translation>Farba i rdza</translation>
    </message>
    <message>
        <source>Circuit board</source>
        <translation>Płytka drukowana</translation>
    </message>
    <message>
        <source>Old paper</source>
        <translation>Stary papier</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Białe</translation>
    </message>
    <message>
        <source>Flat colour</source>
        <translation>Jednolity kolor</translation>
    </message>
    <message>
        <source>Ground colour</source>
        <translation>Kolor tła</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Czcionka</translation>
    </message>
    <message>
        <source>Condensed</source>
        <translation>Wąska</translation>
    </message>
    <message>
        <source>Stencil</source>
        <translation>Szablonowa</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>Szeroka</translation>
    </message>
    <message>
        <source>Slab serif</source>
        <translation>Szeryfowa</translation>
    </message>
    <message>
        <source>My font…</source>
        <translation>Moja czcionka…</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nazwy</translation>
    </message>
    <message>
        <source>On a plate</source>
        <translation>Na tabliczce</translation>
    </message>
    <message>
        <source>Without a plate</source>
        <translation>Bez tabliczki</translation>
    </message>
    <message>
        <source>No names</source>
        <translation>Bez nazw</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Ilustracje</translation>
    </message>
    <message>
        <source>As they are</source>
        <translation>Bez zmian</translation>
    </message>
    <message>
        <source>Tinted</source>
        <translation>Zabarwione</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Czarno-białe</translation>
    </message>
    <message>
        <source>In a round window</source>
        <translation>W okrągłym oknie</translation>
    </message>
    <message>
        <source>Emblems</source>
        <translation>Emblematy</translation>
    </message>
    <message>
        <source>Raised</source>
        <translation>Wypukłe</translation>
    </message>
    <message>
        <source>Sprayed</source>
        <translation>Malowane sprejem</translation>
    </message>
    <message>
        <source>Glowing</source>
        <translation>Świecące</translation>
    </message>
    <message>
        <source>Stamped</source>
        <translation>Jak pieczątka</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>Płaskie</translation>
    </message>
    <message>
        <source>Change style</source>
        <translation>Zmiana stylu</translation>
    </message>
    <message>
        <source>Follow the pack&apos;s colour</source>
        <translation>Dobierz do koloru zestawu</translation>
    </message>
    <message>
        <source>Choose a font</source>
        <translation>Wybierz czcionkę</translation>
    </message>
    <message>
        <source>Fonts</source>
        <translation>Czcionki</translation>
    </message>
    <message>
        <source>From the pack&apos;s colour</source>
        <translation>Według koloru zestawu</translation>
    </message>
</context>
</TS>
