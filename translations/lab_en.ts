<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>LabText</name>
    <message numerus="yes">
        <source>%n faction(s)</source>
        <translation>
            <numerusform>%n faction</numerusform>
            <numerusform>%n factions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n faction(s) stand(s) out</source>
        <translation>
            <numerusform>%n faction stands out</numerusform>
            <numerusform>%n factions stand out</numerusform>
        </translation>
    </message>
</context>
</TS>
