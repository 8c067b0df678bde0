<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>hexwright::GalleryPanel</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n tile</numerusform>
            <numerusform>%n tiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexwright::TileForm</name>
    <message numerus="yes">
        <source>Changing %n tile(s) together</source>
        <translation>
            <numerusform>Changing %n tile</numerusform>
            <numerusform>Changing %n tiles together</numerusform>
        </translation>
    </message>
</context>
</TS>
