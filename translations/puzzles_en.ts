<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>hexwright::PuzzlesView</name>
    <message numerus="yes">
        <source>Print %n to PDF…</source>
        <translation>
            <numerusform>Print %n puzzle to PDF…</numerusform>
            <numerusform>Print %n puzzles to PDF…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new puzzle(s), at the end of the list.</source>
        <translation>
            <numerusform>%n new puzzle, at the end of the list.</numerusform>
            <numerusform>%n new puzzles, at the end of the list.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n puzzle(s) for good?</source>
        <translation>
            <numerusform>Delete %n puzzle for good?</numerusform>
            <numerusform>Delete %n puzzles for good?</numerusform>
        </translation>
    </message>
</context>
</TS>
