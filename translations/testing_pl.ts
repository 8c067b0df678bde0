<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>hexwright::ResultView</name>
    <message>
        <source>This test no longer fits the pack. Undo the edit, mend the test in the YAML pane, or remove it.</source>
        <translation>Ten test nie pasuje już do zestawu. Cofnij zmianę, popraw test w panelu YAML albo go usuń.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Wiersz %1: %2</translation>
    </message>
    <message>
        <source>The position</source>
        <translation>Pozycja</translation>
    </message>
    <message>
        <source>Its result before</source>
        <translation>Wynik przedtem</translation>
    </message>
    <message>
        <source>Its result</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Its result now</source>
        <translation>Wynik teraz</translation>
    </message>
    <message>
        <source>It ends as it did when you said that it was right.</source>
        <translation>Kończy się tak samo jak w chwili zatwierdzenia.</translation>
    </message>
</context>
<context>
    <name>hexwright::TestsPage</name>
    <message>
        <source>Tests</source>
        <translation>Testy</translation>
    </message>
    <message>
        <source>No saved tests yet</source>
        <translation>Nie ma jeszcze zapisanych testów</translation>
    </message>
    <message>
        <source>Set up a position in the sandbox with “Try the tile”, fight the battle or play a turn, and choose “This is right”. It is kept with the pack and played again after each edit, so you see at once if its result changes.</source>
        <translation>Ustaw pozycję na Poligonie przyciskiem „Wypróbuj żeton”, stocz Bitwę albo rozegraj turę i wybierz „Tak ma być”. Pozycja zostanie w zestawie i po każdej zmianie będzie rozgrywana na nowo, więc od razu zobaczysz, gdy zmieni się jej wynik.</translation>
    </message>
    <message>
        <source>The test&apos;s name</source>
        <translation>Nazwa testu</translation>
    </message>
    <message>
        <source>Accept the new result</source>
        <translation>Zatwierdź nowy wynik</translation>
    </message>
    <message>
        <source>Accept a result</source>
        <translation>Zatwierdź wynik</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>Zatwierdź wszystkie</translation>
    </message>
    <message>
        <source>Watch it in the sandbox</source>
        <translation>Obejrzyj na Poligonie</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Remove a test</source>
        <translation>Usuń test</translation>
    </message>
    <message numerus="yes">
        <source>Tests (%n passed)</source>
        <translation>
            <numerusform>Testy (%n zaliczony)</numerusform>
            <numerusform>Testy (%n zaliczone)</numerusform>
            <numerusform>Testy (%n zaliczonych)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tests (%n changed)</source>
        <translation>
            <numerusform>Testy (%n zmieniony)</numerusform>
            <numerusform>Testy (%n zmienione)</numerusform>
            <numerusform>Testy (%n zmienionych)</numerusform>
        </translation>
    </message>
    <message>
        <source>passed</source>
        <translation>zaliczony</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>zmieniony</translation>
    </message>
    <message>
        <source>cannot be played</source>
        <translation>nie da się rozegrać</translation>
    </message>
    <message>
        <source>Passed: %1 of %2.</source>
        <translation>Zaliczone: %1 z %2.</translation>
    </message>
    <message>
        <source>Playing them again…</source>
        <translation>Trwa ponowne rozgrywanie…</translation>
    </message>
    <message>
        <source>The tests wait until the pack has no errors.</source>
        <translation>Testy czekają, aż w zestawie nie będzie błędów.</translation>
    </message>
    <message>
        <source>Rename a test</source>
        <translation>Zmień nazwę testu</translation>
    </message>
</context>
</TS>
