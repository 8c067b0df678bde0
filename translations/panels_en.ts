<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>hexwright::TrackerView</name>
    <message numerus="yes">
        <source>%1: %n tile(s) left</source>
        <translation>
            <numerusform>%1: %n tile left</numerusform>
            <numerusform>%1: %n tiles left</numerusform>
        </translation>
    </message>
</context>
</TS>
