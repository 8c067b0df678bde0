<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>PuzzleText</name>
    <message numerus="yes">
        <source>%n solution(s)</source>
        <translation>
            <numerusform>%n solution</numerusform>
            <numerusform>%n solutions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too few puzzles: %1 of %2 were found in %n game(s).</source>
        <translation>
            <numerusform>Too few puzzles: %1 of %2 were found in %n game.</numerusform>
            <numerusform>Too few puzzles: %1 of %2 were found in %n games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewText</name>
    <message numerus="yes">
        <source>Good luck: the draw was %n point(s) better than an average one.</source>
        <translation>
            <numerusform>Good luck: the draw was %n point better than an average one.</numerusform>
            <numerusform>Good luck: the draw was %n points better than an average one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bad luck: the draw was %n point(s) worse than an average one.</source>
        <translation>
            <numerusform>Bad luck: the draw was %n point worse than an average one.</numerusform>
            <numerusform>Bad luck: the draw was %n points worse than an average one.</numerusform>
        </translation>
    </message>
</context>
</TS>
