<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>hexwright::RehearsalBoard</name>
    <message>
        <source>%1 tries %2. %3</source>
        <translation>%1 próbuje zagrać: %2. %3</translation>
    </message>
    <message>
        <source>Choose Try to see it played, with its log here.</source>
        <translation>Wybierz Wypróbuj, a tutaj pojawi się zapis przebiegu.</translation>
    </message>
</context>
</TS>
