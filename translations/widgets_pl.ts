<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>PackLabels</name>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1 (niezapisany)</translation>
    </message>
</context>
</TS>
