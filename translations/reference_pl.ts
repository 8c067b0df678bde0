<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>hexwright::RulesBrowser</name>
    <message>
        <source>Polish and English side by side</source>
        <translation>Po polsku i po angielsku obok siebie</translation>
    </message>
    <message>
        <source>Search the rules</source>
        <translation>Szukaj w zasadach</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Spis treści</translation>
    </message>
    <message>
        <source>No rule has those words.</source>
        <translation>Żadna zasada nie zawiera tych słów.</translation>
    </message>
</context>
</TS>
