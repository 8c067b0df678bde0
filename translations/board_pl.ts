<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>Board</name>
    <message>
        <source>Battle</source>
        <translation>Bitwa</translation>
    </message>
    <message>
        <source>Too many choices: this is one likely result.</source>
        <translation>Za dużo wyborów: oto przykładowy wynik.</translation>
    </message>
</context>
<context>
    <name>hexwright::BoardView</name>
    <message>
        <source>Turn left (Q)</source>
        <translation>Obróć w lewo (Q)</translation>
    </message>
    <message>
        <source>Turn right (E)</source>
        <translation>Obróć w prawo (E)</translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation>Anuluj (Esc)</translation>
    </message>
    <message>
        <source>Confirm (Enter)</source>
        <translation>Zatwierdź (Enter)</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plansza</translation>
    </message>
</context>
<context>
    <name>hexwright::TileStrip</name>
    <message>
        <source>Discard</source>
        <translation>Odrzuć</translation>
    </message>
</context>
</TS>
