<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>Call</name>
    <message>
        <source>the language of the output</source>
        <translation>język wyniku</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>pokaż tę pomoc</translation>
    </message>
    <message>
        <source>Usage: hexwright %1 %2</source>
        <translation>Użycie: hexwright %1 %2</translation>
    </message>
    <message>
        <source>Try “%1”.</source>
        <translation>Spróbuj „%1”.</translation>
    </message>
</context>
<context>
    <name>Check</name>
    <message numerus="yes">
        <source>%n tile(s), no errors</source>
        <translation>
            <numerusform>%n żeton, bez błędów</numerusform>
            <numerusform>%n żetony, bez błędów</numerusform>
            <numerusform>%n żetonów, bez błędów</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>report every problem in packs</source>
        <translation>zgłoś wszystkie problemy w zestawach</translation>
    </message>
    <message>
        <source>print a pack&apos;s rules text, or the pack as JSON</source>
        <translation>wypisz opis działania zestawu albo zestaw jako JSON</translation>
    </message>
    <message>
        <source>Usage: hexwright [FILE]              open the window
       hexwright COMMAND [OPTIONS]   run a command; it needs no display</source>
        <translation>Użycie: hexwright [PLIK]              otwórz okno
        hexwright POLECENIE [OPCJE]   wykonaj polecenie; nie wymaga ekranu</translation>
    </message>
    <message>
        <source>Every command takes --help and --lang en|pl. --version prints the version.</source>
        <translation>Każde polecenie przyjmuje --help i --lang en|pl. --version wypisuje wersję.</translation>
    </message>
    <message>
        <source>--lang must be followed by en or pl.</source>
        <translation>Po --lang musi wystąpić en albo pl.</translation>
    </message>
    <message>
        <source>There is no command or file “%1”. Did you mean “%2”?</source>
        <translation>Nie ma polecenia ani pliku „%1”. Czy chodziło o „%2”?</translation>
    </message>
</context>
<context>
    <name>Show</name>
    <message>
        <source>print the pack as loaded, in JSON</source>
        <translation>wypisz wczytany zestaw jako JSON</translation>
    </message>
    <message>
        <source>Marker: %1</source>
        <translation>Znacznik: %1</translation>
    </message>
</context>
</TS>
