<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>GameResults</name>
    <message>
        <source>With a faction</source>
        <translation>Własna Frakcja</translation>
    </message>
    <message>
        <source>Against a faction</source>
        <translation>Przeciw Frakcji</translation>
    </message>
    <message>
        <source>Against a person</source>
        <translation>Przeciw osobie</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Przeciw komputerowi</translation>
    </message>
    <message>
        <source>The file is damaged</source>
        <translation>Plik jest uszkodzony</translation>
    </message>
    <message>
        <source>Unfinished, turn %1</source>
        <translation>Niedokończona, tura %1</translation>
    </message>
    <message>
        <source>by resignation</source>
        <translation>przez poddanie</translation>
    </message>
    <message>
        <source>on time</source>
        <translation>na czas</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>Zwycięstwo: %1</translation>
    </message>
    <message>
        <source>game %1 of %2</source>
        <translation>gra %1 z %2</translation>
    </message>
    <message>
        <source>practice</source>
        <translation>trening</translation>
    </message>
</context>
</TS>
