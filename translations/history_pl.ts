<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>PackHistory</name>
    <message>
        <source>That version is no longer kept.</source>
        <translation>Ta wersja nie jest już przechowywana.</translation>
    </message>
</context>
<context>
    <name>Version</name>
    <message>
        <source>opened</source>
        <translation>otwarcie</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>zapis</translation>
    </message>
    <message>
        <source>printed</source>
        <translation>wydruk</translation>
    </message>
    <message>
        <source>saved as a PDF</source>
        <translation>plik PDF</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>udostępnienie</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>pomiar</translation>
    </message>
    <message>
        <source>playtested</source>
        <translation>gra testowa</translation>
    </message>
    <message>
        <source>before a restore</source>
        <translation>przed przywróceniem</translation>
    </message>
    <message>
        <source>last before %1</source>
        <translation>ostatnia przed %1</translation>
    </message>
</context>
</TS>
