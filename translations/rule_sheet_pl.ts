<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>RuleSheet</name>
    <message>
        <source>Markers</source>
        <translation>Znaczniki</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Cechy</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Porady</translation>
    </message>
    <message>
        <source>Rulings</source>
        <translation>Rozstrzygnięcia</translation>
    </message>
    <message numerus="yes">
        <source>Faction of %n tile(s)</source>
        <translation>
            <numerusform>Frakcja: %n żeton</numerusform>
            <numerusform>Frakcja: %n żetony</numerusform>
            <numerusform>Frakcja: %n żetonów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add-on of %n tile(s)</source>
        <translation>
            <numerusform>Dodatek: %n żeton</numerusform>
            <numerusform>Dodatek: %n żetony</numerusform>
            <numerusform>Dodatek: %n żetonów</numerusform>
        </translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Wersja %1</translation>
    </message>
    <message>
        <source>Licence: %1</source>
        <translation>Licencja: %1</translation>
    </message>
    <message>
        <source>Faction rules</source>
        <translation>Zasady Frakcji</translation>
    </message>
    <message>
        <source>Add-on rules</source>
        <translation>Zasady dodatku</translation>
    </message>
    <message>
        <source>HQ</source>
        <translation>Sztab</translation>
    </message>
    <message>
        <source>Warriors</source>
        <translation>Wojownicy</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Moduły</translation>
    </message>
    <message>
        <source>Implants</source>
        <translation>Wszczepy</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Podłoża</translation>
    </message>
    <message>
        <source>Instants</source>
        <translation>Natychmiastowe</translation>
    </message>
    <message numerus="yes">
        <source>Add-on of %n card(s)</source>
        <translation>
            <numerusform>Dodatek: %n karta</numerusform>
            <numerusform>Dodatek: %n karty</numerusform>
            <numerusform>Dodatek: %n kart</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karty</translation>
    </message>
    <message>
        <source>%1, other face</source>
        <translation>%1, druga strona</translation>
    </message>
</context>
</TS>
