<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>Series</name>
    <message>
        <source>Player %1</source>
        <translation>Gracz %1</translation>
    </message>
</context>
</TS>
