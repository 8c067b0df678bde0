<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Check</name>
    <message numerus="yes">
        <source>%n tile(s), no errors</source>
        <translation>
            <numerusform>%n tile, no errors</numerusform>
            <numerusform>%n tiles, no errors</numerusform>
        </translation>
    </message>
</context>
</TS>
