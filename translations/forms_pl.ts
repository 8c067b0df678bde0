<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>DesignerProblems</name>
    <message>
        <source>In “%1”, “%2” does not go with “%3”.</source>
        <translation>W cesze „%1” nie można łączyć „%2” z „%3”.</translation>
    </message>
    <message>
        <source>“%1” does nothing yet. Add a step, or let the players carry it out by hand.</source>
        <translation>Cecha „%1” jeszcze nic nie robi. Dodaj krok albo niech gracze rozstrzygają ją ręcznie.</translation>
    </message>
    <message>
        <source>In “%1”, the tile is gone before “%2”. Give the step another target.</source>
        <translation>W cesze „%1” żeton znika z planszy przed krokiem „%2”. Nadaj temu krokowi inny cel.</translation>
    </message>
    <message>
        <source>In “%1”, “%2” cannot work on what has the ability. Give the step a target.</source>
        <translation>W cesze „%1” „%2” nie działa na to, co ma tę cechę. Nadaj temu krokowi cel.</translation>
    </message>
    <message>
        <source>The rule of “%1” has changed since its wording was written. Open it to check the wording.</source>
        <translation>Zasada „%1” zmieniła się, odkąd powstał jej własny opis. Otwórz ją i sprawdź go.</translation>
    </message>
</context>
<context>
    <name>Workbench</name>
    <message>
        <source>Choose a picture</source>
        <translation>Wybierz ilustrację</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Ilustracje</translation>
    </message>
    <message>
        <source>Set picture</source>
        <translation>Ustawienie ilustracji</translation>
    </message>
</context>
<context>
    <name>hexwright::BoundForm</name>
    <message>
        <source>In English</source>
        <translation>Po angielsku</translation>
    </message>
    <message>
        <source>In Polish</source>
        <translation>Po polsku</translation>
    </message>
</context>
<context>
    <name>hexwright::EmblemGallery</name>
    <message>
        <source>Search emblems: skull, wolf, gun…</source>
        <translation>Szukaj emblematu: czaszka, wilk, broń…</translation>
    </message>
    <message>
        <source>Emblems</source>
        <translation>Emblematy</translation>
    </message>
    <message>
        <source>This build has no emblems.</source>
        <translation>Ta wersja programu nie zawiera emblematów.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wybierz…</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Użyj</translation>
    </message>
    <message>
        <source>Your own picture…</source>
        <translation>Własna ilustracja…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Bez emblematu</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
</context>
</TS>
