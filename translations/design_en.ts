<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>hexwright::PackEditor</name>
    <message numerus="yes">
        <source>%n tile(s) still with stand-in values. Make each like your printed tile, or confirm it. Once saved, this copy is the one that games offer.</source>
        <translation>
            <numerusform>%n tile still has stand-in values. Make it like your printed tile, or confirm it. Once saved, this copy is the one that games offer.</numerusform>
            <numerusform>%n tiles still have stand-in values. Make each like your printed tile, or confirm it. Once saved, this copy is the one that games offer.</numerusform>
        </translation>
    </message>
</context>
</TS>
