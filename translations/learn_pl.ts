<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>hexwright::LearnView</name>
    <message>
        <source>Start this lesson again</source>
        <translation>Zacznij tę lekcję od nowa</translation>
    </message>
    <message>
        <source>Rules reference</source>
        <translation>Zasady gry</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Następna lekcja</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Zagraj partię</translation>
    </message>
</context>
</TS>
