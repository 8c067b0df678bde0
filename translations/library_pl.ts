<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>ReplacingText</name>
    <message>
        <source>“%1” holds another pack.</source>
        <translation>W pliku „%1” jest inny zestaw.</translation>
    </message>
    <message>
        <source>“%1” holds another pack, “%2”.</source>
        <translation>W pliku „%1” jest inny zestaw: „%2”.</translation>
    </message>
    <message>
        <source>it is one of the files that this is made from. Choose another name.</source>
        <translation>to jeden z plików, z których powstaje wynik. Wybierz inną nazwę.</translation>
    </message>
    <message>
        <source>“%1” already exists.</source>
        <translation>Plik „%1” już istnieje.</translation>
    </message>
    <message>
        <source>…and %1 more</source>
        <translation>…i jeszcze %1</translation>
    </message>
</context>
</TS>
