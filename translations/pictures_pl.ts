<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>Emblems</name>
    <message>
        <source>Emblems: game-icons.net, CC BY 3.0</source>
        <translation>Emblematy: game-icons.net, CC BY 3.0</translation>
    </message>
</context>
<context>
    <name>Fonts</name>
    <message>
        <source>The font is missing from the pack&apos;s folder.</source>
        <translation>W folderze zestawu brakuje tej czcionki.</translation>
    </message>
    <message>
        <source>The font cannot be read. Use a whole .ttf or .otf file of up to %1 MB.</source>
        <translation>Nie można odczytać czcionki. Użyj nieuszkodzonego pliku .ttf lub .otf o rozmiarze do %1 MB.</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>The picture is missing or cannot be read. Put it in the pack&apos;s folder.</source>
        <translation>Brak ilustracji albo nie można jej odczytać. Umieść ją w folderze zestawu.</translation>
    </message>
    <message>
        <source>A picture may take up to %1 MB, and an SVG up to %2 MB. Save a smaller copy.</source>
        <translation>Ilustracja może zajmować najwyżej %1 MB, a plik SVG najwyżej %2 MB. Zapisz mniejszą kopię.</translation>
    </message>
    <message>
        <source>A picture may have up to %1 megapixels, and %2 pixels on a side. Save a smaller copy.</source>
        <translation>Ilustracja może mieć najwyżej %1 Mpx, a jej bok najwyżej %2 px. Zapisz mniejszą kopię.</translation>
    </message>
    <message>
        <source>This is not a PNG, JPEG, WebP or SVG picture. Save it as one of them.</source>
        <translation>To nie jest ilustracja PNG, JPEG, WebP ani SVG. Zapisz ją w jednym z tych formatów.</translation>
    </message>
    <message>
        <source>The picture&apos;s file is cut off before its end. Copy or download it again.</source>
        <translation>Plik ilustracji jest urwany. Skopiuj go lub pobierz ponownie.</translation>
    </message>
    <message>
        <source>The picture is damaged. Save it again from the original.</source>
        <translation>Ilustracja jest uszkodzona. Zapisz ją ponownie z oryginału.</translation>
    </message>
    <message>
        <source>There is not enough memory for the picture. Close other programs, or save a smaller copy.</source>
        <translation>Za mało pamięci na tę ilustrację. Zamknij inne programy albo zapisz mniejszą kopię.</translation>
    </message>
    <message>
        <source>This SVG is damaged or cut off at line %1. Save it again from the original.</source>
        <translation>Ten plik SVG jest uszkodzony lub urwany w wierszu %1. Zapisz go ponownie z oryginału.</translation>
    </message>
    <message>
        <source>This SVG is too complex. Export it as a PNG.</source>
        <translation>Ten plik SVG jest zbyt złożony. Wyeksportuj go jako PNG.</translation>
    </message>
    <message>
        <source>This SVG has no size. Give it a viewBox, or export it as a PNG.</source>
        <translation>Ten plik SVG nie ma rozmiaru. Dodaj mu atrybut viewBox albo wyeksportuj go jako PNG.</translation>
    </message>
    <message>
        <source>This SVG refers to other files, which are not read. Embed them, or export it as a PNG.</source>
        <translation>Ten plik SVG odwołuje się do innych plików, które nie są wczytywane. Osadź je albo wyeksportuj go jako PNG.</translation>
    </message>
    <message>
        <source>This SVG uses “%1”, which Hexwright cannot draw. Export it as a PNG.</source>
        <translation>Ten plik SVG zawiera „%1”, czego Hexwright nie umie narysować. Wyeksportuj go jako PNG.</translation>
    </message>
</context>
</TS>
