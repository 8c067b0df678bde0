<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>RuleSheet</name>
    <message numerus="yes">
        <source>Faction of %n tile(s)</source>
        <translation>
            <numerusform>Faction of %n tile</numerusform>
            <numerusform>Faction of %n tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add-on of %n tile(s)</source>
        <translation>
            <numerusform>Add-on of %n tile</numerusform>
            <numerusform>Add-on of %n tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add-on of %n card(s)</source>
        <translation>
            <numerusform>Add-on of %n card</numerusform>
            <numerusform>Add-on of %n cards</numerusform>
        </translation>
    </message>
</context>
</TS>
