<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>hexwright::TestsPage</name>
    <message numerus="yes">
        <source>Tests (%n passed)</source>
        <translation>
            <numerusform>Tests (%n passed)</numerusform>
            <numerusform>Tests (%n passed)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tests (%n changed)</source>
        <translation>
            <numerusform>Tests (%n changed)</numerusform>
            <numerusform>Tests (%n changed)</numerusform>
        </translation>
    </message>
</context>
</TS>
