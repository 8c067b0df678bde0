<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>StagedFiles</name>
    <message>
        <source>Cannot write “%1”: %2</source>
        <translation>Nie można zapisać „%1”: %2</translation>
    </message>
    <message>
        <source>it is a folder or a device.</source>
        <translation>to folder lub urządzenie.</translation>
    </message>
    <message>
        <source>it is read-only.</source>
        <translation>plik jest tylko do odczytu.</translation>
    </message>
    <message>
        <source>there is not enough memory.</source>
        <translation>za mało pamięci.</translation>
    </message>
    <message>
        <source>Windows does not allow this name.</source>
        <translation>Windows nie dopuszcza takiej nazwy.</translation>
    </message>
    <message>
        <source>it is open in another program. Close it there, and try again.</source>
        <translation>plik jest otwarty w innym programie. Zamknij go tam i spróbuj ponownie.</translation>
    </message>
</context>
</TS>
