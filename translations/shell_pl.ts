<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Hexwright</source>
        <translation>O programie Hexwright</translation>
    </message>
    <message>
        <source>Design, play and print tiles for Neuroshima Hex! 3.0.</source>
        <translation>Projektuj, testuj i drukuj żetony do Neuroshimy Hex! 3.0.</translation>
    </message>
    <message>
        <source>This is an unofficial fan project, neither made nor endorsed by the game&apos;s publisher. Neuroshima Hex! is a game by Michał Oracz, published by Portal Games. Hexwright holds its rules and tile values, and none of the publisher&apos;s art or text.</source>
        <translation>To nieoficjalny projekt fanowski: wydawca gry go nie stworzył ani nie firmuje. Autorem gry Neuroshima Hex! jest Michał Oracz, a wydawcą Portal Games. Hexwright zawiera jej zasady i wartości żetonów, ale żadnych ilustracji ani tekstów wydawcy.</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Podziękowania</translation>
    </message>
    <message>
        <source>Emblems by Lorc, Delapouite and the other artists of %1, under the %2 licence.</source>
        <translation>Emblematy: Lorc, Delapouite i inni autorzy z %1, na licencji %2.</translation>
    </message>
    <message>
        <source>Built with %1.</source>
        <translation>Zbudowano z użyciem: %1.</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>The settings were damaged, so some are back to their defaults. Your packs and games are not affected. The old file is kept as “%1”.</source>
        <translation>Ustawienia były uszkodzone, więc część z nich wróciła do wartości domyślnych. Twoje zestawy i gry są całe. Stary plik zachowano jako „%1”.</translation>
    </message>
    <message>
        <source>“%1” cannot be written, so your settings will not be remembered.</source>
        <translation>Nie można zapisać pliku „%1”, więc ustawienia nie zostaną zapamiętane.</translation>
    </message>
</context>
<context>
    <name>hexwright::MainWindow</name>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Projektuj</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drukuj</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Motyw</translation>
    </message>
    <message>
        <source>About</source>
        <translation>O programie</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Otwórz plik</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Poligon</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Nauka</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Balans</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Zadania</translation>
    </message>
    <message>
        <source>This game is not casual, so it can be reviewed once it is over, or once hints are allowed.</source>
        <translation>To nie jest gra towarzyska, więc można ją przeanalizować dopiero po zakończeniu albo po zezwoleniu na podpowiedzi.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Twoja kolej</translation>
    </message>
</context>
<context>
    <name>hexwright::StartPage</name>
    <message>
        <source>Design, play and print tiles for Neuroshima Hex! 3.0</source>
        <translation>Projektuj, testuj i drukuj żetony do Neuroshimy Hex! 3.0</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Kontynuuj</translation>
    </message>
    <message>
        <source>Quick game</source>
        <translation>Szybka gra</translation>
    </message>
    <message>
        <source>Two random base factions, you against the computer</source>
        <translation>Dwie losowe Frakcje podstawowe, ty kontra komputer</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nowa gra</translation>
    </message>
    <message>
        <source>Choose the players, factions and add-ons</source>
        <translation>Wybierz graczy, Frakcje i dodatki</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Naucz się grać</translation>
    </message>
    <message>
        <source>Short lessons on the board, and the rules</source>
        <translation>Krótkie lekcje na planszy oraz zasady</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Nowy zestaw</translation>
    </message>
    <message>
        <source>Design a faction of your own</source>
        <translation>Zaprojektuj własną Frakcję</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Otwórz plik</translation>
    </message>
    <message>
        <source>A pack, a position or a saved game</source>
        <translation>Zestaw, pozycja lub zapisana gra</translation>
    </message>
    <message>
        <source>Recent packs</source>
        <translation>Ostatnie zestawy</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>Twoje gry</translation>
    </message>
    <message>
        <source>Every game that you have played, and your results</source>
        <translation>Wszystkie rozegrane gry i twoje wyniki</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Zaproś</translation>
    </message>
    <message>
        <source>A friend elsewhere</source>
        <translation>Gra na odległość</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Dołącz</translation>
    </message>
    <message>
        <source>Paste an invitation</source>
        <translation>Wklej zaproszenie</translation>
    </message>
</context>
</TS>
