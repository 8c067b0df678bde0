<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>BalanceText</name>
    <message numerus="yes">
        <source>Confirmed in %1 game(s) on draws that the search never saw.</source>
        <translation>
            <numerusform>Confirmed in %1 game on draws that the search never saw.</numerusform>
            <numerusform>Confirmed in %1 games on draws that the search never saw.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CaseText</name>
    <message numerus="yes">
        <source>%n wound(s) on %1</source>
        <translation>
            <numerusform>%n wound on %1</numerusform>
            <numerusform>%n wounds on %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EventText</name>
    <message numerus="yes">
        <source>%1 and %2 keep setting each other off. The chain stops after %n step(s).</source>
        <translation>
            <numerusform>%1 and %2 keep setting each other off. The chain stops after %n step.</numerusform>
            <numerusform>%1 and %2 keep setting each other off. The chain stops after %n steps.</numerusform>
        </translation>
    </message>
</context>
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
<context>
    <name>ResultText</name>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n battle(s)</source>
        <translation>
            <numerusform>%n battle</numerusform>
            <numerusform>%n battles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Transcript</name>
    <message numerus="yes">
        <source>%n tile(s) in the pile</source>
        <translation>
            <numerusform>%n tile in the pile</numerusform>
            <numerusform>%n tiles in the pile</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wound(s)</source>
        <translation>
            <numerusform>%n wound</numerusform>
            <numerusform>%n wounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>UnitText</name>
    <message numerus="yes">
        <source>It has %n wound(s).</source>
        <translation>
            <numerusform>It has %n wound.</numerusform>
            <numerusform>It has %n wounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In a battle now, it would take from %1 to %n wound(s), depending on a choice.</source>
        <translation>
            <numerusform>In a battle now, it would take from %1 to %n wound, depending on a choice.</numerusform>
            <numerusform>In a battle now, it would take from %1 to %n wounds, depending on a choice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In a battle now, it would take %n wound(s).</source>
        <translation>
            <numerusform>In a battle now, it would take %n wound.</numerusform>
            <numerusform>In a battle now, it would take %n wounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In a battle now, it might take %n wound(s): there are too many choices to be sure.</source>
        <translation>
            <numerusform>In a battle now, it might take %n wound: there are too many choices to be sure.</numerusform>
            <numerusform>In a battle now, it might take %n wounds: there are too many choices to be sure.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WhyText</name>
    <message numerus="yes">
        <source>It needs three instants that were just drawn, and you kept %n of these from an earlier turn.</source>
        <translation>
            <numerusform>It needs three instants that were just drawn, and you kept %n of these from an earlier turn.</numerusform>
            <numerusform>It needs three instants that were just drawn, and you kept %n of these from an earlier turn.</numerusform>
        </translation>
    </message>
</context>
</TS>
