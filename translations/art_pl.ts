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
</TS>
