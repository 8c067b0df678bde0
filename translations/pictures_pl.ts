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
    <name>Picture</name>
    <message>
        <source>This is not a PNG, JPEG or SVG picture, or it is an SVG that is too complex.</source>
        <translation>To nie jest ilustracja PNG, JPEG ani SVG albo jest to zbyt złożony plik SVG.</translation>
    </message>
    <message>
        <source>The other files that this SVG refers to are left out.</source>
        <translation>Pominięto inne pliki, do których odwołuje się ten plik SVG.</translation>
    </message>
    <message>
        <source>Clips, masks, filters and patterns in an SVG are not drawn. Export it as a PNG to keep them.</source>
        <translation>Przycięcia, maski, filtry i desenie w pliku SVG nie są rysowane. Aby je zachować, wyeksportuj go jako PNG.</translation>
    </message>
    <message>
        <source>The picture is missing or cannot be read.</source>
        <translation>Brak ilustracji albo nie można jej odczytać.</translation>
    </message>
    <message>
        <source>A picture may take up to %1 MB.</source>
        <translation>Ilustracja może zajmować najwyżej %1 MB.</translation>
    </message>
    <message>
        <source>The picture is damaged.</source>
        <translation>Ilustracja jest uszkodzona.</translation>
    </message>
    <message>
        <source>A picture may have up to %1 megapixels, and %2 pixels on a side.</source>
        <translation>Ilustracja może mieć najwyżej %1 Mpx, a jej bok najwyżej %2 px.</translation>
    </message>
</context>
</TS>
